package lsp

import (
	"slices"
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

// changed returns the text after a notification's changes. It works on lines, so that the
// thousands of changes of a "replace all" do not each copy the whole text.
func (t text) changed(changes []any) text {
	lines := splitLines(t.whole, t.mapper)
	for _, change := range changes {
		switch change := change.(type) {
		case protocol.TextDocumentContentChangeEvent:
			lines = replace(lines, *change.Range, change.Text)
		case protocol.TextDocumentContentChangeEventWhole:
			lines = splitLines(change.Text, source.NewMapper(change.Text))
		}
	}
	return newText(strings.Join(lines, ""))
}

// splitLines keeps each line's end. The last line has none, and may be empty.
func splitLines(s string, mapper *source.Mapper) []string {
	lines := make([]string, mapper.Lines())
	for i, end := len(lines)-1, len(s); i >= 0; i-- {
		start, _ := mapper.Line(i)
		lines[i], end = s[start:end], start
	}
	return lines
}

func replace(lines []string, r protocol.Range, newText string) []string {
	// The line before is included, since its CR may come to stand before an LF.
	first := max(0, min(int(r.Start.Line), int(r.End.Line), len(lines))-1)
	last := min(int(max(r.Start.Line, r.End.Line))+1, len(lines))
	old := strings.Join(lines[first:last], "")
	mapper := source.NewMapper(old)
	start, end := offsetIn(mapper, r.Start, first), offsetIn(mapper, r.End, first)

	edited := old[:min(start, end)] + newText + old[max(start, end):]
	newLines := splitLines(edited, source.NewMapper(edited))
	if last < len(lines) {
		newLines = newLines[:len(newLines)-1] // After the final line end comes lines[last].
	}
	return slices.Replace(lines, first, last, newLines...)
}
