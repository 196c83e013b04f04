package gettext

import (
	"strings"
	"unicode/utf8"

	"svlint/checker/markup/element"
	"svlint/checker/markup/rst"
	"svlint/checker/markup/scan"
)

// A message reads what the programs and the documentation systems that use gettext put in a translation.
type message struct {
	element.Reader
	// accelerator is the offset of the mark before the shortcut letter, or -1.
	accelerator int
	// branches is the number of ICU's plurals and choices around what is being read.
	branches int
}

var messageStops = scan.BytesOf("\n\r\t<&%{$_~`*:[#")

func readMessage(r *scan.Reader, original string) {
	m := message{Reader: element.Reader{Reader: r}, accelerator: acceleratorIn(r.Src, original)}
	m.text(0, len(r.Src))
}

func (m *message) text(start, limit int) {
	m.Inline(start, limit, &messageStops, func(at int) int { return m.markup(at, limit) })
}

// markup reads what begins at an offset and returns its end, or 0 if the character is prose.
func (m *message) markup(at, limit int) int {
	src := m.Src[:limit]
	if at == m.accelerator && at+1 < limit {
		// The letter is the user's shortcut, and other labels have been chosen not to clash with it.
		end := at + 1 + utf8.RuneLen(scan.RuneAt(src, at+1))
		m.Lock(func() { m.Prose(at+1, end) })
		return end
	}
	switch c := src[at]; {
	case c == messageBreak:
		m.HardBreak(at, at+1)
		return at + 1
	case (c == '%' || c == '&') && scan.ByteAt(src, at+1) == c:
		m.Replace(at, at+2, src[at:at+1])
		return at + 2
	case c == '&':
		return m.Entity(at, limit)
	case c == '<':
		if t, ok := m.TagAt(at, limit); ok {
			return m.Element(t, limit)
		}
	case c == '`' || c == '*' || c == ':':
		return rst.Markup(m.Reader.Reader, at, limit)
	case c == '[':
		return m.link(at, limit)
	case c == '#' && m.branches > 0:
		return m.OpaqueUpTo(at, at+1)
	case c == '{':
		return m.argument(at, m.Balanced(at, limit, '}'))
	case c == '%' || c == '$':
		return m.OpaqueUpTo(at, m.placeholderEnd(at, limit))
	}
	return 0
}

// link reads Markdown's [text](URL).
func (m *message) link(at, limit int) int {
	closed := m.Find("]", at, limit)
	if closed == 0 || scan.ByteAt(m.Src[:limit], closed) != '(' {
		return 0
	}
	end := m.Find(")", closed, limit)
	if end == 0 || m.Find(" ", closed, end) > 0 {
		return 0
	}
	m.Nested(at, func() { m.text(at+1, closed-1) })
	return end
}

// argument reads {0}, {{name}} or ICU's {n, plural, one {…} other {…}}, each branch of which is a text of its own.
func (m *message) argument(start, end int) int {
	if end == 0 {
		return 0
	}
	src := m.Src[:end-1]
	head, _, _ := strings.Cut(src[start+1:], "{")
	if strings.Count(head, ",") >= 2 && scan.ContainsAny(head, "plural", "select") {
		m.branches++
		for at := m.Find("{", start+1, len(src)); at > 0; at = m.Find("{", at, len(src)) {
			from := at
			if at = m.Balanced(from-1, len(src), '}'); at == 0 {
				break
			}
			m.Aside(from, m.Kind, func() { m.text(from, at-1) })
		}
		m.branches--
	}
	return m.OpaqueUpTo(start, end)
}

// acceleratorIn returns the offset of the mark before a label's shortcut letter, as in "Spa_ra" and "&Öppna", or -1.
func acceleratorIn(text, original string) int {
	for _, mark := range []string{"_", "&", "~"} {
		single := strings.ReplaceAll(text, mark+mark, "  ") // A doubled mark stands for itself.
		at := strings.Index(single, mark)
		if at < 0 || strings.Count(single, mark) > 1 || !scan.IsWordRune(scan.RuneAt(text, at+1)) {
			continue
		}
		inWord := func(c byte) bool { return scan.IsAlphanumeric(c) || c >= 0x80 }
		start, end := scan.TrimWhile(text, at, inWord), scan.SkipWhile(text, at+1, inWord)
		isEntity := mark == "&" && scan.ByteAt(text, end) == ';'
		isIdentifier := start < at && strings.Contains(original, text[start:end])
		if !isEntity && !isIdentifier {
			return at
		}
	}
	return -1
}

// placeholderEnd returns the end of %s, %1$d, %(name)s, %1, $NAME or ${name}, or 0.
func (m *message) placeholderEnd(at, limit int) int {
	src, end := m.Src[:limit], at+1
	switch scan.ByteAt(src, end) {
	case '{':
		return m.Find("}", at, len(src))
	case '(':
		if end = m.Find(")", at, len(src)); end == 0 || src[at] == '$' {
			return end
		}
	}
	if src[at] == '%' {
		end = scan.SkipWhile(src, end, func(c byte) bool { return scan.IsDigit(c) || scan.IsOneOf(c, "$#+-.*'") })
	}
	if end = scan.SkipWhile(src, end, func(c byte) bool { return scan.IsAlphanumeric(c) || c == '_' || c == '@' }); src[end-1] == '.' {
		end--
	}
	if end == at+1 {
		return 0
	}
	return end
}
