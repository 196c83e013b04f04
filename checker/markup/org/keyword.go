package org

import (
	"strings"

	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// keyword reads a line that begins with #+, and the whole of a block that holds no prose.
func (o *org) keyword(l scan.Line) int {
	end := scan.SkipWhile(o.Src[:l.End], l.Start+len("#+"), scan.IsNameByte)
	value := scan.SkipWhile(o.Src[:l.End], end, func(c byte) bool { return c == ':' || scan.IsBlank(c) })
	switch name := strings.ToLower(o.Src[l.Start+len("#+") : end]); name {
	case "title", "subtitle":
		o.block(value, l.End, prose.Title)
		o.Cover(l.Start, l.End)
	case "description", "caption":
		o.block(value, l.End, prose.Caption)
		o.Cover(l.Start, l.End)
	case "language":
		o.DeclareLanguage(o.Src[value:l.End])
	case "results":
		o.inResults = true
	case "begin_center", "end_center", "begin_abstract", "end_abstract":
	case "begin_src", "begin_example", "begin_export", "begin_comment", "begin_html", "begin_latex", "begin_ascii", "begin":
		return o.passOver(l, "#+end"+strings.TrimPrefix(name, "begin"))
	default:
		if strings.HasPrefix(name, "begin_") {
			o.quotes++
		} else if strings.HasPrefix(name, "end_") {
			o.quotes = max(0, o.quotes-1)
		}
	}
	return l.Next
}

// passOver returns the end of the line that begins with a closer. Nothing reaches past a heading.
func (o *org) passOver(opener scan.Line, closer string) int {
	at := opener.Next
	o.inResults = false
	if strings.Contains(opener.Text(o.Src), closer) {
		return at
	}
	for at < len(o.Src) {
		l := scan.LineAt(o.Src, at)
		if text := l.Text(o.Src); len(text) >= len(closer) && strings.EqualFold(text[:len(closer)], closer) {
			return l.Next
		}
		if headingLevel(o.Src, l) > 0 {
			break
		}
		at = l.Next
	}
	o.Unclosed(opener.Span(), prose.CodeBlockName, at)
	return at
}
