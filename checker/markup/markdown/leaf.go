package markdown

import (
	"cmp"
	"strings"

	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// A leaf is a stretch of inline text.
type leaf struct {
	scan.Span
	kind     prose.Kind
	quoted   bool
	language string
}

// A leafKind is the kind of leaf block that further lines may continue.
type leafKind uint8

const (
	noLeaf leafKind = iota
	paragraphLeaf
	tableLeaf
	fenceLeaf
	scriptLeaf // MDX's import and export
)

func (m *markdown) addLeaf(start, end int, kind prose.Kind) {
	if c := m.innermost(); start < end {
		m.leaves = append(m.leaves, leaf{scan.Span{Start: start, End: end}, cmp.Or(kind, c.kind), c.quoted, m.divLanguage()})
	}
}

// leafBlock reads a line that is no paragraph's and opens no container, and returns where to read on, or else 0.
func (m *markdown) leafBlock(l scan.Line, kept int) int {
	text, next, open := l.Text(m.Src), l.Next, noLeaf
	underParagraph := m.continuesParagraph(kept)
	var content leaf
	switch c := text[0]; {
	case m.mdx && m.open == noLeaf && l.Indent == 0 && scan.HasAnyPrefix(text, "import ", "export "):
		open = scriptLeaf
	case !scan.IsPunctuation(c):
		return 0
	case c == '`' && m.mystFence(text):
		next = m.optionsEnd(l)
	case m.openFence(l):
		open = fenceLeaf
	case isHeading(text):
		m.closeTo(kept)
		m.slotAbove(l)
		content = leaf{Span: m.heading(l), kind: prose.Heading}
	case underParagraph && scan.IsOneOf(c, "=-") && scan.IsRule(text, 1):
		m.leaves[len(m.leaves)-1].kind = prose.Heading
	case isThematicBreak(text), isTarget(text), strings.HasPrefix(text, "--8<--"): // The last includes a file in MkDocs.
	case text == "///" || strings.HasPrefix(text, "/// "): // MkDocs's "/// note | Title"
		_, title, _ := strings.Cut(text, "|")
		content = leaf{Span: scan.Span{Start: l.End - len(title), End: l.End}, kind: prose.Title}
	case isDelimiterRow(text):
		open, m.columns = tableLeaf, barsIn(text)+1
		if underParagraph {
			m.leaves[len(m.leaves)-1].End = m.lastLine.Begin
			m.row(m.lastLine)
		}
	case strings.HasPrefix(text, ":::"):
		m.div(text)
		content, next = leaf{Span: m.divTitle(l), kind: prose.Title}, m.optionsEnd(l)
	case isAlert(text) && strings.Contains(text, "]"):
		content = leaf{Span: scan.Span{Start: l.Start + strings.Index(text, "]") + 1, End: l.End}, kind: prose.Title}
	case c == '[' && m.open != paragraphLeaf:
		if next = m.linkDefinition(l); next == 0 {
			return 0
		}
	default:
		end, unclosed := m.rawBlock(l)
		if unclosed {
			open = fenceLeaf
			break
		}
		if end == 0 {
			return 0
		}
		last := scan.LineAt(m.Src, end)
		content.Span, next = scan.Span{Start: l.Start, End: last.End}, last.Next
		if underParagraph && m.Src[m.lastLine.Start] == '<' { // Within HTML, indented lines may follow.
			open = paragraphLeaf
		}
	}
	m.closeTo(kept)
	m.addLeaf(content.Start, content.End, content.kind)
	m.open = open
	return next
}

// heading returns the words between the number signs.
func (m *markdown) heading(l scan.Line) scan.Span {
	l.Advance(m.Src, scan.SkipRun(m.Src, l.Start))
	if bare := l.Start + len(strings.TrimRight(l.Text(m.Src), "#")); scan.IsBlank(m.Src[bare-1]) {
		l.End = bare
	}
	return l.Span()
}

func isHeading(text string) bool {
	level := scan.SkipRun(text, 0)
	return text[0] == '#' && level <= 6 && scan.IsSpace(scan.ByteAt(text, level))
}

// isAlert tells GitHub's [!NOTE] from an image in a link.
func isAlert(text string) bool {
	return strings.HasPrefix(text, "[!") && !strings.HasPrefix(text, "[![")
}

// isTarget knows MyST's "(label)=".
func isTarget(text string) bool {
	return text[0] == '(' && strings.HasSuffix(text, ")=") && !strings.Contains(text, " ")
}

func isThematicBreak(text string) bool {
	return scan.IsOneOf(text[0], "-*_") && strings.Trim(text, text[:1]+" \t") == "" && strings.Count(text, text[:1]) >= 3
}
