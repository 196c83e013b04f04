package markdown

import (
	"strings"

	"svlint/checker/finding"
	"svlint/checker/language"
	"svlint/checker/markup/element"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// A fence is an open block whose lines are not Markdown.
type fence struct {
	opener scan.Span
	// marker closes it. A comment or a script that nothing closes has none.
	marker string
	name   finding.Text
	// showsMarkup is set if it may well hold the opener of another fence.
	showsMarkup bool
}

// openFence reports whether a line opens fenced code.
func (m *markdown) openFence(l scan.Line) bool {
	text := l.Text(m.Src)
	if !scan.HasAnyPrefix(text, "```", "~~~", ":::") {
		return false
	}
	marker := text[:scan.SkipRun(text, 0)]
	info := strings.TrimSpace(text[len(marker):])
	if text[0] == '`' && strings.Contains(info, "`") || text[0] == ':' && !isCodeDirective(info) {
		return false
	}
	showsMarkup := text[0] == ':' || scan.HasAnyPrefix(info, "md", "markdown", "text", "txt", "{")
	m.fence = fence{l.Span(), marker, prose.CodeBlockName, showsMarkup}
	return true
}

// isCodeDirective reports whether a fence of colons holds code in MyST. Any other holds prose.
func isCodeDirective(info string) bool {
	return scan.HasAnyPrefix(info, "{code", "{sourcecode}", "{math}", "{mermaid}", "{raw}", "{literalinclude}", "{toctree}", "{eval-rst}")
}

// fenced reads a line within the fence.
func (m *markdown) fenced(l scan.Line) {
	f, text := &m.fence, l.Text(m.Src)
	switch {
	case f.marker == "" || !strings.HasPrefix(text, f.marker):
	case scan.IsRule(text, 3):
		m.open = noLeaf
	case !f.showsMarkup && scan.SkipWhile(text, len(f.marker), scan.IsNameByte) == len(text):
		// The next listing begins here, and will lend this one its end.
		m.Unclosed(f.opener, f.name, l.Begin)
		f.showsMarkup = true
	}
}

// abandonFence ends the fence, if one is open, where its container or the document ends.
func (m *markdown) abandonFence(at int) {
	if m.open == fenceLeaf {
		m.Unclosed(m.fence.opener, m.fence.name, at)
		m.open = noLeaf
	}
}

// rawBlock returns the end of the comment, maths or script that a line begins, or 0. One that is never closed
// hides the rest of its container, and becomes the fence.
func (m *markdown) rawBlock(l scan.Line) (end int, unclosed bool) {
	var opener int
	name := prose.CodeBlockName
	switch text := l.Text(m.Src); {
	case strings.HasPrefix(text, "$$"):
		return m.displayMathsEnd(l), false
	case strings.HasPrefix(text, "<!--"):
		end, opener, name = m.CommentEnd(l.Start, len(m.Src)), len("<!--"), prose.CommentName
	case scan.HasAnyPrefix(text, "<?php", "<![CDATA["):
		end, opener = m.InstructionEnd(l.Start, len(m.Src)), len("<?php")
	case strings.HasPrefix(text, "<%"):
		return m.InstructionEnd(l.Start, len(m.Src)), false
	case strings.HasPrefix(text, "{%") && m.Find("%}", l.Start, l.End) == 0:
		if end := m.Find("%}", l.End, len(m.Src)); m.Find("{%", l.End, end) == 0 {
			return end, false
		}
		return 0, false
	case text[0] == '<':
		t, ok := element.RawStart(m.Src, l.Start)
		if !ok || strings.HasSuffix(text, "/>") {
			return 0, false
		}
		end = m.RawEnd(t)
		if end == 0 && !t.HidesTheRest() {
			return 0, false
		}
		opener, name = t.End-t.Start, t.Description()
	default:
		return 0, false
	}
	if end == 0 {
		m.fence = fence{opener: scan.Span{Start: l.Start, End: l.Start + opener}, name: name}
	}
	return end, end == 0
}

// displayMathsEnd returns the end of the formula of several lines that a line begins, or 0.
// Renderers take a stray "$$" for text, so one that would reach over paragraphs of prose begins none.
func (m *markdown) displayMathsEnd(l scan.Line) int {
	opener := scan.Span{Start: l.Start, End: l.Start + len("$$")}
	closesOne := func() bool { return strings.Count(m.Src[m.leaves[len(m.leaves)-1].Start:l.Start], "$$")%2 == 1 }
	if m.Find("$$", opener.End, l.End) > 0 || m.open == paragraphLeaf && closesOne() {
		return 0
	}
	end, first := m.Find("$$", l.End, len(m.Src)), l
	for first.Next < end && !first.Blank() {
		first = scan.LineAt(m.Src, first.Next)
	}
	if end == 0 || first.Next < end && language.HoldsSwedish(m.Src[first.Next:end]) {
		m.Unclosed(opener, prose.FormulaName, 0)
		return 0
	}
	return end
}
