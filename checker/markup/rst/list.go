package rst

import (
	"strings"

	"svlint/checker/markup/scan"
)

// markerLength returns the length of the marker of an item, or 0.
func (r *rst) markerLength(l scan.Line) int {
	n := enumeratorLength(l.Text(r.Src))
	if n == 0 {
		return scan.PlainBulletLength(l.Text(r.Src))
	}
	// An initial, as in "A. Svensson", is none if its line goes on at the margin.
	below := scan.LineAt(r.Src[:min(len(r.Src), l.Next+maxLookAhead)], l.Next)
	if !below.Blank() && below.Indent == l.Indent && enumeratorLength(below.Text(r.Src)) == 0 {
		return 0
	}
	return n
}

// maxLookAhead keeps a line of very many markers from having the next searched for each.
const maxLookAhead = 200

// enumeratorLength returns the length of a marker such as "12.", "#.", "b)" or "(iv)", or 0.
func enumeratorLength(text string) int {
	const longest = 12
	text = text[:min(len(text), longest)]
	label := strings.TrimPrefix(text, "(")
	n := max(scan.SkipWhile(label, 0, scan.IsDigit), scan.SkipWhile(label, 0, func(c byte) bool { return scan.IsOneOf(c, "ivxIVX") }))
	if c := scan.ByteAt(label, 0); n == 0 && (scan.IsLetter(c) || c == '#') {
		n = 1
	}
	if n == 0 || !scan.IsOneOf(scan.ByteAt(label, n), ".)") || !scan.IsSpace(scan.ByteAt(label, n+1)) {
		return 0
	}
	return n + 1 + len(text) - len(label)
}

// isTerm reports whether an indented line follows directly.
func (r *rst) isTerm(l scan.Line) bool {
	if !scan.IsBlank(scan.ByteAt(r.Src, l.Next)) {
		return false
	}
	below := scan.LineAt(r.Src, l.Next)
	return !below.Blank() && below.Indent > l.Indent
}
