package text

import (
	"slices"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/finding"
	"svlint/checker/source"
)

// A Change replaces a range or, if it has none, the whole text.
type Change struct {
	Range *protocol.Range
	New   Content `json:"text"`
}

// Changed returns the text after a notification's changes, each of which applies to the result of the one
// before. It works on lines, so that the thousands of changes of a "replace all" do not each copy the text.
func (t Text) Changed(changes []Change) Text {
	for i, c := range slices.Backward(changes) {
		if c.Range == nil {
			t, changes = New(c.New.Text, t.lineEnds), changes[i+1:]
			break
		}
	}
	lines := splitLines(t.whole, t.mapper)
	for len(changes) > 0 {
		lines, changes = applyFirst(lines, changes, t.lineEnds)
	}
	return New(strings.Join(lines, ""), t.lineEnds)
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

// applyFirst makes the first change, and returns the lines and the changes that remain. It also makes those
// that go on backward through the same lines, as VS Code's do, so that a very long line is copied once.
func applyFirst(lines []string, changes []Change, ends LineEnds) ([]string, []Change) {
	r := changes[0].Range
	// The line before is included, since its CR may come to stand before an LF.
	first := max(0, min(int(r.Start.Line), int(r.End.Line), len(lines)-1)-1)
	last := min(int(max(r.Start.Line, r.End.Line))+1, len(lines))
	old := strings.Join(lines[first:last], "")
	mapper := ends.mapper(old)

	var edits []finding.Edit
	for i, c := range changes {
		start, end := offsetIn(mapper, c.Range.Start, first), offsetIn(mapper, c.Range.End, first)
		span := finding.Span{Start: min(start, end), End: max(start, end)}
		if i > 0 && (min(c.Range.Start.Line, c.Range.End.Line) < min(r.Start.Line, r.End.Line) || span.End >= edits[i-1].Start) {
			break
		}
		edits = append(edits, finding.Edit{Span: span, NewText: c.New.Text})
	}
	slices.Reverse(edits)
	edited := finding.Apply(old, edits)
	newLines := splitLines(edited, ends.mapper(edited))
	if last < len(lines) {
		newLines = newLines[:len(newLines)-1] // After the final line end comes lines[last].
	}
	return slices.Replace(lines, first, last, newLines...), changes[len(edits):]
}
