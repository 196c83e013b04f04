package prose

import (
	"sort"

	"svlint/checker/finding"
)

// A Block is a paragraph, heading, item or cell. No sentence runs from one block into the next.
type Block struct {
	// Text is the prose without markup, on one line.
	Text string
	// Language is declared for the block, for something around it or for the document. It may be empty.
	Language string
	// FileWide tells that Language is the whole document's, which a template may have left there.
	FileWide bool
	// Presumed is the document's.
	Presumed Presumption
	Kind     Kind

	cautious  bool
	pieces    []piece
	adornment *adornment
	// escapes are those of the markup, and quoting those of a string that it stands in.
	escapes, quoting Escapes
	cautions         *cautions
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

// isCopy reports whether each byte of the piece has a place of its own in the source.
func (p piece) isCopy() bool { return p.kind == copied || p.kind == locked }

// An adornment is the line under, and perhaps over, a heading, which must stay as long as the heading.
type adornment struct {
	src, char string
	// ends are where the lines end, and slack is how much longer than the heading they are.
	ends  []int
	slack int
}

// Source returns the source span of a span of the block's text.
func (b *Block) Source(span finding.Span) finding.Span {
	first := b.pieces[b.pieceAt(span.Start)]
	start := int(first.start)
	if first.isCopy() {
		start += span.Start - int(first.text)
	}
	if span.End <= span.Start {
		return finding.Span{Start: start, End: start}
	}
	last := b.pieces[b.pieceAt(span.End-1)]
	if last.isCopy() {
		return finding.Span{Start: start, End: int(last.start) + span.End - int(last.text)}
	}
	return finding.Span{Start: start, End: int(last.end)}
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
