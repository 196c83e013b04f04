// Package scan holds what the formats' parsers share: tests of bytes and lines, and the Reader that they write to.
package scan

import (
	"cmp"
	"strings"
	"unicode"

	"svlint/checker/language"
	"svlint/checker/prose"
	"svlint/checker/source"
)

// A Reader is a builder that can also search its source, and knows the markup that many formats have.
type Reader struct {
	prose.Builder
	// Slots are gathered only if FindsSlots is set.
	Slots      []Slot
	FindsSlots bool

	searches []search
}

// Reread is the builder's Reread, for a reader.
func (r *Reader) Reread(inner *Reader, read func()) {
	inner.searches = inner.searches[:0]
	r.Builder.Reread(&inner.Builder, read)
}

// InBlock reports whether a block has begun.
func (r *Reader) InBlock() bool { return len(r.Draft()) > 0 }

// AfterText reports whether the block so far ends in anything but a space.
func (r *Reader) AfterText() bool {
	draft := r.Draft()
	return len(draft) > 0 && draft[len(draft)-1] != ' '
}

// IsForeign reports whether another language than Swedish is declared for what is being read.
func (r *Reader) IsForeign() bool {
	return language.IsForeign(cmp.Or(r.Language, r.DocumentLanguage))
}

// DeclareLanguage takes the document's language from a text, unless that names none.
func (r *Reader) DeclareLanguage(text string) {
	r.DocumentLanguage = cmp.Or(language.Tag(text), r.DocumentLanguage)
}

// LineComment records a comment that ends with its line, given the length of its mark, and returns its end.
func (r *Reader) LineComment(start, mark int) int {
	end, _ := source.LineEnd(r.Src, start)
	r.Comment(start, end, mark, 0)
	return end
}

// SoftBreak adds a line end that readers do not see. Lines of data are not joined.
func (r *Reader) SoftBreak(start, end int) {
	if r.Kind == prose.Data {
		r.EndBlock()
	} else {
		r.Space(start, end)
	}
}

// Inline adds running text. At each of the stops but a line end it calls markup, which deals with what
// begins there and returns its end, or 0 if the character is prose. A blank line ends the block.
func (r *Reader) Inline(at, limit int, stops *ByteSet, markup func(at int) int) {
	src := r.Src[:limit]
	for at < limit && r.OK() {
		stop := stops.Next(src, at)
		if !IsNewline(ByteAt(src, stop)) {
			r.Prose(at, stop)
			if at = markup(stop); at == 0 {
				r.Prose(stop, stop+1)
				at = stop + 1
			}
			continue
		}
		end := TrimEnd(src, at, stop)
		if stop == limit {
			end = limit
		}
		r.Prose(at, end)
		next := min(stop+1, limit)
		if strings.HasPrefix(src[stop:], "\r\n") {
			next++
		}
		at = SkipBlanks(src, next)
		if at < limit && IsNewline(src[at]) {
			r.EndBlock()
		} else if end < at {
			r.SoftBreak(end, at)
		}
	}
}

// HardBreak adds a break that readers see. It ends the block unless the sentence goes on.
func (r *Reader) HardBreak(start, end int) {
	if r.continuesAt(end) {
		r.FixedSpace(start, end)
	} else {
		r.EndBlock()
	}
}

func (r *Reader) continuesAt(at int) bool {
	return unicode.IsLower(RuneAt(r.Src, SkipSpace(r.Src, at)))
}

// OpaqueUpTo adds an opaque word if its end was found, and returns that end.
func (r *Reader) OpaqueUpTo(start, end int) int {
	if end > 0 {
		r.Opaque(start, end)
	}
	return end
}

// Footnote passes over a note or its mark, if its end was found, and returns that end. Readers see a mark
// there, so a space before it is no space before the punctuation that follows.
func (r *Reader) Footnote(end int) int {
	if end > 0 && IsOneOf(ByteAt(r.Src, end), ".,:;!?)") && !IsWordRune(RuneAt(r.Src, end+1)) {
		r.TrimBlanks()
	}
	return end
}

// AfterSentence keeps the opaque word that follows from joining a full stop, as a file's extension would.
func (r *Reader) AfterSentence(at int) {
	if ByteAt(r.Src, at-1) == '.' {
		r.FixedSpace(at, at)
	}
}

// StandApart is StandIn for an image, a control or a template's command, which is a word of its own
// even where no space parts it from the next.
func (r *Reader) StandApart(s Span) {
	if before := RuneBefore(r.Src, s.Start); IsWordRune(before) || strings.ContainsRune(".,:;!?", before) {
		r.FixedSpace(s.Start, s.Start)
	}
	r.StandIn(s)
	if IsWordRune(RuneAt(r.Src, s.End)) {
		r.FixedSpace(s.End, s.End)
	}
}

// StandIn adds what has no text of its own: an opaque word within a line, and a break on a line of its own.
func (r *Reader) StandIn(s Span) {
	if BeginsLine(r.Src, s.Start) && EndsLine(r.Src, s.End) && !r.continuesAt(s.End) {
		r.EndBlock()
	} else {
		r.Opaque(s.Start, s.End)
	}
}
