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
	doc, slots := f.slots(text, func(slot scan.Slot) bool { return slot.IsLine() && slot.At <= offset })
	slices.Reverse(slots)
	return f.editAtFirst(text, doc, slots, offset, comment, func(c prose.Comment) finding.Span { return c.Next })
}

// IgnoreLineEdit is IgnoreEdit for a comment after the words on the offset's own line.
func (f *Format) IgnoreLineEdit(text string, offset int, comment string) (finding.Edit, bool) {
	end, _ := source.LineEnd(text, offset)
	doc, slots := f.slots(text, func(slot scan.Slot) bool { return !slot.IsLine() && offset < slot.At && slot.At <= end })
	return f.editAtFirst(text, doc, slots, offset, comment, func(c prose.Comment) finding.Span { return c.Line })
}

// slots returns a text's document, and its wanted slots in source order.
func (f *Format) slots(text string, wanted func(scan.Slot) bool) (prose.Document, []scan.Slot) {
	r := scan.Reader{FindsSlots: true}
	doc, err := f.parse(&r, text)
	if err != nil {
		return doc, nil
	}
	slots := slices.DeleteFunc(r.Slots, func(slot scan.Slot) bool { return !wanted(slot) })
	slices.SortStableFunc(slots, func(a, b scan.Slot) int { return a.At - b.At })
	return doc, slots
}

// editAtFirst gives the edit for the first of the slots, if the comment reaches the offset from there and no block changes.
func (f *Format) editAtFirst(text string, doc prose.Document, slots []scan.Slot, offset int, comment string, reach func(prose.Comment) finding.Span) (finding.Edit, bool) {
	if len(slots) == 0 {
		return finding.Edit{}, false
	}
	edit := fill(slots[0], text, comment)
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

// fill writes a comment into a slot, with the text's own line ends.
func fill(slot scan.Slot, text, comment string) finding.Edit {
	written := fmt.Sprintf(slot.Form, comment)
	if slot.IsLine() {
		written += strings.Map(func(r rune) rune {
			if r == '\t' {
				return r
			}
			return ' '
		}, text[strings.LastIndexAny(text[:slot.At], "\r\n")+1:slot.At])
	}
	if end, next := source.LineEnd(text, 0); end < next {
		written = strings.ReplaceAll(written, "\n", text[end:next])
	}
	return finding.Edit{Span: finding.Span{Start: slot.At, End: slot.At}, NewText: written}
}
