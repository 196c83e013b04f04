package asciidoc

import (
	"strings"

	"svlint/checker/markup/element"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// macro reads "name:target[text]" from its colon.
func (a *asciidoc) macro(colon, limit int) int {
	start, open := scan.TrimWhile(a.Src, colon, scan.IsLetter), a.targetEnd(colon, limit)
	if open == 0 || start == colon {
		return 0
	}
	end := a.Find("]", open, limit)
	if end == 0 {
		return 0
	}
	name := a.Src[start:colon]
	if strings.HasSuffix(name, "footnote") { // It follows its word without a space.
		name, start = "footnote", colon-len("footnote")
	}
	if !a.Retract(start, colon) {
		return 0
	}
	switch name {
	case "footnote":
		end = max(end, a.Balanced(open, limit, ']'))
		a.Aside(open, prose.Paragraph, func() { a.text(open+1, end-1) })
		return a.Footnote(end)
	case "link", "xref", "http", "https", "mailto", "ftp":
		return a.link(start, open, limit)
	case "anchor", "indexterm":
	case "image":
		description := a.description(open+1, end-1)
		a.Aside(open, prose.Caption, func() { a.text(description.Start, description.End) })
		a.Opaque(start, end)
	default:
		a.Opaque(start, end)
	}
	return end
}

// targetEnd returns the offset of the bracket that ends a macro's target, or 0.
func (a *asciidoc) targetEnd(at, limit int) int {
	open := a.Find("[", at, limit)
	if open == 0 || a.Find(" ", at, open) > 0 || a.Find("\n", at, open) > 0 || a.Find("\r", at, open) > 0 {
		return 0
	}
	return open - 1
}

func (a *asciidoc) link(start, open, limit int) int {
	end := a.Find("]", open, limit)
	if end == 0 {
		return 0
	}
	text := scan.Span{Start: open + 1, End: open + 1 + len(strings.TrimSuffix(a.Src[open+1:end-1], "^"))}
	if a.Find("=", open, end) > 0 {
		text = a.firstAttribute(text.Start, text.End)
	}
	if text.Start == text.End {
		return a.OpaqueUpTo(start, end)
	}
	return a.transparent(text, end)
}

// firstAttribute returns the first value in a macro's brackets, unless it has a name.
func (a *asciidoc) firstAttribute(start, end int) scan.Span {
	if scan.ByteAt(a.Src[:end], start) == '"' {
		value, _ := element.AttributeValue(a.Src[:end], start)
		return value
	}
	value, _, _ := strings.Cut(a.Src[start:end], ",")
	if strings.Contains(value, "=") {
		value = ""
	}
	return scan.Span{Start: start, End: start + len(value)}
}

// description returns an image's alternative text.
func (a *asciidoc) description(start, end int) scan.Span {
	if n := strings.Index(a.Src[start:end], "alt="); n >= 0 {
		start += n + len("alt=")
	}
	return a.firstAttribute(start, end)
}
