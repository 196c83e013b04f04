package markup

import "strings"

var asciidocStops = bytesOf("\n\r\\&*_#`+^~{[<:(\"")

func (a *asciidoc) text(start, limit int) {
	a.inline(start, limit, &asciidocStops, func(at int) int { return a.markup(at, limit) })
}

// markup reads the inline markup at an offset and returns its end, or 0 if the character is prose.
func (a *asciidoc) markup(at, limit int) int {
	src := a.src[:limit]
	switch rest := src[at:]; rest[0] {
	case '\\':
		if c := byteAt(src, at+1); isPunctuation(c) {
			a.replace(at, at+2, string(c))
			return at + 2
		}
	case '&':
		return a.entity(at, limit)
	case '*', '_', '#':
		return a.transparent(a.quoted(at, limit))
	case '"':
		if end := a.find("`\"", at+2, limit); strings.HasPrefix(rest, "\"`") && end > 0 {
			a.replace(at, at+2, "”")
			a.transparent(span{Start: at + 2, End: end - 2}, end)
			a.replace(end-2, end, "”")
			return end
		}
	case '+', '`':
		if rest[0] == '+' && isBlank(byteAt(src, at-1)) && endsLine(a.src, at+1) {
			a.hardBreak(at, at+1)
			return at + 1
		}
		_, end := a.quoted(at, limit)
		return a.opaqueUpTo(at, end)
	case '^', '~':
		if end := skipWhile(src, at+1, func(c byte) bool { return c > ' ' && c != rest[0] }); byteAt(src, end) == rest[0] {
			return a.opaqueUpTo(at, end+1)
		}
	case '{':
		return a.attributeReference(at, limit)
	case '[':
		return a.bracketsEnd(at, limit)
	case '(':
		if strings.HasPrefix(rest, "(((") { // an entry in the index
			return a.find(")))", at, limit)
		}
	case '<':
		return a.crossReference(at, limit)
	case ':':
		return a.macro(at, limit)
	}
	return 0
}

// quoted finds the text within a pair of marks. Doubled marks may stand inside a word.
func (a *asciidoc) quoted(at, limit int) (content span, end int) {
	marks := a.src[at:skipRun(a.src[:min(limit, at+2)], at)]
	if len(marks) == 2 {
		end = a.find(marks, at+3, limit)
	} else {
		end = a.enclosed(at, limit, marks)
	}
	return span{Start: at + len(marks), End: end - len(marks)}, end
}

// transparent reads the text of emphasis or of a link, if its end was found, and returns that end.
func (a *asciidoc) transparent(content span, end int) int {
	if end > 0 {
		a.nested(content.Start, func() { a.text(content.Start, content.End) })
	}
	return end
}

func (a *asciidoc) attributeReference(at, limit int) int {
	end := skipWhile(a.src[:limit], at+1, isNameByte)
	switch {
	case end == at+1 || byteAt(a.src[:limit], end) != '}':
		return 0
	case a.src[at:end] == "{nbsp":
		a.replace(at, end+1, "\u00a0")
		return end + 1
	}
	if open := a.targetEnd(end+1, limit); open > 0 { // An address kept in an attribute.
		return a.link(at, open, limit)
	}
	return a.opaqueUpTo(at, end+1)
}

// bracketsEnd returns the end of an anchor, or of the role before marked text, or 0.
func (a *asciidoc) bracketsEnd(at, limit int) int {
	src := a.src[:limit]
	if strings.HasPrefix(src[at:], "[[") {
		return a.find("]]", at, limit)
	}
	end := skipWhile(src, at+1, func(c byte) bool { return isNameByte(c) || c == '.' || c == '#' })
	if byteAt(src, end) == ']' && isOneOf(byteAt(src, end+1), "#*_`") {
		return end + 1
	}
	return 0
}

func (a *asciidoc) crossReference(at, limit int) int {
	end := a.find(">>", at, limit)
	if end == 0 || !strings.HasPrefix(a.src[at:], "<<") || isSpace(a.src[at+2]) {
		return 0
	}
	if text := a.find(",", at, end); text > 0 {
		return a.transparent(span{Start: skipBlanks(a.src, text), End: end - len(">>")}, end)
	}
	return a.opaqueUpTo(at, end)
}

// targetEnd returns the offset of the bracket that ends a macro's target, or 0.
func (a *asciidoc) targetEnd(at, limit int) int {
	open := a.find("[", at, limit)
	if open == 0 || a.find(" ", at, open) > 0 || a.find("\n", at, open) > 0 || a.find("\r", at, open) > 0 {
		return 0
	}
	return open - 1
}

// macro reads "name:target[text]" from its colon.
func (a *asciidoc) macro(colon, limit int) int {
	start, open := trimWhile(a.src, colon, isLetter), a.targetEnd(colon, limit)
	if open == 0 || start == colon {
		return 0
	}
	end := a.find("]", open, limit)
	if end == 0 {
		return 0
	}
	name := a.src[start:colon]
	if strings.HasSuffix(name, "footnote") { // It follows its word without a space.
		name, start = "footnote", colon-len("footnote")
	}
	if !a.retract(start, colon) {
		return 0
	}
	switch name {
	case "footnote":
		end = max(end, a.balanced(open, limit, ']'))
		a.aside(open, func() { a.text(open+1, end-1) })
	case "link", "xref", "http", "https", "mailto", "ftp":
		return a.link(start, open, limit)
	case "anchor", "indexterm":
	case "image":
		description := a.firstAttribute(open+1, end-1)
		a.aside(open, func() { a.text(description.Start, description.End) })
		a.opaque(start, end)
	default:
		a.opaque(start, end)
	}
	return end
}

func (a *asciidoc) link(start, open, limit int) int {
	end := a.find("]", open, limit)
	if end == 0 {
		return 0
	}
	text := span{Start: open + 1, End: open + 1 + len(strings.TrimSuffix(a.src[open+1:end-1], "^"))}
	if a.find("=", open, end) > 0 {
		text = a.firstAttribute(text.Start, text.End)
	}
	if text.Start == text.End {
		return a.opaqueUpTo(start, end)
	}
	return a.transparent(text, end)
}

// firstAttribute returns the first value in a macro's brackets, unless it has a name.
func (a *asciidoc) firstAttribute(start, end int) span {
	if byteAt(a.src[:end], start) == '"' {
		value, _ := attributeValue(a.src[:end], start)
		return value
	}
	value, _, _ := strings.Cut(a.src[start:end], ",")
	if strings.Contains(value, "=") {
		value = ""
	}
	return span{Start: start, End: start + len(value)}
}
