package lsp

import (
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/finding"
	"svlint/checker/source"
)

const byteOrderMark = "\uFEFF"

// A text is one version of a buffer. Its offsets are into body, and its positions are the editor's.
type text struct {
	whole string
	// body is whole without a byte order mark, as the command would read it.
	body   string
	mapper *source.Mapper
}

func newText(whole string) text {
	return text{whole, strings.TrimPrefix(whole, byteOrderMark), source.NewMapper(whole)}
}

func (t text) offset(p protocol.Position) int {
	return max(0, offsetIn(t.mapper, p, 0)-(len(t.whole)-len(t.body)))
}

func (t text) position(offset int) protocol.Position {
	p := t.mapper.Position(offset+len(t.whole)-len(t.body), source.UTF16)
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
