package markdown

import (
	"strings"

	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// A container is an open quotation, item, footnote or admonition.
type container struct {
	// indent is how far it indents its content, or markedByAngle.
	indent int
	// kind and quoted are those of the paragraphs within.
	kind   prose.Kind
	quoted bool
}

const markedByAngle = -1

// continueContainers passes over the marks of the containers that the line stays within. It returns
// the column where their content begins, and their number.
func (m *markdown) continueContainers(l *scan.Line) (margin, kept int) {
	for _, c := range m.containers {
		switch indent := c.indent; {
		case indent == markedByAngle && !l.Blank() && m.Src[l.Start] == '>' && !m.isCode(*l, margin):
			margin = m.passQuoteMark(l)
		case indent != markedByAngle && (l.Blank() || l.Indent-margin >= indent):
			margin += indent
		default:
			return margin, kept
		}
		kept++
	}
	return margin, kept
}

func (m *markdown) passQuoteMark(l *scan.Line) (margin int) {
	margin = l.Indent + len("> ")
	l.Advance(m.Src, l.Start+1)
	return min(margin, l.Indent)
}

func (m *markdown) closeTo(kept int) { m.containers, m.open = m.containers[:kept], noLeaf }

// openContainer opens the quotation, item, footnote or admonition that the line begins, if any.
func (m *markdown) openContainer(l *scan.Line, margin *int, kept int) bool {
	text, indent, c := l.Text(m.Src), 4, container{}
	marker := scan.BulletLength(text)
	if m.continuesParagraph(kept) && !interruptsParagraph(text, marker) {
		marker = 0
	}
	if scan.HasAnyPrefix(text, ": ", ":\t") {
		marker = 1
		m.defineTerm(*l)
	}
	switch {
	case text[0] == '>':
		indent, *margin = markedByAngle, m.passQuoteMark(l)
		c.quoted = !isAlert(l.Text(m.Src)) // An alert is the writer's own.
	case marker > 0:
		content := l.Indent + marker + 1
		l.Advance(m.Src, l.Start+marker)
		if !l.Blank() && !m.isCode(*l, content) {
			content = l.Indent
		}
		indent, *margin, c.kind = content-*margin, content, prose.ListItem
		if scan.HasAnyPrefix(l.Text(m.Src), "[ ] ", "[x] ", "[X] ") {
			l.Start += len("[ ] ")
		}
	case strings.HasPrefix(text, "[^") && definedLabel(text) != "":
		l.Advance(m.Src, l.Start+len(definedLabel(text))+len("[]:"))
		*margin = l.Indent
	case scan.HasAnyPrefix(text, "!!! ", "??? ", "???+ ", `=== "`):
		if _, title, ok := strings.Cut(text, `"`); ok {
			start := l.End - len(title)
			m.addLeaf(start, start+len(strings.TrimSuffix(title, `"`)), prose.Title)
		}
		c.quoted = scan.HasAnyPrefix(text[len("!!!"):], " quote", " cite")
		l.Start = l.End
	default:
		return false
	}
	m.closeTo(kept)
	c.indent, c.quoted = indent, c.quoted || m.innermost().quoted
	m.containers = append(m.containers, c)
	return m.Allows(len(m.containers), l.Begin)
}

// continuesParagraph reports whether a line that stays within so many containers stands directly under a paragraph.
func (m *markdown) continuesParagraph(kept int) bool {
	return m.open == paragraphLeaf && kept == len(m.containers)
}

// interruptsParagraph reports whether an item may follow a paragraph directly. It must hold something,
// and a number must be 1, since a wrapped line may begin with a year.
func interruptsParagraph(item string, marker int) bool {
	return marker < len(item) && (!scan.IsDigit(item[0]) || item[:max(marker-1, 0)] == "1")
}

// defineTerm makes a term of the paragraph above a definition, unless that belongs to an earlier definition.
func (m *markdown) defineTerm(definition scan.Line) {
	if n := len(m.leaves) - 1; n >= 0 && m.leaves[n].End == m.lastLine.End && m.lastLine.Indent <= definition.Indent {
		m.leaves[n].kind = prose.Term
		m.dropSlotAt(m.leaves[n].Start)
	}
}

// innermost returns the container that a line is in, or the zero value.
func (m *markdown) innermost() (c container) {
	if n := len(m.containers); n > 0 {
		c = m.containers[n-1]
	}
	return c
}
