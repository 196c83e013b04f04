package typst

import (
	"strings"

	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// comment records the comment at a slash and returns its end, or 0 if there is none.
func (t *typst) comment(start int) int {
	switch scan.ByteAt(t.Src, start+1) {
	case '/':
		return t.LineComment(start, len("//"))
	case '*':
		if end := scan.NestedEnd(t.Src, start, "/*", "*/"); end > 0 {
			t.Comment(start, end, len("/*"), len("*/"))
			return end
		}
		t.Unclosed(scan.Span{Start: start, End: start + len("/*")}, prose.CommentName, len(t.Src))
		return len(t.Src)
	}
	return 0
}

// verbatimEnd returns the end of the raw text, the formula or the string at an offset.
func (t *typst) verbatimEnd(start int) int {
	opened, name := start+1, prose.CodeBlockName
	if t.Src[start] == '`' {
		if opened = scan.SkipRun(t.Src, start); opened == start+2 {
			return opened
		}
		if n := strings.Index(t.Src[opened:], t.Src[start:opened]); n >= 0 {
			return opened + n + opened - start
		}
	} else {
		for at := opened; at < len(t.Src); at++ {
			switch t.Src[at] {
			case '\\':
				at++
			case t.Src[start]:
				return at + 1
			}
		}
	}
	if t.Src[start] == '$' {
		name = prose.FormulaName
	}
	t.Unclosed(scan.Span{Start: start, End: opened}, name, len(t.Src))
	return len(t.Src)
}
