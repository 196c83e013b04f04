// Package text keeps a buffer's text in step with the editor's, and converts between offsets and positions.
package text

import (
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/finding"
	"svlint/checker/source"
)

const byteOrderMark = "\uFEFF"

// LineEnds are what an editor ends a line at, when it counts them.
type LineEnds uint8

// The ways to count lines.
const (
	AnyLineEnd LineEnds = iota // LF, CRLF and CR, as the protocol has it
	OnlyLF
)

func (e LineEnds) mapper(s string) *source.Mapper {
	if e == OnlyLF {
		return source.NewLFMapper(s)
	}
	return source.NewMapper(s)
}

// A Text is one version of a buffer. Its offsets are into Body, and its positions are the editor's.
type Text struct {
	// Body has no byte order mark, as the command would read it.
	Body     string
	whole    string
	lineEnds LineEnds
	mapper   *source.Mapper
}

// New indexes a text.
func New(whole string, ends LineEnds) Text {
	return Text{strings.TrimPrefix(whole, byteOrderMark), whole, ends, ends.mapper(whole)}
}

// HasCRWithinLines reports whether the text has a CR that the editor does not end a line at.
func (t Text) HasCRWithinLines() bool { return t.lineEnds == OnlyLF && strings.Contains(t.whole, "\r") }

// HasSureLines is false where Neovim sends the same text for one line with CRs in it as for
// the many lines of 'fileformat' mac.
func (t Text) HasSureLines() bool { return t.mapper.Lines() > 1 || !t.HasCRWithinLines() }

// Offset returns the nearest one for a position outside the text.
func (t Text) Offset(p protocol.Position) int {
	return max(0, offsetIn(t.mapper, p, 0)-(len(t.whole)-len(t.Body)))
}

// Position is the inverse of Offset.
func (t Text) Position(offset int) protocol.Position {
	return positionIn(t.mapper, offset+len(t.whole)-len(t.Body))
}

// Range is the inverse of Span.
func (t Text) Range(span finding.Span) protocol.Range {
	return protocol.Range{Start: t.Position(span.Start), End: t.Position(span.End)}
}

// Span returns the offsets of a range, the lower first.
func (t Text) Span(r protocol.Range) finding.Span {
	start, end := t.Offset(r.Start), t.Offset(r.End)
	return finding.Span{Start: min(start, end), End: max(start, end)}
}

// Line returns a line without its line end.
func (t Text) Line(line protocol.UInteger) finding.Span {
	return t.Span(protocol.Range{Start: protocol.Position{Line: line}, End: protocol.Position{Line: line, Character: 1 << 30}})
}

func positionIn(mapper *source.Mapper, offset int) protocol.Position {
	p := mapper.Position(offset, source.UTF16)
	return protocol.Position{Line: protocol.UInteger(p.Line), Character: protocol.UInteger(p.Column)}
}

// offsetIn finds a position in a mapper of the lines from firstLine on.
func offsetIn(mapper *source.Mapper, p protocol.Position, firstLine int) int {
	return mapper.Offset(source.Position{Line: int(p.Line) - firstLine, Column: int(p.Character)}, source.UTF16)
}

// Touch also holds for spans that are empty or only meet, as a cursor and its word do.
func Touch(a, b finding.Span) bool { return a.Start <= b.End && b.Start <= a.End }
