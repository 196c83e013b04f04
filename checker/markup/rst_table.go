package markup

import (
	"strings"
	"unicode"
)

func isSimpleTableBorder(text string) bool {
	return strings.HasPrefix(text, "==") && strings.Contains(text, " =") && strings.Trim(text, "= ") == ""
}

// table reads a grid table or a simple one. Its columns must stay aligned, so no fix may change a cell.
func (r *rst) table(top line) int {
	border, grid := top.text(r.src), r.src[top.start] == '+'
	var cells [][]span // the lines of each cell in the row
	endRow := func() {
		for _, cell := range cells {
			for _, part := range cell {
				r.lock(func() { r.rstText(part.Start, part.End) })
				r.fixedSpace(part.End, part.End)
			}
			r.endBlock()
		}
		cells = cells[:0]
	}
	defer endRow()
	for at := top.next; ; {
		l := lineAt(r.src, at)
		text := l.text(r.src)
		if r.count(); r.err != nil || at >= len(r.src) || grid && !hasAnyPrefix(text, "|", "+") || !l.blank() && l.indent < top.indent {
			return at
		}
		isBorder := strings.Trim(text, "+-=| ") == "" && (!grid || strings.ContainsAny(text, "-="))
		if at = l.next; isBorder || !grid && l.indent == top.indent {
			endRow()
		}
		if !grid && isSimpleTableBorder(text) && lineAt(r.src, at).blank() {
			return at
		}
		if !isBorder {
			cells = r.addCells(cells, l, border, l.indent-top.indent)
		}
	}
}

// addCells parts a line where the border has a column's edge, and adds each part to its cell.
func (r *rst) addCells(cells [][]span, l line, border string, column int) [][]span {
	start, cell := l.start, strings.Count(border[:min(column+1, len(border))], " =")
	add := func(end int) {
		for len(cells) <= cell {
			cells = append(cells, nil)
		}
		if part := (span{Start: skipBlanks(r.src[:end], start), End: trimEnd(r.src, start, end)}); part.Start < part.End {
			cells[cell] = append(cells[cell], part)
		}
		start, cell = end+1, cell+1
	}
	for i, c := range l.text(r.src) {
		if edge := byteAt(border, column); c == '|' && edge == '+' || c == ' ' && edge == ' ' && byteAt(border, column+1) == '=' {
			add(l.start + i)
		}
		if !unicode.IsMark(c) {
			column++
		}
	}
	add(l.end)
	return cells
}
