package markdown

import (
	"strings"

	"svlint/checker/markup/scan"
)

func (p *inline) brace(at int) int {
	rest := p.Src[at:p.limit]
	switch {
	case p.opensAttributes(at):
		return p.mark(at, p.Find("}", at, p.limit), hiddenMark)
	case p.mdx && strings.HasPrefix(rest, "{/*"):
		return p.mark(at, p.Find("*/}", at+2, len(p.Src)), scriptCommentMark)
	case p.mdx:
		return p.mark(at, p.Balanced(at, len(p.Src), '}'), opaqueMark)
	}
	if end := p.TemplateEnd(at, p.limit); end > 0 {
		return p.mark(at, end, templateMark)
	}
	// A placeholder, or a role of MyST such as {py:func}.
	if end := scan.SkipWhile(rest, 1, func(c byte) bool { return scan.IsNameByte(c) || c == ':' }); end > 1 && scan.ByteAt(rest, end) == '}' {
		return p.mark(at, at+end+1, opaqueMark)
	}
	return 0
}

// opensAttributes knows {.class}, {#id} and {: …}, and {name=value} directly after what it belongs to.
func (p *inline) opensAttributes(at int) bool {
	rest := p.Src[at:p.limit]
	if scan.HasAnyPrefix(rest, "{:", "{.", "{ .", "{ #", "{#") {
		return !strings.HasPrefix(rest, "{# ") // Jinja's comment
	}
	name := scan.SkipBlanks(rest, 1)
	end := scan.SkipWhile(rest, name, scan.IsNameByte)
	return !p.mdx && end > name && scan.ByteAt(rest, end) == '=' && !scan.IsSpace(scan.ByteAt(p.Src, at-1))
}
