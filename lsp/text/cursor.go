package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/finding"
)

// A Cursor is where the writer last typed. The protocol does not tell, so it is read from the changes.
type Cursor struct {
	// At is the start of the text until something has been typed.
	At protocol.Position
	// fixed is the text that the safe fixes last offered would give, and atInFixed the cursor's offset in it.
	// Making them, and adding a final line end, is the editor's work on saving and not the writer's.
	fixed     string
	atInFixed int
}

// Follow moves the cursor through the changes that made one version from another.
func (c *Cursor) Follow(changes []Change, old, changed Text) {
	for _, change := range changes {
		switch r := change.Range; {
		case r == nil:
			c.At = changed.Position(endOfDifference(old.Body, changed.Body))
		case r.Start == c.At || !isLayout(change, old):
			c.At = endOf(change, old)
		case !precedes(c.At, r.End):
			c.At = shifted(c.At, r.End, endOf(change, old))
		case precedes(r.Start, c.At):
			c.At = endOf(change, old)
		}
	}
	if c.fixed != "" && strings.TrimRight(changed.Body, "\r\n") == c.fixed {
		c.At = changed.Position(c.atInFixed)
	}
}

// Expect readies the cursor for edits that the editor may make of itself.
func (c *Cursor) Expect(t Text, edits []finding.Edit) {
	at := t.Offset(c.At)
	c.fixed, c.atInFixed = strings.TrimRight(finding.Apply(t.Body, edits), "\r\n"), at
	for _, edit := range edits {
		if edit.End <= at {
			c.atInFixed += len(edit.NewText) - (edit.End - edit.Start)
		}
	}
}

// IsInWord reports whether a letter was the last thing typed, so that nothing has ended its word.
func (c *Cursor) IsInWord(t Text) bool {
	r, _ := utf8.DecodeLastRuneInString(strings.TrimSuffix(t.Body[:t.Offset(c.At)], "-"))
	return unicode.In(r, unicode.Letter, unicode.Mark)
}

// isLayout reports whether a change is one of white space only, as a formatter makes on saving.
func isLayout(c Change, old Text) bool {
	span := old.Span(*c.Range)
	return strings.TrimSpace(c.New.Text) == "" && strings.TrimSpace(old.Body[span.Start:span.End]) == ""
}

// endOf returns where a change's new text ends.
func endOf(c Change, old Text) protocol.Position {
	return shifted(positionIn(old.lineEnds.mapper(c.New.Text), len(c.New.Text)), protocol.Position{}, c.Range.Start)
}

// endOfDifference finds the cursor of an editor that sends the whole text for each key.
func endOfDifference(old, changed string) int {
	end := len(changed)
	for i := len(old); i > 0 && end > 0 && old[i-1] == changed[end-1]; i-- {
		end--
	}
	return end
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
