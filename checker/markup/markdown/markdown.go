// Package markdown reads Markdown and MDX.
package markdown

import (
	"cmp"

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

// A link may be defined below its use, so the leaves' text is read when all lines have been.
func read(r *scan.Reader, mdx bool) {
	m := markdown{Reader: element.Reader{Reader: r}, mdx: mdx, labels: map[string]bool{}}
	m.findLeaves(frontmatter.Read(r))
	m.readLeaves()
}

func (m *markdown) findLeaves(at int) {
	for ; at < len(m.Src) && m.OK(); m.Count() {
		l := scan.LineAt(m.Src, at)
		at = m.line(l)
		m.underMarkup = !l.Blank() && scan.IsOneOf(m.Src[l.Start], ":[$!?=")
	}
	m.abandonFence(len(m.Src))
}

func (m *markdown) readLeaves() {
	text, outside, done := inline{markdown: m}, m.Setting, 0
	for _, leaf := range m.leaves {
		if done >= leaf.End || !m.OK() {
			continue
		}
		m.Setting = m.NewParagraph(leaf.Start, outside)
		m.Language = cmp.Or(leaf.language, m.Language)
		m.Kind, m.Cautious = cmp.Or(leaf.kind, m.Kind), m.Cautious || leaf.quoted
		if m.Kind.IsRunningText() && !scan.IsOneOf(m.Src[leaf.Start], "<{") {
			m.DetectData(leaf.Start, leaf.End)
		}
		done = text.read(max(done, leaf.Start), leaf.End)
		m.slotAfter(scan.TrimEnd(m.Src, leaf.Start, done))
		m.EndBlock()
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
