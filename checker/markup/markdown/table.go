package markdown

import (
	"strings"

	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

func isDelimiterRow(text string) bool {
	return strings.Trim(text, "|:- \t") == "" && strings.Contains(text, "|") && strings.Contains(text, "-")
}

// barsIn counts the bars that stand between a row's cells.
func barsIn(row string) int {
	row = strings.Trim(row, "|")
	return strings.Count(row, "|") - strings.Count(row, `\|`)
}

var cellStops = scan.BytesOf("|\\{`[")

// row makes a leaf of each cell. Where that gives too many, a bar in code or in a wiki link
// parts no cells, whatever GitHub makes of it. Nor does one in a template's tag.
func (m *markdown) row(l scan.Line) {
	src, start := m.Src[:l.End], l.Start
	tooMany := barsIn(l.Text(src)) >= m.columns
	for at := cellStops.Next(src, start); at < l.End && m.OK(); at = cellStops.Next(src, at) {
		m.Count()
		next := at + 1
		switch c := src[at]; {
		case c == '\\':
			next++
		case c == '{':
			next = m.TemplateEnd(at, l.End)
		case c == '`' && tooMany:
			next = m.Find("`", at+1, l.End)
		case strings.HasPrefix(src[at:], "[[") && tooMany:
			next = m.Find("]]", at, l.End)
		case c == '|':
			m.addLeaf(start, at, prose.TableCell)
			start = next
		}
		at = max(at+1, next)
	}
	m.addLeaf(start, l.End, prose.TableCell)
}
