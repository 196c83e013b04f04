package markdown

import (
	"strings"

	"svlint/checker/language"
	"svlint/checker/markup/scan"
)

func (p *inline) openBracket(at int) int {
	src := p.Src[:p.limit]
	if scan.ByteAt(src, at+1) == '^' {
		if end := scan.SkipWhile(src, at+2, func(c byte) bool { return c > ' ' && c != '[' && c != ']' }); scan.ByteAt(src, end) == ']' {
			return p.mark(at, end+1, footnoteMark)
		}
	}
	if scan.ByteAt(src, at+1) == '[' { // The words of a wiki link name its page.
		p.Caution(at, max(at, p.Find("]]", at, p.limit)))
	}
	start := at
	if at > p.start && src[at-1] == '!' && scan.ByteAt(src, at-2) != '\\' {
		start--
	}
	p.brackets = append(p.brackets, len(p.marks))
	return p.mark(start, at+1, proseMark)
}

func (p *inline) closeBracket(at int) int {
	if len(p.brackets) == 0 {
		return 0
	}
	i := p.brackets[len(p.brackets)-1]
	p.brackets = p.brackets[:len(p.brackets)-1]
	opener := &p.marks[i]
	end, kind := p.targetEnd(at+1), hiddenMark
	if end == 0 && p.isDefined(opener.End, at) {
		end, kind = at+1, labelMark
		if strings.HasPrefix(p.Src[end:p.limit], "[]") {
			end += len("[]")
		}
	}
	if end == 0 && p.isInlineNote(opener.Start, at) {
		opener.Start, opener.kind = opener.Start-1, asideMark
		p.dropOpenersFrom(i)
		return p.mark(at, at+1, asideEndMark)
	}
	if end == 0 {
		p.cautionBrackets(opener.Start, at+1)
		return 0
	}
	opener.kind = kind
	isImage, target := p.Src[opener.Start] == '!', p.Src[at+1:end]
	isForeign := strings.HasPrefix(target, "{") && language.IsForeign(declaredIn(target))
	switch {
	case isImage && kind == labelMark, isForeign:
		opener.kind, kind, opener.End = opaqueMark, hiddenMark, end
	case isImage:
		opener.kind, kind = asideMark, asideEndMark
	}
	p.dropOpenersFrom(i)
	return p.mark(at, end, kind)
}

// isInlineNote knows Pandoc's ^[some words]. Without a space it is more likely a pattern, as ^[a-z].
func (p *inline) isInlineNote(opener, closer int) bool {
	hasCaret := opener > p.start && strings.HasPrefix(p.Src[opener-1:], "^[") && !scan.IsOneOf(scan.ByteAt(p.Src, opener-2), `\^`)
	return hasCaret && p.Find(" ", opener, closer) > 0
}

// cautionBrackets is for brackets that make no link here. They may in another dialect, or with a definition from another file.
func (p *inline) cautionBrackets(opened, closed int) {
	switch scan.ByteAt(p.Src[:p.limit], closed) {
	case '(':
		p.Caution(closed, max(closed, p.Find(")", closed, p.limit)))
	case '[':
		p.Caution(closed, max(closed, p.Find("]", closed, p.limit)))
		if !strings.HasPrefix(p.Src[closed:p.limit], "[]") {
			return
		}
		fallthrough
	default:
		p.Caution(opened, closed)
	}
}

// declaredIn returns the language among Pandoc's {.class lang=da}, or "".
func declaredIn(attributes string) string {
	for attribute := range strings.FieldsSeq(attributes) {
		if value, ok := strings.CutPrefix(strings.Trim(attribute, ":{}"), "lang="); ok {
			return language.Tag(strings.Trim(value, `"'`))
		}
	}
	return ""
}

// targetEnd returns the end of the "(URL)", "[label]" or "{attributes}" after a link's text, or 0.
func (p *inline) targetEnd(at int) int {
	src := p.Src[:p.limit]
	switch rest := src[at:]; {
	case strings.HasPrefix(rest, "["):
		if n := strings.IndexAny(rest[1:], "[]"); n > 0 && rest[1+n] == ']' && p.isDefined(at+1, at+1+n) {
			return at + n + 2
		}
	case scan.HasAnyPrefix(rest, "{.", "{lang=", "{#"):
		return p.Find("}", at, min(p.limit, at+maxLabel))
	case strings.HasPrefix(rest, "("):
		end := p.destinationEnd(skipBreak(src, at+1), p.limit)
		if end == 0 {
			return 0
		}
		end = skipBreak(src, end)
		if scan.ByteAt(src, end) == '=' { // A size, as in =200x100.
			end = scan.SkipWhile(src, end+1, func(c byte) bool { return scan.IsDigit(c) || scan.IsOneOf(c, "x% ") })
		}
		end = skipBreak(src, max(end, p.titleEnd(end, p.limit)))
		if scan.ByteAt(src, end) == ')' {
			return end + 1
		}
	}
	return 0
}

// skipBreak passes over white space, and the margin of a new line.
func skipBreak(src string, at int) int {
	at = scan.SkipBlanks(src, at)
	if at < len(src) && scan.IsNewline(src[at]) {
		return scan.SkipWhile(src, at, func(c byte) bool { return scan.IsSpace(c) || c == '>' })
	}
	return at
}

// destinationEnd returns the end of a link's URL, or 0. A template's tags in it may hold spaces.
func (m *markdown) destinationEnd(at, limit int) int {
	src := m.Src[:limit]
	if scan.ByteAt(src, at) == '<' {
		return m.Find(">", at, limit)
	}
	const maxParentheses = 32 // as in CommonMark's own parser
	depth := 0
	for ; at < limit && src[at] > ' ' && depth <= maxParentheses; at++ {
		switch src[at] {
		case '\\':
			if scan.IsPunctuation(scan.ByteAt(src, at+1)) {
				at++
			}
		case '{':
			at = max(at, min(m.TemplateEnd(at, limit), limit)-1)
		case '(':
			depth++
		case ')':
			depth--
			if depth < 0 {
				return at
			}
		}
	}
	if depth > 0 {
		return 0
	}
	return at
}

// titleEnd returns the end of the title in quotes or parentheses at an offset, or 0.
func (m *markdown) titleEnd(at, limit int) int {
	opener := strings.IndexByte(`"'(`, scan.ByteAt(m.Src[:limit], at))
	if opener < 0 {
		return 0
	}
	closer, limit := `"')`[opener:opener+1], min(limit, at+maxLabel)
	end := m.Find(closer, at+1, limit)
	for end > 0 && m.Src[end-2] == '\\' {
		end = m.Find(closer, end, limit)
	}
	return end
}
