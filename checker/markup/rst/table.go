package rst

import (
	"strings"
	"unicode"

	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

func isSimpleTableBorder(text string) bool {
	return strings.HasPrefix(text, "==") && strings.Contains(text, " =") && strings.Trim(text, "= ") == ""
}

// table reads a grid table or a simple one. Its columns must stay aligned, so no fix may change a cell.
func (r *rst) table(top scan.Line) int {
	border, grid := top.Text(r.Src), r.Src[top.Start] == '+'
	var cells [][]scan.Span // the lines of each cell in the row
	r.Kind = prose.TableCell
	endRow := func() {
		for _, cell := range cells {
			for _, part := range cell {
				r.Lock(func() { readText(r.Reader, part.Start, part.End) })
				r.FixedSpace(part.End, part.End)
			}
			r.EndBlock()
		}
		cells = cells[:0]
	}
	defer endRow()
	for at := top.Next; ; {
		l := scan.LineAt(r.Src, at)
		text := l.Text(r.Src)
		isOutside := grid && !scan.HasAnyPrefix(text, "|", "+") || !l.Blank() && l.Indent < top.Indent
		r.Count()
		if isOutside || at >= len(r.Src) || !r.OK() {
			return at
		}
		isBorder := strings.Trim(text, "+-=| ") == "" && (!grid || strings.ContainsAny(text, "-="))
		at = l.Next
		if isBorder || !grid && l.Indent == top.Indent {
			endRow()
		}
		if !grid && isSimpleTableBorder(text) && scan.LineAt(r.Src, at).Blank() {
			return at
		}
		if !isBorder {
			cells = r.addCells(cells, l, border, l.Indent-top.Indent)
		}
	}
}

// addCells parts a line where the border has a column's edge, and adds each part to its cell.
func (r *rst) addCells(cells [][]scan.Span, l scan.Line, border string, column int) [][]scan.Span {
	start, cell := l.Start, strings.Count(border[:min(column+1, len(border))], " =")
	add := func(end int) {
		for len(cells) <= cell {
			cells = append(cells, nil)
		}
		if part := (scan.Span{Start: scan.SkipBlanks(r.Src[:end], start), End: scan.TrimEnd(r.Src, start, end)}); part.Start < part.End {
			cells[cell] = append(cells[cell], part)
		}
		start, cell = end+1, cell+1
	}
	for i, c := range l.Text(r.Src) {
		if edge := scan.ByteAt(border, column); c == '|' && edge == '+' || c == ' ' && edge == ' ' && scan.ByteAt(border, column+1) == '=' {
			add(l.Start + i)
		}
		if !unicode.IsMark(c) {
			column++
		}
	}
	add(l.End)
	return cells
}

var csvEscapes = scan.Unwritable("\",\\*`|_")

// csv reads the rows of a csv-table.
func (r *rst) csv(at, limit int) {
	outer := r.Escapes
	r.Kind, r.Escapes = prose.TableCell, csvEscapes
	for src := r.Src[:limit]; at < limit && r.OK(); at++ {
		at = scan.SkipSpace(src, at)
		start := at
		if scan.ByteAt(src, at) == '"' {
			start, at = at+1, max(at+1, r.Find(`"`, at+1, limit)-1)
		} else {
			at = scan.SkipWhile(src, at, func(c byte) bool { return c != ',' && c != '"' && !scan.IsNewline(c) })
		}
		r.block(start, at)
	}
	r.Escapes = outer
}
