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
	growth := 0
	for _, edit := range edits {
		mapped, ok := b.sourceEdit(edit)
		if !ok {
			return nil, false
		}
		result = append(result, mapped)
		if r := b.ruler; r != nil {
			growth += utf8.RuneCountInString(mapped.NewText) - utf8.RuneCountInString(r.src[mapped.Start:mapped.End])
		}
	}
	if r := b.ruler; r != nil && growth > r.slack {
		for _, end := range r.ends {
			result = append(result, finding.Edit{Span: finding.Span{Start: end, End: end}, NewText: strings.Repeat(r.char, growth-r.slack)})
		}
		slices.SortStableFunc(result, func(a, b finding.Edit) int { return a.Start - b.Start })
	}
	return result, true
}

func (b *Block) sourceEdit(edit finding.Edit) (finding.Edit, bool) {
	whole := edit.Span
	escaped, _ := b.written(edit.NewText)
	if i := b.pieceAt(edit.Start); b.pieces[i].kind != copied || edit.End > b.pieceEnd(i) || escaped != edit.NewText {
		edit = b.narrow(edit)
	}
	var writable bool
	if edit.NewText, writable = b.written(edit.NewText); !writable {
		return edit, false
	}
	if edit.Start == edit.End {
		return b.insertion(edit, whole.Start < edit.Start)
	}
	first, last := b.pieceAt(edit.Start), b.pieceAt(edit.End-1)
	for i := first; i <= last; i++ {
		p := b.pieces[i]
		divided := int(p.text) < edit.Start || b.pieceEnd(i) > edit.End
		if p.kind == locked || p.kind == fixed || p.kind == replaced && divided || i > first && !b.adjoins(i) {
			return edit, false
		}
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
