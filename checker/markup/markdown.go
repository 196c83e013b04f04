package markup

import "strings"

// Markdown is CommonMark with the additions of GitHub, MkDocs, Docusaurus, Hugo and Jekyll.
var Markdown = &Format{
	Name:        "markdown",
	Extensions:  []string{".md", ".markdown", ".mdown", ".mkd", ".qmd", ".rmd"},
	LanguageIDs: []string{"markdown", "quarto", "rmd"},
	parse:       func(b *builder) { parseMarkdown(b, false) },
	comment:     htmlComment,
}

// MDX is Markdown with JSX and JavaScript, and without indented code.
var MDX = &Format{
	Name:        "mdx",
	Extensions:  []string{".mdx"},
	LanguageIDs: []string{"mdx", "markdown.mdx"},
	parse:       func(b *builder) { parseMarkdown(b, true) },
	comment:     commentSyntax{opener: "{/* ", closer: " */}", trailing: true},
}

// markdown finds the paragraphs, headings and cells of a document, a line at a time.
type markdown struct {
	*builder
	mdx bool
	// containers are the open quotations and items: how far each indents its content, or quotation.
	containers []int
	open       leafKind
	fence      string
	mystFences []int // the lengths of those that are open
	lastLine   line  // of the open paragraph
	leaves     []span
	labels     map[string]bool // of link definitions
}

const quotation = -1

type leafKind uint8

const (
	noLeaf leafKind = iota
	paragraphLeaf
	tableLeaf
	fenceLeaf
	scriptLeaf // MDX's import and export
)

// A link may be defined below its use, so the leaves' text is read when all lines have been.
func parseMarkdown(b *builder, mdx bool) {
	m := markdown{builder: b, mdx: mdx, labels: map[string]bool{}}
	for at := b.frontMatter(); at < len(b.src) && b.err == nil; b.count() {
		at = m.line(lineAt(b.src, at))
	}
	text, done := inline{markdown: &m}, 0
	for _, leaf := range m.leaves {
		if done < leaf.End && b.err == nil {
			done = text.read(max(done, leaf.Start), leaf.End)
			b.endBlock()
		}
	}
}

// line reads a line and returns where the next one to read begins.
func (m *markdown) line(l line) int {
	margin, kept := m.continueContainers(&l)
	if m.open == fenceLeaf && kept == len(m.containers) {
		if text := l.text(m.src); strings.HasPrefix(text, m.fence) && isRule(text, 3) && !m.isCode(l, margin) {
			m.open = noLeaf
		}
		return l.next
	}
	if l.blank() || m.open != paragraphLeaf && kept < len(m.containers) {
		m.closeTo(kept)
	}
	for !l.blank() && m.open != scriptLeaf && !m.isCode(l, margin) && m.err == nil {
		if next := m.leafBlock(l, kept); next > 0 {
			return next
		}
		if !m.openContainer(&l, &margin, kept) {
			break
		}
		kept = len(m.containers)
	}
	switch {
	case l.blank() || m.open == scriptLeaf:
	case m.open == paragraphLeaf:
		m.leaves[len(m.leaves)-1].End, m.lastLine = l.end, l
	case m.isCode(l, margin):
		m.open = noLeaf
	case m.open == tableLeaf:
		m.row(l)
	default:
		m.leaves = append(m.leaves, span{Start: l.start, End: l.end})
		m.open, m.lastLine = paragraphLeaf, l
	}
	return l.next
}

func (m *markdown) isCode(l line, margin int) bool { return l.indent-margin >= 4 && !m.mdx }

// continueContainers passes over the marks of the containers that the line stays within. It returns
// the column where their content begins, and their number.
func (m *markdown) continueContainers(l *line) (margin, kept int) {
	for _, indent := range m.containers {
		switch {
		case indent == quotation && !l.blank() && m.src[l.start] == '>' && !m.isCode(*l, margin):
			margin = m.passQuoteMark(l)
		case indent != quotation && (l.blank() || l.indent-margin >= indent):
			margin += indent
		default:
			return margin, kept
		}
		kept++
	}
	return margin, kept
}

