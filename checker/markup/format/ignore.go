package format

import (
	"fmt"
	"slices"
	"strings"

	"svlint/checker/finding"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
	"svlint/checker/source"
)

// IgnoreEdit returns the edit that adds a line of comment whose Next holds an offset. It reports false if
// there is no place for one that leaves the rendered document as it is.
func (f *Format) IgnoreEdit(text string, offset int, comment string) (finding.Edit, bool) {
	doc, rooms := f.rooms(text, func(room scan.Room) bool { return room.IsLine() && room.At <= offset })
	slices.Reverse(rooms)
	return f.tryRoom(text, doc, rooms, offset, comment, func(c prose.Comment) finding.Span { return c.Next })
}

// IgnoreLineEdit is IgnoreEdit for a comment after the words on the offset's own line.
func (f *Format) IgnoreLineEdit(text string, offset int, comment string) (finding.Edit, bool) {
	end, _ := source.LineEnd(text, offset)
	doc, rooms := f.rooms(text, func(room scan.Room) bool { return !room.IsLine() && offset < room.At && room.At <= end })
	return f.tryRoom(text, doc, rooms, offset, comment, func(c prose.Comment) finding.Span { return c.Line })
}

// rooms returns a text's document, and its wanted rooms in source order.
func (f *Format) rooms(text string, wanted func(scan.Room) bool) (prose.Document, []scan.Room) {
	r := scan.Reader{SeeksRooms: true}
	doc, err := f.parse(&r, text)
	if err != nil {
		return doc, nil
	}
	rooms := slices.DeleteFunc(r.Rooms, func(room scan.Room) bool { return !wanted(room) })
	slices.SortStableFunc(rooms, func(a, b scan.Room) int { return a.At - b.At })
	return doc, rooms
}

// tryRoom gives the edit for the first of the rooms, if the comment reaches the offset from there and no block changes.
func (f *Format) tryRoom(text string, doc prose.Document, rooms []scan.Room, offset int, comment string, reach func(prose.Comment) finding.Span) (finding.Edit, bool) {
	if len(rooms) == 0 {
		return finding.Edit{}, false
	}
	edit := fill(rooms[0], text, comment)
	if edit.Start <= offset {
		offset += len(edit.NewText)
	}
	reaches := func(c prose.Comment) bool {
		return c.Text == comment && c.Overlaps(finding.Span{Start: edit.Start, End: edit.Start + len(edit.NewText)}) &&
			reach(c).Overlaps(finding.Span{Start: offset, End: offset + 1})
	}
	after, err := f.Parse(finding.Apply(text, []finding.Edit{edit}))
	return edit, err == nil && slices.ContainsFunc(after.Comments, reaches) && slices.EqualFunc(doc.Blocks, after.Blocks, sameWords)
}

func sameWords(a, b prose.Block) bool {
	return a.Language == b.Language && (a.Text == b.Text || slices.Equal(strings.Fields(a.Text), strings.Fields(b.Text)))
}

// fill writes a comment into a room, with the text's own line ends.
func fill(room scan.Room, text, comment string) finding.Edit {
	written := fmt.Sprintf(room.Form, comment)
	if room.IsLine() {
		written += strings.Map(func(r rune) rune {
			if r == '\t' {
				return r
			}
			return ' '
		}, text[strings.LastIndexAny(text[:room.At], "\r\n")+1:room.At])
	}
	if end, next := source.LineEnd(text, 0); end < next {
		written = strings.ReplaceAll(written, "\n", text[end:next])
	}
	return finding.Edit{Span: finding.Span{Start: room.At, End: room.At}, NewText: written}
}
