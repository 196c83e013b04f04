// Package markdown reads Markdown and MDX.
package markdown

import (
	"cmp"
	"strings"

	"svlint/checker/markup/element"
	"svlint/checker/markup/format"
	"svlint/checker/markup/frontmatter"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// Format is CommonMark with the additions of GitHub, MkDocs, Docusaurus, Hugo and Jekyll.
var Format = &format.Format{
	Name:        "markdown",
	Extensions:  []string{".md", ".markdown", ".mdown", ".mkd", ".qmd", ".rmd"},
	LanguageIDs: []string{"markdown", "quarto", "rmd"},
	Read:        func(r *scan.Reader) { read(r, false) },
	Escapes:     escapes,
}

// MDX is Markdown with JSX and JavaScript, and without indented code.
var MDX = &format.Format{
	Name:        "mdx",
	Extensions:  []string{".mdx"},
	LanguageIDs: []string{"mdx", "markdown.mdx"},
	Read:        func(r *scan.Reader) { read(r, true) },
	Escapes:     escapes,
}

var escapes = scan.Backslashed("\\`*_~[]<&{$|")

// markdown finds the paragraphs, headings and cells of a document, a line at a time.
type markdown struct {
	element.Reader
	mdx        bool
	containers []container
	open       leafKind
	fence      fence
	mystFences []int     // the lengths of those that are open
	lastLine   scan.Line // of the open paragraph
	columns    int       // of the open table
	// underMarkup is set below a line that another dialect would take for the start of a paragraph.
	underMarkup bool
	// divs holds, for each open fence of colons, the language within.
	divs   []string
	leaves []leaf
	labels map[string]bool // of link definitions
}

// A leaf is a stretch of inline text.
type leaf struct {
	scan.Span
	kind     prose.Kind
	quoted   bool
	language string
}

type leafKind uint8

const (
	noLeaf leafKind = iota
	paragraphLeaf
	tableLeaf
	fenceLeaf
	scriptLeaf // MDX's import and export
)

// A link may be defined below its use, so the leaves' text is read when all lines have been.
func read(r *scan.Reader, mdx bool) {
	m := markdown{Reader: element.Reader{Reader: r}, mdx: mdx, labels: map[string]bool{}}
	for at := frontmatter.Read(r); at < len(r.Src) && r.OK(); r.Count() {
		l := scan.LineAt(r.Src, at)
		at, m.underMarkup = m.line(l), !l.Blank() && scan.IsOneOf(r.Src[l.Start], ":[$!?=")
	}
	m.abandonFence(len(r.Src))
	text, outside, done := inline{markdown: &m}, r.Setting, 0
	for _, leaf := range m.leaves {
		if done >= leaf.End || !r.OK() {
			continue
		}
		r.Setting = m.NewParagraph(leaf.Start, outside)
		r.Language = cmp.Or(leaf.language, r.Language)
		r.Kind, r.Cautious = cmp.Or(leaf.kind, r.Kind), r.Cautious || leaf.quoted
		if m.inRunningText() && !scan.IsOneOf(r.Src[leaf.Start], "<{") {
			r.DetectData(leaf.Start, leaf.End)
		}
		done = text.read(max(done, leaf.Start), leaf.End)
		m.slotAfter(scan.TrimEnd(r.Src, leaf.Start, done))
		r.EndBlock()
	}
}

func (m *markdown) inRunningText() bool { return m.Kind == prose.Paragraph || m.Kind == prose.ListItem }

func (m *markdown) addLeaf(start, end int, kind prose.Kind) {
	if c := m.innermost(); start < end {
		m.leaves = append(m.leaves, leaf{scan.Span{Start: start, End: end}, cmp.Or(kind, c.kind), c.quoted, m.divLanguage()})
	}
}

// line reads a line and returns where the next one to read begins.
func (m *markdown) line(l scan.Line) int {
	margin, kept := m.continueContainers(&l)
	if m.open == fenceLeaf && kept == len(m.containers) {
		if !m.isCode(l, margin) {
			m.fenced(l)
		}
		return l.Next
	}
	m.abandonFence(l.Begin)
	if l.Blank() || m.open != paragraphLeaf && kept < len(m.containers) {
		m.closeTo(kept)
	}
	for !l.Blank() && m.open != scriptLeaf && !m.isCode(l, margin) && m.OK() {
		if next := m.leafBlock(l, kept); next > 0 {
			return next
		}
		if !m.openContainer(&l, &margin, kept) {
			break
		}
		kept = len(m.containers)
	}
	switch {
	case l.Blank() || m.open == scriptLeaf:
	case m.open == paragraphLeaf:
		m.leaves[len(m.leaves)-1].End, m.lastLine = l.End, l
	case m.isCode(l, margin):
		m.open = noLeaf
	case m.open == tableLeaf:
		m.row(l)
	default:
		if !m.underMarkup {
			m.slotAbove(l)
		}
		m.addLeaf(l.Start, l.End, prose.Paragraph)
		m.open, m.lastLine = paragraphLeaf, l
	}
	return l.Next
}

func (m *markdown) isCode(l scan.Line, margin int) bool { return l.Indent-margin >= 4 && !m.mdx }

// leafBlock reads a line that is no paragraph's and opens no container, and returns where to read on, or else 0.
func (m *markdown) leafBlock(l scan.Line, kept int) int {
	text, next, open := l.Text(m.Src), l.Next, noLeaf
	underParagraph := m.open == paragraphLeaf && kept == len(m.containers)
	var content leaf
	switch c := text[0]; {
	case m.mdx && m.open == noLeaf && l.Indent == 0 && scan.HasAnyPrefix(text, "import ", "export "):
		open = scriptLeaf
	case !scan.IsPunctuation(c):
		return 0
	case c == '`' && m.mystFence(text):
	case m.openFence(l):
		open = fenceLeaf
	case c == '#' && scan.SkipRun(text, 0) <= 6 && scan.IsSpace(scan.ByteAt(text, scan.SkipRun(text, 0))):
		m.closeTo(kept)
		m.slotAbove(l)
		content = leaf{Span: m.heading(l), kind: prose.Heading}
	case underParagraph && scan.IsOneOf(c, "=-") && scan.IsRule(text, 1):
		m.leaves[len(m.leaves)-1].kind = prose.Heading
	case isThematicBreak(text):
	case isDelimiterRow(text):
		if open, m.columns = tableLeaf, barsIn(text)+1; underParagraph {
			m.leaves[len(m.leaves)-1].End = m.lastLine.Begin
			m.row(m.lastLine)
		}
	case strings.HasPrefix(text, ":::"):
		m.div(text)
		name := scan.SkipWhile(text, scan.SkipBlanks(text, scan.SkipRun(text, 0)), scan.IsNameByte)
		content = leaf{Span: scan.Span{Start: l.Start + name, End: l.End}, kind: prose.Title}
	case strings.HasPrefix(text, "[!") && strings.Contains(text, "]") && !strings.HasPrefix(text, "[!["):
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

func (m *markdown) heading(l scan.Line) scan.Span {
	l.Advance(m.Src, scan.SkipRun(m.Src, l.Start))
	if bare := l.Start + len(strings.TrimRight(l.Text(m.Src), "#")); scan.IsBlank(m.Src[bare-1]) {
		l.End = bare
	}
	return l.Span()
}

func isThematicBreak(text string) bool {
	return scan.IsOneOf(text[0], "-*_") && strings.Trim(text, text[:1]+" \t") == "" && strings.Count(text, text[:1]) >= 3
}