func (m *markdown) passQuoteMark(l *line) (margin int) {
	margin = l.indent + len("> ")
	l.advance(m.src, l.start+1)
	return min(margin, l.indent)
}

func (m *markdown) closeTo(kept int) { m.containers, m.open = m.containers[:kept], noLeaf }

// openContainer opens the quotation, item, footnote or admonition that the line begins, if any.
func (m *markdown) openContainer(l *line, margin *int, kept int) bool {
	text, indent := l.text(m.src), 4
	marker := bulletLength(text)
	if m.open == paragraphLeaf && kept == len(m.containers) && (marker == len(text) || isDigit(text[0]) && text[:max(marker-1, 0)] != "1") {
		marker = 0 // A wrapped line may begin with a year.
	}
	if hasAnyPrefix(text, ": ", ":\t") {
		marker = 1
	}
	switch {
	case text[0] == '>':
		indent, *margin = quotation, m.passQuoteMark(l)
	case marker > 0:
		content := l.indent + marker + 1
		if l.advance(m.src, l.start+marker); !l.blank() && !m.isCode(*l, content) {
			content = l.indent
		}
		indent, *margin = content-*margin, content
		if hasAnyPrefix(l.text(m.src), "[ ] ", "[x] ", "[X] ") {
			l.start += len("[ ] ")
		}
	case strings.HasPrefix(text, "[^") && definedLabel(text) != "":
		l.advance(m.src, l.start+len(definedLabel(text))+len("[]:"))
		*margin = l.indent
	case hasAnyPrefix(text, "!!! ", "??? ", "???+ ", `=== "`):
		if _, title, ok := strings.Cut(text, `"`); ok {
			m.leaves = append(m.leaves, span{Start: l.end - len(title), End: l.end - len(title) + len(strings.TrimSuffix(title, `"`))})
		}
		l.start = l.end
	default:
		return false
	}
	m.closeTo(kept)
	m.containers = append(m.containers, indent)
	return m.allows(len(m.containers), l.begin)
}

// leafBlock reads a line that is no paragraph's and opens no container, and returns where to read on, or else 0.
func (m *markdown) leafBlock(l line, kept int) int {
	text, next, open := l.text(m.src), l.next, noLeaf
	underParagraph := m.open == paragraphLeaf && kept == len(m.containers)
	switch c := text[0]; {
	case m.mdx && m.open == noLeaf && l.indent == 0 && hasAnyPrefix(text, "import ", "export "):
		open = scriptLeaf
	case !isPunctuation(c):
		return 0
	case c == '`' && m.mystFence(text):
	case hasAnyPrefix(text, "~~~") || hasAnyPrefix(text, "```") && !strings.Contains(text[skipRun(text, 0):], "`"):
		open, m.fence = fenceLeaf, text[:skipRun(text, 0)]
	case c == '#' && skipRun(text, 0) <= 6 && isSpace(byteAt(text, skipRun(text, 0))):
		m.heading(l)
	case underParagraph && isOneOf(c, "=-") && isRule(text, 1), isThematicBreak(text):
	case isDelimiterRow(text):
		if open = tableLeaf; underParagraph {
			m.leaves[len(m.leaves)-1].End = m.lastLine.begin
			m.row(m.lastLine)
		}
	case strings.HasPrefix(text, ":::"):
		name := skipWhile(text, skipBlanks(text, skipRun(text, 0)), isNameByte)
		m.leaves = append(m.leaves, span{Start: l.start + name, End: l.end})
	case strings.HasPrefix(text, "[!") && strings.Contains(text, "]") && !strings.HasPrefix(text, "[!["):
		m.leaves = append(m.leaves, span{Start: l.start + strings.Index(text, "]") + 1, End: l.end})
	case c == '[' && m.open != paragraphLeaf && m.linkDefinition(l):
	case m.rawBlockEnd(l) > 0:
		last := lineAt(m.src, m.rawBlockEnd(l))
		m.leaves, next = append(m.leaves, span{Start: l.start, End: last.end}), last.next
		if underParagraph && m.src[m.lastLine.start] == '<' { // Within HTML, indented lines may follow.
			open = paragraphLeaf
		}
	default:
		return 0
	}
	m.closeTo(kept)
	m.open = open
	return next
}

