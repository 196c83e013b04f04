package markup

import (
	"strings"
	"unicode/utf8"
)

// ReStructuredText is the format of Docutils and Sphinx.
var ReStructuredText = &Format{
	Name:        "rst",
	Extensions:  []string{".rst", ".rest"},
	LanguageIDs: []string{"restructuredtext", "rst"},
	parse:       parseRST,
	comment: commentSyntax{
		opener:    ".. ",
		apart:     true,
		fitsAbove: func(previous, _ string) bool { return strings.TrimSpace(previous) == "" },
	},
}

// rst reads a construct at a time. Its methods take the first line, and return where the next construct may begin.
type rst struct {
	*builder
	// overline is the rule just read, which may belong to a heading.
	overline line
}

func parseRST(b *builder) {
	r := rst{builder: b}
	for at := 0; at < len(b.src) && b.err == nil; {
		at = r.construct(lineAt(b.src, at))
	}
}

func (r *rst) construct(l line) int {
	if next := r.heading(l); next > 0 {
		return next
	}
	for n := rstMarkerLength(l.text(r.src)); n > 0; n = rstMarkerLength(l.text(r.src)) {
		l.advance(r.src, l.start+n)
	}
	switch text := l.text(r.src); {
	case l.blank():
	case text == ".." || strings.HasPrefix(text, ".. "):
		return r.explicit(l)
	case hasAnyPrefix(text, ">>> ", "__ "):
		return r.paragraphEnd(l, func(line) bool { return true }).next
	case hasAnyPrefix(text, "+--", "+==") || isSimpleTableBorder(text):
		return r.table(l)
	case isRule(text, 3):
		r.overline = l
	case fieldName(text) != "":
		return r.field(l)
	default:
		return r.paragraph(l, func(next line) bool { return next.indent == l.indent })
	}
	return l.next
}

// rstMarkerLength returns the length of the marker of an item or of a line in a line block, or 0.
func rstMarkerLength(text string) int {
	label := strings.TrimPrefix(text, "(")
	switch n := len(text) - len(label); {
	case strings.HasPrefix(text, "| "):
		return 1
	case len(label) > 2 && (isAlphanumeric(label[0]) || label[0] == '#') && isOneOf(label[1], ".)") && isBlank(label[2]):
		return n + 2
	}
	return plainBulletLength(text)
}

func (r *rst) heading(l line) int {
	if l.blank() || !isPunctuation(byteAt(r.src, skipBlanks(r.src, l.next))) || isRule(l.text(r.src), 3) {
		return 0
	}
	under := lineAt(r.src, l.next)
	rule, width := under.text(r.src), utf8.RuneCountInString(r.src[min(l.start, l.begin+under.indent):l.end])
	if under.indent > l.indent || !isRule(rule, min(width, 4)) || rule == "::" {
		return 0
	}
	lines := &ruler{char: rule[:1], ends: []int{under.end}, slack: max(0, len(rule)-width)}
	if r.overline.next == l.begin && l.begin > 0 {
		lines.ends = append(lines.ends, r.overline.end)
	}
	before := len(r.doc.Blocks)
	if r.block(l.start, l.end); len(r.doc.Blocks) > before {
		r.doc.Blocks[before].ruler = lines
	}
	return under.next
}

func (r *rst) block(start, end int) {
	r.rstText(start, end)
	r.endBlock()
}

// paragraphEnd returns the last line before a blank one or one that does not continue the paragraph.
func (r *rst) paragraphEnd(last line, continues func(line) bool) line {
	for next := lineAt(r.src, last.next); !next.blank() && continues(next); next = lineAt(r.src, last.next) {
		last = next
	}
	return last
}

func (r *rst) paragraph(l line, continues func(line) bool) int {
	last := r.paragraphEnd(l, continues)
	if !strings.HasSuffix(last.text(r.src), "::") {
		r.block(l.start, last.end)
		return last.next
	}
	r.block(l.start, last.end-1)
	return r.bodyEnd(last).next // a literal block
}

