package scan

import "strings"

// A Room is a place where a comment can be added and the rendered document stay the same.
type Room struct {
	At int
	// Form is the comment, with %s for its text. After a final line end the line goes on in the column where it was.
	Form string
}

// IsLine reports whether the comment takes a line of its own.
func (room Room) IsLine() bool { return strings.HasSuffix(room.Form, "\n") }

// Room notes a place for a comment.
func (r *Reader) Room(at int, form string) {
	if r.SeeksRooms {
		r.Rooms = append(r.Rooms, Room{at, form})
	}
}

// RoomAboveEachLine is for formats where a line of comment may stand between any two lines of prose.
func (r *Reader) RoomAboveEachLine(form string) {
	for at := 0; r.SeeksRooms && at < len(r.Src); at = LineAt(r.Src, at).Next {
		r.Room(at, form)
	}
}
