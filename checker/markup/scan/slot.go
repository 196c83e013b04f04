package scan

import "strings"

// A Slot is a place where a comment can be added without changing the rendered document.
type Slot struct {
	At int
	// Form is the comment, with %s for its text. After a final line end the line goes on in the column where it was.
	Form string
}

// IsLine reports whether the comment takes a line of its own.
func (slot Slot) IsLine() bool { return strings.HasSuffix(slot.Form, "\n") }

// CommentSlot notes a place for a comment.
func (r *Reader) CommentSlot(at int, form string) {
	if r.FindsSlots {
		r.Slots = append(r.Slots, Slot{at, form})
	}
}

// CommentSlotAboveEachLine is for formats where a line of comment may stand between any two lines of prose.
func (r *Reader) CommentSlotAboveEachLine(form string) {
	for at := 0; r.FindsSlots && at < len(r.Src); at = LineAt(r.Src, at).Next {
		r.CommentSlot(at, form)
	}
}
