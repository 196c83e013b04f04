// Package markup extracts the prose from a document, as blocks that remember where they came from.
package markup

import (
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"svlint/checker/finding"
	"svlint/checker/prose"
)

// Opaque stands in a block's text for code, maths, an address or a placeholder: one word of which nothing is known.
const Opaque = '\uFFFC'

// A Document is the prose of a source text.
type Document struct {
	// Blocks are ordered by where they begin. A footnote or an image's description may lie within another block.
	Blocks []Block
	// Comments are in source order.
	Comments []Comment
	// Unclosed are in source order.
	Unclosed []prose.Unclosed
	// Language is the language that the document declares, as it is written there, or empty.
	Language string
}

// A Block is a paragraph, heading, item or cell. No sentence runs from one block into the next.
type Block struct {
	// Text is the prose without markup, on one line.
	Text string
	Kind prose.Kind
	// Language is declared for the block, for something around it or for the document. It may be empty.
	Language string

	pieces []piece
	ruler  *ruler
}

// A piece ties a stretch of a block's text, which runs up to the next piece, to the source.
type piece struct {
	text       int32
	start, end int32
	kind       pieceKind
	// afterMarkup tells that markup stands between this piece and the one before.
	afterMarkup bool
}

type pieceKind uint8

const (
	copied   pieceKind = iota // the same bytes in text and source
	locked                    // copied, but a change would break a link or a table
	replaced                  // an entity, an escape or a line break, which cannot be divided
	fixed                     // the same, but it cannot be removed either
)

// A ruler is the line under, and perhaps over, a heading, which must stay as long as the heading.
type ruler struct {
	char  string
	ends  []int
	slack int
}

// NeedsReading reports whether a fix of a span of the text must be read by the writer before it is made.
func (b *Block) NeedsReading(span finding.Span) bool {
	return b.Kind == prose.Heading || b.Kind == prose.Term || b.Kind == prose.Data
}

// Source returns the source span of a span of the block's text.
func (b *Block) Source(span finding.Span) finding.Span {
	first := b.pieces[b.pieceAt(span.Start)]
	start := int(first.start)
	if first.kind <= locked {
		start += span.Start - int(first.text)
	}
	if span.End <= span.Start {
		return finding.Span{Start: start, End: start}
	}
	last := b.pieces[b.pieceAt(span.End-1)]
	if last.kind <= locked {
		return finding.Span{Start: start, End: int(last.start) + span.End - int(last.text)}
	}
	return finding.Span{Start: start, End: int(last.end)}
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
		growth += utf8.RuneCountInString(edit.NewText) - utf8.RuneCountInString(b.Text[edit.Start:edit.End])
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
	if i := b.pieceAt(edit.Start); b.pieces[i].kind != copied || edit.End > b.pieceEnd(i) {
		edit = b.narrow(edit)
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
	return edit, !strings.ContainsRune(edit.NewText, Opaque)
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
	return edit, b.pieces[b.pieceAt(neighbour)].kind != locked && !strings.ContainsRune(edit.NewText, Opaque)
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

// rebase takes pieces that point into the block's text, and makes them point into its source.
func (b *Block) rebase(inner []piece) []piece {
	pieces := make([]piece, 0, len(inner))
	for _, p := range inner {
		for start, end := int(p.start), int(p.end); ; {
			i := b.pieceAt(start)
			part, stop := p, end
			if p.kind <= locked {
				part.text, part.kind, stop = p.text+int32(start)-p.start, max(p.kind, b.pieces[i].kind), min(end, b.pieceEnd(i))
			}
			if p.kind == locked && part.kind == replaced {
				part.kind = fixed
			}
			source := b.Source(span{Start: start, End: stop})
			part.start, part.end = int32(source.Start), int32(source.End)
			part.afterMarkup = p.afterMarkup && start == int(p.start) || b.markupAt(start)
			if pieces, start = append(pieces, part), stop; start == end {
				break
			}
		}
	}
	return pieces
}

func (b *Block) pieceAt(offset int) int {
	return sort.Search(len(b.pieces), func(i int) bool { return int(b.pieces[i].text) > offset }) - 1
}

func (b *Block) pieceEnd(i int) int {
	if i+1 < len(b.pieces) {
		return int(b.pieces[i+1].text)
	}
	return len(b.Text)
}

// adjoins reports whether nothing at all stands in the source between a piece and the one before.
func (b *Block) adjoins(i int) bool { return b.pieces[i-1].end == b.pieces[i].start }

func (b *Block) markupAt(offset int) bool {
	p := b.pieces[b.pieceAt(offset)]
	return int(p.text) == offset && p.afterMarkup
}
