package rst

import (
	"unicode/utf8"

	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// heading reads a line with its adornment, or returns 0 if it has none.
func (r *rst) heading(l scan.Line) int {
	if l.Blank() || !scan.IsPunctuation(scan.ByteAt(r.Src, scan.SkipBlanks(r.Src, l.Next))) || scan.IsRule(l.Text(r.Src), 3) {
		return 0
	}
	under := scan.LineAt(r.Src, l.Next)
	rule, width := under.Text(r.Src), utf8.RuneCountInString(r.Src[min(l.Start, l.Begin+under.Indent):l.End])
	if under.Indent > l.Indent || !scan.IsRule(rule, min(width, 4)) || rule == "::" {
		return 0
	}
	first, ends := l, []int{under.End}
	if r.isOverlined(l) {
		first, ends = r.overline, append(ends, r.overline.End)
	}
	r.Kind = prose.Heading
	r.slotAbove(first)
	before := r.Blocks()
	r.block(l.Start, l.End)
	if r.Blocks() > before {
		r.Underline(rule[:1], ends, max(0, len(rule)-width))
	}
	return under.Next
}

func (r *rst) isOverlined(l scan.Line) bool { return r.overline.Next == l.Begin && l.Begin > 0 }