// hanging reads a paragraph that begins within a line, and whose further lines are indented.
func (r *rst) hanging(l line, from int) int {
	indent := l.indent
	l.start = from
	return r.paragraph(l, func(next line) bool { return next.indent > indent && fieldName(next.text(r.src)) == "" })
}

// bodyEnd returns the last of the lines that are indented under a line, or else that line.
func (r *rst) bodyEnd(l line) line {
	last := l
	for at := l.next; at < len(r.src); {
		next := lineAt(r.src, at)
		if at = next.next; !next.blank() {
			if next.indent <= l.indent {
				break
			}
			last = next
		}
	}
	return last
}

// fieldName returns the name in a line such as ":name: value".
func fieldName(text string) string {
	if name, value, ok := strings.Cut(strings.TrimPrefix(text, ":"), ":"); ok && text[0] == ':' && isSpace(byteAt(value, 0)) {
		return name
	}
	return ""
}

func (r *rst) field(l line) int {
	name := fieldName(l.text(r.src))
	value := l.start + len(name) + len("::")
	if l.indent == 0 && (strings.EqualFold(name, "lang") || strings.EqualFold(name, "language")) {
		r.doc.Language = languageTag(strings.TrimSpace(r.src[value:l.end]))
		return l.next
	}
	return r.hanging(l, value)
}

// explicit reads what begins with two dots: a footnote, a target, a directive or a comment.
func (r *rst) explicit(l line) int {
	start := skipBlanks(r.src[:l.end], l.start+len(".."))
	text := r.src[start:l.end]
	name, _, isDirective := strings.Cut(text, "::")
	switch {
	case strings.HasPrefix(text, "[") && strings.Contains(text, "]"):
		return r.hanging(l, start+strings.Index(text, "]")+1)
	case hasAnyPrefix(text, "_", "|"):
		return r.bodyEnd(l).next
	case isDirective && !strings.Contains(strings.TrimSpace(name), " "):
		return r.directive(l, strings.ToLower(strings.TrimSpace(name)), start+len(name)+len("::"))
	case text == "" && lineAt(r.src, l.next).blank():
		return l.next
	}
	last := r.bodyEnd(l)
	r.comment(l.start, last.end, len(".."), 0)
	// The paragraph is sought only past the last of several comments, which keeps a run of them linear.
	if first := lineAt(r.src, skipSpace(r.src, last.end)); !strings.HasPrefix(first.text(r.src), "..") {
		end := r.paragraphEnd(first, func(next line) bool { return !strings.HasPrefix(next.text(r.src), "..") }).end
		r.doc.Comments[len(r.doc.Comments)-1].Next = span{Start: first.start, End: end}
	}
	return last.next
}

// directive reads a directive's head. The body of one that is not known to hold prose is passed over.
func (r *rst) directive(l line, name string, argument int) int {
	next := l.next
	if isAdmonition(name) {
		next = r.hanging(l, argument)
	} else if !hasProseBody(name) {
		return r.bodyEnd(l).next
	}
	for option := lineAt(r.src, next); option.indent > l.indent && fieldName(option.text(r.src)) != ""; option = lineAt(r.src, next) {
		if fieldName(option.text(r.src)) == "alt" {
			next = r.field(option)
		} else {
			next = r.bodyEnd(option).next
		}
	}
	return next
}

// isAdmonition reports whether both the argument and the body of a directive are prose.
func isAdmonition(directive string) bool {
	switch directive {
	case "note", "warning", "tip", "hint", "important", "caution", "danger", "error", "attention", "seealso", "todo",
		"admonition", "topic", "sidebar", "rubric", "table", "list-table", "dropdown", "card", "grid-item-card", "tab", "tab-item":
		return true
	}
	return false
}

func hasProseBody(directive string) bool {
	switch directive {
	case "figure", "image", "container", "only", "class", "rst-class", "compound", "epigraph", "highlights", "pull-quote",
		"glossary", "hlist", "tabs", "tab-set", "grid", "grid-item", "versionadded", "versionchanged", "deprecated",
		"option", "envvar", "describe", "function", "method", "attribute":
		return true
	}
	return hasAnyPrefix(directive, "py:", "c:", "cpp:", "js:", "http:")
}
