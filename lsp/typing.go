package lsp

import (
	"strings"
	"unicode"
	"unicode/utf8"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/finding"
	"svlint/checker/source"
)

// A cursor is where the writer last typed. The protocol does not tell, so it is read from the changes.
type cursor struct {
	// at is the start of the text until something has been typed.
	at protocol.Position
	// fixed is the text that the safe fixes last offered would give, and atInFixed the cursor's offset in it.
	// Making them, and adding a final line end, is the editor's work on saving and not the writer's.
	fixed     string
	atInFixed int
}

// follow moves the cursor through the changes that made one version from another.
func (c *cursor) follow(events []any, old, changed text) {
	for _, event := range events {
		switch event, partial := event.(change); {
		case !partial:
			c.at = protocol.Position{}
		case event.Range.Start == c.at || !isLayout(event, old):
			c.at = endOf(event, old)
		case !precedes(c.at, event.Range.End):
			c.at = shifted(c.at, event.Range.End, endOf(event, old))
		case precedes(event.Range.Start, c.at):
			c.at = endOf(event, old)
		}
	}
	if c.fixed != "" && strings.TrimRight(changed.body, "\r\n") == c.fixed {
		c.at = changed.position(c.atInFixed)
	}
}

// expect readies the cursor for edits that the editor may make of itself.
func (c *cursor) expect(t text, edits []finding.Edit) {
	at := t.offset(c.at)
	c.fixed, c.atInFixed = strings.TrimRight(finding.Apply(t.body, edits), "\r\n"), at
	for _, edit := range edits {
		if edit.End <= at {
			c.atInFixed += len(edit.NewText) - (edit.End - edit.Start)
		}
	}
}

// lastLetter returns the letter just typed, if nothing has ended its word.
func (c *cursor) lastLetter(t text) (finding.Span, bool) {
	before := strings.TrimSuffix(t.body[:t.offset(c.at)], "-")
	r, size := utf8.DecodeLastRuneInString(before)
	return finding.Span{Start: len(before) - size, End: len(before)}, unicode.In(r, unicode.Letter, unicode.Mark)
}

// isLayout reports whether a change is one of white space only, as a formatter makes on saving.
func isLayout(c change, old text) bool {
	span := old.spanOf(*c.Range)
	return strings.TrimSpace(c.Text) == "" && strings.TrimSpace(old.body[min(span.Start, span.End):span.End]) == ""
}

// endOf returns where a change's new text ends.
func endOf(c change, old text) protocol.Position {
	end := old.lineEnds.mapper(c.Text).Position(len(c.Text), source.UTF16)
	return shifted(positionOf(end), protocol.Position{}, c.Range.Start)
}

// shifted returns where p goes when an earlier position moves.
func shifted(p, from, to protocol.Position) protocol.Position {
	if p.Line == from.Line {
		p.Character = p.Character - from.Character + to.Character
	}
	p.Line = p.Line - from.Line + to.Line
	return p
}

func precedes(a, b protocol.Position) bool {
	return a.Line < b.Line || a.Line == b.Line && a.Character < b.Character
}
