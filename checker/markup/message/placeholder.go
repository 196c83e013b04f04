package message

import (
	"strings"

	"svlint/checker/markup/scan"
)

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
			if at = m.Paired(from-1, len(src), '}'); at == 0 {
				break
			}
			m.Aside(from, m.Kind, func() { m.text(from, at-1) })
		}
		m.branches--
	}
	return m.OpaqueUpTo(start, end)
}

// placeholderEnd returns the end of %s, %1$d, %(name)s, %<name>s, %{name}, %name%, %1, $NAME, $NAME$, ${name} or $t(key), or 0.
func (m *message) placeholderEnd(at, limit int) int {
	src, end := m.Src[:limit], at+1
	switch next := scan.ByteAt(src, end); {
	case next == '{':
		return m.Find("}", at, limit)
	case strings.HasPrefix(src[at:], "$t("), next == '(' && src[at] == '$':
		return m.Find(")", at, limit)
	case next == '(':
		end = m.Find(")", at, limit)
	case next == '<' && src[at] == '%' && scan.IsLetter(scan.ByteAt(src, end+1)):
		end = m.Find(">", at, limit)
	}
	if end == 0 {
		return 0
	}
	if src[at] == '%' {
		end = scan.SkipWhile(src, end, func(c byte) bool { return scan.IsDigit(c) || scan.IsOneOf(c, "$#+-.*'") })
	}
	name := end
	end = scan.SkipWhile(src, end, isNameByte)
	if src[end-1] == '.' {
		end--
	}
	// A second sign closes the name, unless it begins another placeholder.
	after := scan.ByteAt(src, end+1)
	beginsAnother := scan.IsAlphanumeric(after) || scan.IsOneOf(after, "%${(@")
	switch {
	case end == at+1:
		return 0
	case end > name && scan.ByteAt(src, end) == src[at] && !beginsAnother:
		return end + 1
	}
	return end
}

// isNameByte takes in å, ä and ö, so that no part of a name is left over as a word.
func isNameByte(c byte) bool {
	return scan.IsAlphanumeric(c) || c == '_' || c == '@' || c == 0xc3 || 0x80 <= c && c < 0xc0
}

// namedEnd returns the end of Laravel's :name, or 0.
func namedEnd(src string, at int) int {
	if !scan.IsOneOf(scan.ByteAt(src, at-1), " \t\n(\"'") && scan.RuneBefore(src, at) != '”' || !scan.IsLetter(scan.ByteAt(src, at+1)) {
		return 0
	}
	if end := scan.SkipWhile(src, at+1, isNameByte); scan.ByteAt(src, end) != ':' {
		return end
	}
	return 0
}
