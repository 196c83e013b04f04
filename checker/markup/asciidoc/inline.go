package asciidoc

import (
	"strings"

	"svlint/checker/markup/scan"
)

var stops = scan.BytesOf("\n\r\\&*_#`+^~{[<:(\"$")

func (a *asciidoc) text(start, limit int) {
	a.Inline(start, limit, &stops, func(at int) int { return a.markup(at, limit) })
}

// markup reads the inline markup at an offset and returns its end, or 0 if the character is prose.
func (a *asciidoc) markup(at, limit int) int {
	src := a.Src[:limit]
	switch rest := src[at:]; rest[0] {
	case '\\':
		return a.EscapedPunctuation(at, limit)
	case '&':
		return a.Entity(at, limit)
	case '*', '_', '#':
		content, end := a.quoted(at, limit)
		if end > 0 && rest[0] == '_' {
			a.Italic(content.Start, content.End)
		}
		return a.transparent(content, end)
	case '$':
		if strings.HasPrefix(rest, "$$") {
			return a.OpaqueUpTo(at, a.Find("$$", at+2, limit))
		}
	case '"':
		if end := a.Find("`\"", at+2, limit); strings.HasPrefix(rest, "\"`") && end > 0 {
			a.Replace(at, at+2, "”")
			a.transparent(scan.Span{Start: at + 2, End: end - 2}, end)
			a.Replace(end-2, end, "”")
			return end
		}
	case '+', '`':
		if rest[0] == '+' && scan.IsBlank(scan.ByteAt(src, at-1)) && scan.EndsLine(a.Src, at+1) {
			a.HardBreak(at, at+1)
			return at + 1
		}
		_, end := a.quoted(at, limit)
		return a.OpaqueUpTo(at, end)
	case '^', '~':
		if end := scan.SkipWhile(src, at+1, func(c byte) bool { return c > ' ' && c != rest[0] }); scan.ByteAt(src, end) == rest[0] {
			return a.OpaqueUpTo(at, end+1)
		}
	case '{':
		return a.attributeReference(at, limit)
	case '[':
		return a.bracketsEnd(at, limit)
	case '(':
		if strings.HasPrefix(rest, "(((") { // an entry in the index
			return a.Find(")))", at, limit)
		}
		if end := a.Find("))", at, limit); strings.HasPrefix(rest, "((") && end > 0 { // one that is also shown
			return a.transparent(scan.Span{Start: at + 2, End: end - 2}, end)
		}
	case '<':
		return a.crossReference(at, limit)
	case ':':
		return a.macro(at, limit)
	}
	return 0
}

// quoted finds the text within a pair of marks. Doubled marks may stand inside a word.
func (a *asciidoc) quoted(at, limit int) (content scan.Span, end int) {
	marks := scan.Delimiter(a.Src[:limit], at)
	if len(marks) == 2 {
		end = a.Find(marks, at+3, limit)
	} else {
		end = a.Enclosed(at, limit, marks)
	}
	return scan.Span{Start: at + len(marks), End: end - len(marks)}, end
}

// transparent reads the text of emphasis or of a link, if its end was found, and returns that end.
func (a *asciidoc) transparent(content scan.Span, end int) int {
	if end > 0 {
		a.Nested(content.Start, func() { a.text(content.Start, content.End) })
	}
	return end
}

func (a *asciidoc) attributeReference(at, limit int) int {
	end := scan.SkipWhile(a.Src[:limit], at+1, scan.IsNameByte)
	switch {
	case end == at+1 || scan.ByteAt(a.Src[:limit], end) != '}':
		return 0
	case a.Src[at:end] == "{nbsp":
		a.Replace(at, end+1, "\u00a0")
		return end + 1
	}
	if open := a.targetEnd(end+1, limit); open > 0 { // A URL kept in an attribute.
		return a.link(at, open, limit)
	}
	return a.OpaqueUpTo(at, end+1)
}

// bracketsEnd returns the end of an anchor, or of the role before marked text, or 0.
func (a *asciidoc) bracketsEnd(at, limit int) int {
	src := a.Src[:limit]
	if strings.HasPrefix(src[at:], "[[") {
		return a.Find("]]", at, limit)
	}
	end := scan.SkipWhile(src, at+1, func(c byte) bool { return scan.IsNameByte(c) || c == '.' || c == '#' })
	if scan.ByteAt(src, end) == ']' && scan.IsOneOf(scan.ByteAt(src, end+1), "#*_`") {
		if strings.Contains(src[at:end], "line-through") { // What is struck out is no part of the sentence.
			_, closed := a.quoted(end+1, limit)
			return a.OpaqueUpTo(at, closed)
		}
		return end + 1
	}
	return 0
}

func (a *asciidoc) crossReference(at, limit int) int {
	end := a.Find(">>", at, limit)
	if end == 0 || !strings.HasPrefix(a.Src[at:], "<<") || scan.IsSpace(a.Src[at+2]) {
		return 0
	}
	if text := a.Find(",", at, end); text > 0 {
		return a.transparent(scan.Span{Start: scan.SkipBlanks(a.Src, text), End: end - len(">>")}, end)
	}
	return a.OpaqueUpTo(at, end)
}
