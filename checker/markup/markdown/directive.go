package markdown

import (
	"cmp"
	"strings"

	"svlint/checker/markup/rst"
	"svlint/checker/markup/scan"
)

// div opens or closes a fence of colons, which in Pandoc may declare a language.
func (m *markdown) div(text string) {
	if scan.IsRule(text, 3) {
		m.divs = m.divs[:max(0, len(m.divs)-1)]
	} else {
		m.divs = append(m.divs, cmp.Or(declaredIn(text), m.divLanguage()))
	}
}

func (m *markdown) divLanguage() string {
	if n := len(m.divs); n > 0 {
		return m.divs[n-1]
	}
	return ""
}

// divTitle returns the words of ":::tip Title" or ":::tip[Title]".
func (m *markdown) divTitle(l scan.Line) scan.Span {
	src := m.Src[:l.End]
	// With dots the name is an object to document, as in "::: package.module".
	start := scan.SkipWhile(src, scan.SkipBlanks(src, scan.SkipRun(src, l.Start)), func(c byte) bool { return scan.IsNameByte(c) || c == '.' })
	if closer := strings.LastIndexByte(src[start:], ']'); closer > 0 && src[start] == '[' {
		return scan.Span{Start: start + 1, End: start + closer}
	}
	return scan.Span{Start: start, End: l.End}
}

// mystFence reads the fences around an admonition in MyST, which unlike other fences hold prose.
func (m *markdown) mystFence(text string) bool {
	ticks := scan.SkipRun(text, 0)
	if n := len(m.mystFences); n > 0 && ticks == len(text) && ticks >= m.mystFences[n-1] {
		m.mystFences = m.mystFences[:n-1]
		return true
	}
	name, _, closed := strings.Cut(text[ticks:], "}")
	if ticks < 3 || !closed || !strings.HasPrefix(name, "{") || !rst.IsAdmonition(name[1:]) {
		return false
	}
	m.mystFences = append(m.mystFences, ticks)
	return true
}

// optionsEnd passes over the ":name: value" lines under a fence that opens a {directive} of MyST.
func (m *markdown) optionsEnd(l scan.Line) int {
	if !strings.HasPrefix(strings.TrimLeft(l.Text(m.Src), "`:"), "{") {
		return l.Next
	}
	for below := m.lineBelow(l); scan.FieldName(below.Text(m.Src)) != ""; below = m.lineBelow(l) {
		l = below
	}
	return l.Next
}
