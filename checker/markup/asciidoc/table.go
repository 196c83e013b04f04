package asciidoc

import (
	"strconv"
	"strings"

	"svlint/checker/markup/scan"
)

// A table knows which of its columns hold code.
type table struct {
	// declared are the columns of the next table, and columns those of the open one: true for code.
	declared, columns []bool
	// cells counts the columns passed.
	cells  int
	inCode bool
}

const maxColumns = 1000

// declare reads a list such as "1,2m" or "3*l".
func (t *table) declare(list string) {
	t.declared = nil
	for column := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == ';' }) {
		for range min(repetitions(column, "*"), maxColumns-len(t.declared)) {
			t.declared = append(t.declared, isCodeStyle(column))
		}
	}
}

func (t *table) begin() { *t = table{columns: t.declared} }

// nextCell moves past a cell with a specifier, such as "2+" or "m".
func (t *table) nextCell(specifier string) {
	t.inCode = isCodeStyle(specifier)
	if len(t.columns) > 0 && !scan.IsLetter(scan.ByteAt(specifier, len(specifier)-1)) {
		t.inCode = t.columns[t.cells%len(t.columns)]
	}
	t.cells += repetitions(specifier, "+*")
}

func isCodeStyle(specifier string) bool {
	specifier = strings.TrimSpace(specifier)
	return strings.HasSuffix(specifier, "m") || strings.HasSuffix(specifier, "l")
}

// repetitions returns the number that a specifier begins with, if it holds one of the operators, or else 1.
func repetitions(specifier, operators string) int {
	specifier = strings.TrimSpace(specifier)
	n, err := strconv.Atoi(specifier[:scan.SkipWhile(specifier, 0, scan.IsDigit)])
	if err != nil || !strings.ContainsAny(specifier, operators) {
		return 1
	}
	return min(n, maxColumns)
}

// cells reads a line of a table. A bar begins a cell, and may follow a specifier.
func (a *asciidoc) cells(l scan.Line) {
	if a.Src[l.Start] == '|' {
		a.CommentSlot(l.Begin, commentForm)
	}
	src, start := a.Src[:l.End], l.Start
	for at := start; at < l.End; at++ {
		if src[at] != '|' || scan.ByteAt(src, at-1) == '\\' {
			continue
		}
		end := max(start, scan.TrimWhile(src, at, func(c byte) bool { return !scan.IsSpace(c) && c != '|' }))
		if style := strings.TrimLeft(src[end:at], "0123456789.+*<^>"); len(style) > 1 || strings.Trim(style, "adehlms") != "" {
			end = at
		}
		if start < end && !a.table.inCode {
			a.addLine(start, end)
		}
		a.endParagraph()
		a.table.nextCell(src[end:at])
		start = at + 1
	}
	l.Advance(a.Src, start)
	switch {
	case a.table.inCode:
	case start == l.Begin:
		a.content(l)
	case !l.Blank():
		a.addLine(l.Start, l.End)
	}
}
