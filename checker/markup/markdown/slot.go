package markdown

import (
	"svlint/checker/markup/element"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// slotAbove notes a line that begins a block. Within a container a line of comment would loosen a list
// or part it in two, and above a caption it would take that from its table.
func (m *markdown) slotAbove(l scan.Line) {
	if len(m.containers) > 0 || l.Indent > 0 || !m.FindsSlots || scan.HasAnyPrefix(l.Text(m.Src), "Table:", "%") {
		return
	}
	if m.mdx {
		m.CommentSlot(l.Begin, "{/* %s */}\n")
	} else {
		m.CommentSlot(l.Begin, element.CommentLineForm)
	}
}

// dropSlotAt takes back the slot above a paragraph that has turned out to be part of a list.
func (m *markdown) dropSlotAt(at int) {
	if n := len(m.Slots) - 1; n >= 0 && m.Slots[n].At == at {
		m.Slots = m.Slots[:n]
	}
}

// slotAfter notes the end of the words on a line. In a heading a comment would change the anchor,
// and after {.attributes} it would keep them from their block.
func (m *markdown) slotAfter(at int) {
	if !m.FindsSlots || !m.InBlock() || m.Kind == prose.Heading || m.Kind == prose.Title || m.Kind == prose.Caption ||
		m.Locked || scan.IsOneOf(scan.ByteAt(m.Src, at-1), `}\`) {
		return
	}
	if m.mdx {
		m.CommentSlot(at, " {/* %s */}")
	} else {
		m.CommentSlot(at, element.CommentForm)
	}
}
