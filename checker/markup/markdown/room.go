package markdown

import (
	"svlint/checker/markup/element"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// roomAbove notes a line that begins a block. Within a container a line of comment would loosen a list
// or part it in two, and above a caption it would take that from its table.
func (m *markdown) roomAbove(l scan.Line) {
	if len(m.containers) > 0 || l.Indent > 0 || !m.SeeksRooms || scan.HasAnyPrefix(l.Text(m.Src), "Table:", "%") {
		return
	}
	if m.mdx {
		m.Room(l.Begin, "{/* %s */}\n")
	} else {
		m.Room(l.Begin, element.CommentLineForm)
	}
}

// dropRoomAt takes back the room above a paragraph that has turned out to be part of a list.
func (m *markdown) dropRoomAt(at int) {
	if n := len(m.Rooms) - 1; n >= 0 && m.Rooms[n].At == at {
		m.Rooms = m.Rooms[:n]
	}
}

// roomAfter notes the end of the words on a line. In a heading a comment would change the anchor,
// and after {.attributes} it would keep them from their block.
func (m *markdown) roomAfter(at int) {
	if !m.SeeksRooms || !m.InBlock() || m.Kind == prose.Heading || m.Kind == prose.Title || m.Kind == prose.Caption ||
		m.Locked || scan.IsOneOf(scan.ByteAt(m.Src, at-1), `}\`) {
		return
	}
	if m.mdx {
		m.Room(at, " {/* %s */}")
	} else {
		m.Room(at, element.CommentForm)
	}
}
