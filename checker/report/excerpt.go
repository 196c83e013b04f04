package report

import (
	"slices"
	"strings"
	"unicode/utf8"

	"svlint/checker/finding"
	"svlint/checker/source"
)

// maxRows bounds the excerpt of a finding that covers many lines.
const maxRows = 4

// A mark is text to underline, within one line.
type mark struct {
	finding.Span
	line int
}

// marksOf returns a finding's own words and all that its first fix changes, in order and apart. There is at least one.
func marksOf(f *finding.Finding, text string, lines *source.Mapper) (marks []mark) {
	spans := []finding.Span{f.Span}
	if len(f.Fixes) > 0 {
		for _, edit := range f.Fixes[0].Edits {
			spans = append(spans, edit.Span)
		}
	}
	slices.SortFunc(spans, func(a, b finding.Span) int { return a.Start - b.Start })
	add := func(m mark) {
		if last := len(marks) - 1; last >= 0 && m.Start <= marks[last].End {
			marks[last].End = max(marks[last].End, m.End)
		} else {
			marks = append(marks, m)
		}
	}
	for _, span := range spans {
		// The space that goes with a deleted word is not worth a mark.
		if words := strings.TrimSpace(text[span.Start:span.End]); words != "" {
			span.Start += strings.Index(text[span.Start:span.End], words)
			span.End = span.Start + len(words)
		}
		first := lines.Position(span.Start, source.CodePoints).Line
		for line := first; line < first+maxRows; line++ {
			start, end := lines.Line(line)
			start = end - len(strings.TrimLeft(text[start:end], " \t"))
			if line == first {
				start = min(span.Start, end)
			} else if start >= span.End {
				break
			}
			if span.Start == span.End && start < end { // an insertion marks the character that it comes before
				_, size := utf8.DecodeRuneInString(text[start:])
				span.End += size
			}
			if line == first || start < end {
				add(mark{finding.Span{Start: start, End: min(span.End, end)}, line})
			}
		}
	}
	return marks
}

// A stretch is a part of an excerpt, ready for a terminal.
type stretch struct {
	text   string
	marked bool
}

// excerpt returns a row of at most room cells with the first marks, and the marks that are left for other rows.
func excerpt(text string, lines *source.Mapper, marks []mark, room int) (row []stretch, rest []mark) {
	start, end := lines.Line(marks[0].line)
	start = min(marks[0].Start, end-len(strings.TrimLeft(text[start:end], " \t")))
	const ellipses = 2
	from, n := marks[0].Start, 1
	reach := from + len(head(text[from:end], room-ellipses))
	for n < len(marks) && marks[n].End <= reach {
		n++
	}
	to := min(marks[n-1].End, reach)
	// The marks go in the middle, unless one side needs less than its half.
	spare := room - ellipses - cells(shown(text[from:to]))
	before := tail(text[start:from], spare-cells(shown(head(text[to:end], spare/2))))
	after := head(text[to:end], spare-cells(shown(before)))
	if len(head(text[start:end], room)) == end-start {
		before, to, after = text[start:from], marks[n-1].End, text[marks[n-1].End:end]
	}
	row = append(row, stretch{text: ellipsis(from-len(before) > start) + shown(before)})
	for i, m := range marks[:n] {
		if i > 0 {
			row = append(row, stretch{text: shown(text[marks[i-1].End:m.Start])})
		}
		row = append(row, stretch{shown(text[m.Start:min(m.End, to)]), true})
	}
	return append(row, stretch{text: shown(after) + ellipsis(to+len(after) < end)}), marks[n:]
}

func ellipsis(cut bool) string {
	if cut {
		return "…"
	}
	return ""
}