// mystFence reads the fences around an admonition in MyST, which unlike other fences hold prose.
func (m *markdown) mystFence(text string) bool {
	ticks := skipRun(text, 0)
	if n := len(m.mystFences); n > 0 && ticks == len(text) && ticks >= m.mystFences[n-1] {
		m.mystFences = m.mystFences[:n-1]
		return true
	}
	name, _, closed := strings.Cut(text[ticks:], "}")
	if ticks < 3 || !closed || !strings.HasPrefix(name, "{") || !isAdmonition(name[1:]) {
		return false
	}
	m.mystFences = append(m.mystFences, ticks)
	return true
}

func (m *markdown) heading(l line) {
	l.advance(m.src, skipRun(m.src, l.start))
	if bare := l.start + len(strings.TrimRight(l.text(m.src), "#")); isBlank(m.src[bare-1]) {
		l.end = bare
	}
	m.leaves = append(m.leaves, span{Start: l.start, End: l.end})
}

// rawBlockEnd returns the end of the comment, maths or script that a line begins, whose lines are not Markdown, or 0.
func (m *markdown) rawBlockEnd(l line) int {
	switch text := l.text(m.src); {
	case strings.HasPrefix(text, "<!--"):
		return m.find("-->", l.start+len("<!"), len(m.src))
	case text == "$$":
		return m.find("$$", l.end, len(m.src))
	case text[0] == '<':
		if t := tagNameAt(m.src, l.start); !t.closing && roleOf(t.name) == rawElement {
			t.End = t.attributes
			return m.rawEnd(t)
		}
	}
	return 0
}

func isThematicBreak(text string) bool {
	return isOneOf(text[0], "-*_") && strings.Trim(text, text[:1]+" \t") == "" && strings.Count(text, text[:1]) >= 3
}

func isDelimiterRow(text string) bool {
	return strings.Trim(text, "|:- \t") == "" && strings.Contains(text, "|") && strings.Contains(text, "-")
}

var cellStops = bytesOf("|\\{`")

// row makes a leaf of each cell. A bar in code or a template's tag parts no cells, whatever GitHub makes of it.
func (m *markdown) row(l line) {
	src, start := m.src[:l.end], l.start
	for at := cellStops.next(src, start); at < l.end && m.err == nil; at = cellStops.next(src, at) {
		m.count()
		switch src[at] {
		case '\\':
			at += 2
		case '{':
			at = max(at+1, m.templateEnd(at, l.end))
		case '`':
			at = max(at+1, m.find("`", at+1, l.end))
		default:
			if start < at {
				m.leaves = append(m.leaves, span{Start: start, End: at})
			}
			at++
			start = at
		}
	}
	if start < l.end {
		m.leaves = append(m.leaves, span{Start: start, End: l.end})
	}
}

// definedLabel returns the label of a line that begins "[label]:".
func definedLabel(text string) string {
	if end := strings.IndexByte(text, ']'); end > 0 && byteAt(text, end+1) == ':' {
		return text[1:end]
	}
	return ""
}

// linkDefinition reads a line such as `[label]: address "title"`, which also serves as a comment: `[//]: # (text)`.
func (m *markdown) linkDefinition(l line) bool {
	text := l.text(m.src)
	label := definedLabel(text)
	if label == "" || label[0] == '^' {
		return false
	}
	address := skipBlanks(text, len(label)+len("[]:"))
	title := skipBlanks(text, skipWhile(text, address, func(c byte) bool { return !isBlank(c) }))
	if title < len(text) && !isOneOf(text[title], `"'(`) && !isOneOf(text[address], "<{") {
		return false
	}
	if m.labels[normalLabel(label)] = true; hasAnyPrefix(text[address:], "# ", "<> ") {
		m.comment(l.start, l.end, title+1, 1)
	}
	return true
}

func normalLabel(label string) string {
	return strings.ToLower(strings.Join(strings.Fields(label), " "))
}
