// Package rst reads reStructuredText.
package rst

import (
	"cmp"
	"strings"

	"svlint/checker/markup/format"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// Format is that of Docutils and Sphinx.
var Format = &format.Format{
	Name:        "rst",
	Extensions:  []string{".rst", ".rest"},
	LanguageIDs: []string{"restructuredtext", "rst"},
	Read:        read,
	Escapes:     scan.Backslashed("\\*`|_"),
	Encoding:    encoding,
}

// encoding finds the "coding: NAME" that Docutils looks for on the first two lines.
func encoding(head string) string {
	second := scan.LineAt(head, scan.LineAt(head, 0).Next)
	if !strings.Contains(head[:second.End], "..") {
		return ""
	}
	return scan.EncodingAfter(head[:second.End], "coding")
}

// rst reads a construct at a time. Its methods take the first line, and return where the next construct may begin.
type rst struct {
	*scan.Reader
	// overline is the rule just read, which may belong to a heading.
	overline scan.Line
	// label is the first of the targets that name the next construct, and labelled tells that there is one.
	label    scan.Line
	labelled bool
	// bodies are the open ones, with the document's own first.
	bodies []body
	// announced is the body that the last construct has if indented lines follow. Any other is a block quotation.
	announced *body
}

// A body is lines with one indentation, and what they make of their paragraphs.
type body struct {
	indent int
	kind   prose.Kind
	quoted bool
}

func read(reader *scan.Reader) {
	r := rst{Reader: reader, bodies: []body{{}}}
	for at := 0; at < len(r.Src) && r.OK(); {
		l, before := scan.LineAt(r.Src, at), r.Blocks()
		at = l.Next
		if !l.Blank() {
			at = r.construct(l)
			r.noteLabel(l)
		}
		if r.Blocks() > before {
			r.Cover(l.Start, scan.TrimEnd(r.Src, l.Start, at))
		}
	}
}

func (r *rst) noteLabel(l scan.Line) {
	switch text := l.Text(r.Src); {
	case !scan.HasAnyPrefix(text, ".. _", ".. index::"):
		r.labelled = r.labelled && l == r.overline
	case !r.labelled:
		r.label, r.labelled = l, true
	}
}

// enter finds the body that a line belongs to, and takes its setting.
func (r *rst) enter(indent int) {
	for r.bodies[len(r.bodies)-1].indent > indent {
		r.bodies, r.announced = r.bodies[:len(r.bodies)-1], nil
	}
	b := r.bodies[len(r.bodies)-1]
	if indent > b.indent {
		announced := cmp.Or(r.announced, &body{quoted: true})
		b = body{indent, announced.kind, announced.quoted || b.quoted}
		r.Count()
		r.bodies = append(r.bodies, b)
	}
	r.Kind, r.Cautious, r.announced = b.kind, b.quoted, nil
}

func (r *rst) construct(l scan.Line) int {
	if r.isOverlined(l) {
		r.enter(r.overline.Indent) // Between two rules a heading may be inset.
	} else {
		r.enter(l.Indent)
	}
	if next := r.heading(l); next > 0 {
		return next
	}
	for n := r.markerLength(l); n > 0 && r.OK(); n = r.markerLength(l) {
		l.Advance(r.Src, l.Start+n)
		r.announced = (&body{kind: prose.ListItem})
		if !l.Blank() {
			r.enter(l.Indent)
		}
	}
	switch text := l.Text(r.Src); {
	case l.Blank() || text == "|":
	case strings.HasPrefix(text, "| "): // a line of a line block
		return r.hanging(l, l.Start+1)
	case text == ".." || strings.HasPrefix(text, ".. "):
		return r.explicit(l)
	case scan.HasAnyPrefix(text, ">>> ", "__ "):
		return r.paragraphEnd(l, func(scan.Line) bool { return true }).Next
	case scan.HasAnyPrefix(text, "+--", "+==") || isSimpleTableBorder(text):
		r.slotAbove(l)
		return r.table(l)
	case scan.IsRule(text, 3):
		r.overline = l
	case scan.FieldName(text) != "":
		return r.field(l)
	default:
		if r.isTerm(l) {
			r.Kind, r.announced = prose.Term, &body{kind: prose.ListItem}
		}
		r.slotAbove(l)
		return r.paragraph(l, func(next scan.Line) bool { return next.Indent == l.Indent })
	}
	return l.Next
}

// slotAbove notes where a construct begins, even if that is after an item's marker. A comment would part a list
// of terms or options, unmake a caption, and take an attribution from its quotation or a label from its heading.
func (r *rst) slotAbove(l scan.Line) {
	if !r.FindsSlots || r.Kind == prose.Term || r.Kind == prose.Caption || r.Kind != prose.Heading && scan.HasAnyPrefix(l.Text(r.Src), "-", "—") {
		return
	}
	if r.labelled {
		l = r.label
	}
	r.CommentSlot(l.Start, ".. %s\n\n")
}

func (r *rst) block(start, end int) {
	readText(r.Reader, start, end)
	r.EndBlock()
}

// paragraphEnd returns the last line before a blank one or one that does not continue the paragraph.
func (r *rst) paragraphEnd(last scan.Line, continues func(scan.Line) bool) scan.Line {
	for next := scan.LineAt(r.Src, last.Next); !next.Blank() && continues(next); next = scan.LineAt(r.Src, last.Next) {
		last = next
	}
	return last
}

func (r *rst) paragraph(l scan.Line, continues func(scan.Line) bool) int {
	last := r.paragraphEnd(l, continues)
	if r.Kind.IsRunningText() {
		r.DetectData(l.Start, last.End)
	}
	if !strings.HasSuffix(last.Text(r.Src), "::") {
		r.block(l.Start, last.End)
		return last.Next
	}
	end := last.End - len(":")
	if scan.IsSpace(scan.ByteAt(r.Src, end-2)) { // After a space, neither colon is shown.
		end--
	}
	r.block(l.Start, end)
	return r.literalEnd(last).Next
}

// literalEnd returns the last line of the literal block after a paragraph, or else the paragraph's last.
func (r *rst) literalEnd(last scan.Line) scan.Line {
	first := scan.LineAt(r.Src, last.Next)
	for first.Blank() && first.Next < len(r.Src) {
		first = scan.LineAt(r.Src, first.Next)
	}
	switch {
	case first.Blank():
	case first.Indent == last.Indent && scan.IsPunctuation(r.Src[first.Start]) && r.Src[first.Start] != '.':
		return r.paragraphEnd(first, func(next scan.Line) bool { return r.Src[next.Start] == r.Src[first.Start] })
	case first.Indent > last.Indent && r.announced != nil:
		// The paragraph began within a line, so only later lines show the indentation of its body.
		last.Indent = first.Indent - 1
	}
	return r.bodyEnd(last)
}

// hanging reads a paragraph that begins within a line, and whose further lines are indented.
func (r *rst) hanging(l scan.Line, from int) int {
	indent := l.Indent
	l.Start, r.announced = from, cmp.Or(r.announced, &body{})
	return r.paragraph(l, func(next scan.Line) bool { return next.Indent > indent && scan.FieldName(next.Text(r.Src)) == "" })
}

// bodyEnd returns the last of the lines that are indented under a line, or else that line.
func (r *rst) bodyEnd(l scan.Line) scan.Line {
	last := l
	for at := l.Next; at < len(r.Src); {
		next := scan.LineAt(r.Src, at)
		at = next.Next
		if !next.Blank() {
			if next.Indent <= l.Indent {
				break
			}
			last = next
		}
	}
	return last
}

func (r *rst) field(l scan.Line) int {
	name := scan.FieldName(l.Text(r.Src))
	value := l.Start + len(name) + len("::")
	if l.Indent == 0 && (strings.EqualFold(name, "lang") || strings.EqualFold(name, "language")) {
		r.DeclareLanguage(strings.TrimSpace(r.Src[value:l.End]))
		return l.Next
	}
	if kind, _, _ := strings.Cut(name, " "); kind == "type" || kind == "rtype" || kind == "vartype" { // Sphinx's names of types
		return r.bodyEnd(l).Next
	}
	return r.hanging(l, value)
}
