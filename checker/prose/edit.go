package prose

import (
	"slices"
	"strings"
	"unicode/utf8"

	"svlint/checker/finding"
)

// Escapes says how a format writes the characters that would otherwise be markup.
// One that maps to the empty string cannot be written.
type Escapes map[rune]string

func (e Escapes) apply(text string) (escaped string, ok bool) {
	var result strings.Builder
	for _, r := range text {
		switch written, special := e[r]; {
		case r == Opaque || special && written == "":
			return "", false
		case special:
			result.WriteString(written)
		default:
			result.WriteRune(r)
		}
	}
	return result.String(), true
}

// written returns a text as the source must have it.
func (b *Block) written(text string) (string, bool) {
	if escaped, ok := b.escapes.apply(text); ok {
		return b.quoting.apply(escaped)
	}
	return "", false
}

// SourceEdits turns the edits of one fix from the block's text into edits of the source.
// It reports false if they cannot be made without harming the markup.
func (b *Block) SourceEdits(edits []finding.Edit) ([]finding.Edit, bool) {
	var result []finding.Edit
	for _, edit := range edits {
		mapped, ok := b.sourceEdit(edit)
		if !ok {
			return nil, false
		}
		result = append(result, mapped)
	}
	if b.adornment != nil {
		result = b.adornment.follow(result)
	}
	return result, true
}

// follow adds to a heading's edits those that keep its lines long enough.
func (a *adornment) follow(edits []finding.Edit) []finding.Edit {
	missing := -a.slack
	for _, edit := range edits {
		missing += utf8.RuneCountInString(edit.NewText) - utf8.RuneCountInString(a.src[edit.Start:edit.End])
	}
	if missing <= 0 {
		return edits
	}
	for _, end := range a.ends {
		edits = append(edits, finding.Edit{Span: span{Start: end, End: end}, NewText: strings.Repeat(a.char, missing)})
	}
	slices.SortStableFunc(edits, func(a, b finding.Edit) int { return a.Start - b.Start })
	return edits
}

func (b *Block) sourceEdit(edit finding.Edit) (finding.Edit, bool) {
	whole := edit.Span
	escaped, _ := b.written(edit.NewText)
	i := b.pieceAt(edit.Start)
	isPlain := b.pieces[i].kind == copied && edit.End <= b.pieceEnd(i) && escaped == edit.NewText
	if !isPlain {
		edit = b.narrow(edit)
	}
	var writable bool
	if edit.NewText, writable = b.written(edit.NewText); !writable {
		return edit, false
	}
	if edit.Start == edit.End {
		return b.insertion(edit, whole.Start < edit.Start)
	}
	if !b.isReplaceable(edit.Span) {
		return edit, false
	}
	if edit.NewText == "" {
		// Emphasis must not be emptied, nor come to stand inside a word.
		joinsWords := strings.TrimSpace(b.Text[edit.Start:edit.End]) == ""
		if b.markupAt(edit.Start) || joinsWords && b.markupAt(edit.End) {
			return edit, false
		}
	}
	edit.Span = b.Source(edit.Span)
	return edit, true
}

// isReplaceable reports whether a span of the text is one stretch of the source, all of which may go.
func (b *Block) isReplaceable(s span) bool {
	first, last := b.pieceAt(s.Start), b.pieceAt(s.End-1)
	for i := first; i <= last; i++ {
		p := b.pieces[i]
		divided := int(p.text) < s.Start || b.pieceEnd(i) > s.End
		if p.kind == locked || p.kind == fixed || p.kind == replaced && divided || i > first && !b.adjoins(i) {
			return false
		}
	}
	return true
}

// insertion keeps new letters inside the markup of their word: they follow the letter before, or precede the one after.
func (b *Block) insertion(edit finding.Edit, follows bool) (finding.Edit, bool) {
	neighbour := edit.Start
	at := b.Source(edit.Span).Start
	if follows || edit.Start == len(b.Text) {
		neighbour--
		at = b.Source(finding.Span{Start: neighbour, End: edit.Start}).End
	}
	edit.Span = finding.Span{Start: at, End: at}
	return edit, b.pieces[b.pieceAt(neighbour)].kind != locked
}

// narrow drops the characters at either end that an edit leaves as they are.
func (b *Block) narrow(edit finding.Edit) finding.Edit {
	for edit.NewText != "" {
		_, size := utf8.DecodeRuneInString(edit.NewText)
		if !strings.HasPrefix(b.Text[edit.Start:edit.End], edit.NewText[:size]) {
			break
		}
		edit.Start, edit.NewText = edit.Start+size, edit.NewText[size:]
	}
	for edit.NewText != "" {
		_, size := utf8.DecodeLastRuneInString(edit.NewText)
		rest := len(edit.NewText) - size
		if !strings.HasSuffix(b.Text[edit.Start:edit.End], edit.NewText[rest:]) {
			break
		}
		edit.End, edit.NewText = edit.End-size, edit.NewText[:rest]
	}
	return edit
}
