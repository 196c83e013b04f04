package lsp

import (
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/finding"
	"svlint/checker/source"
)

const byteOrderMark = "\uFEFF"

// lineEnds are what an editor ends a line at, when it counts them.
type lineEnds uint8

const (
	anyLineEnd lineEnds = iota // LF, CRLF and CR, as the protocol has it
	onlyLF
)

func (e lineEnds) mapper(s string) *source.Mapper {
	if e == onlyLF {
		return source.NewLFMapper(s)
	}
	return source.NewMapper(s)
}

// A text is one version of a buffer. Its offsets are into body, and its positions are the editor's.
type text struct {
	whole string
	// body is whole without a byte order mark, as the command would read it.
	body     string
	lineEnds lineEnds
	mapper   *source.Mapper
}

func newText(whole string, ends lineEnds) text {
	return text{whole, strings.TrimPrefix(whole, byteOrderMark), ends, ends.mapper(whole)}
}

// hasSureLines is false where Neovim sends the same text for one line with CRs in it as for
// the many lines of 'fileformat' mac.
func (t text) hasSureLines() bool {
	return t.lineEnds != onlyLF || t.mapper.Lines() > 1 || !strings.Contains(t.whole, "\r")
}

func (t text) offset(p protocol.Position) int {
	return max(0, offsetIn(t.mapper, p, 0)-(len(t.whole)-len(t.body)))
}

func (t text) position(offset int) protocol.Position {
	return positionOf(t.mapper.Position(offset+len(t.whole)-len(t.body), source.UTF16))
}

func positionOf(p source.Position) protocol.Position {
	return protocol.Position{Line: protocol.UInteger(p.Line), Character: protocol.UInteger(p.Column)}
}

func (t text) rangeOf(span finding.Span) protocol.Range {
	return protocol.Range{Start: t.position(span.Start), End: t.position(span.End)}
}

func (t text) spanOf(r protocol.Range) finding.Span {
	return finding.Span{Start: t.offset(r.Start), End: t.offset(r.End)}
}

// offsetIn finds a position in a mapper of the lines from firstLine on.
func offsetIn(mapper *source.Mapper, p protocol.Position, firstLine int) int {
	return mapper.Offset(source.Position{Line: int(p.Line) - firstLine, Column: int(p.Character)}, source.UTF16)
}

// touches also holds for spans that are empty or only meet, as a cursor and its word do.
func touches(a, b finding.Span) bool { return a.Start <= b.End && b.Start <= a.End }
