// Package typst reads Typst. Its markup is prose wherever it stands, also as content within code. Strings are not.
package typst

import (
	"strings"

	"svlint/checker/markup/format"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
	"svlint/checker/source"
)

// Format is a Typst document.
var Format = &format.Format{
	Name:        "typst",
	Extensions:  []string{".typ"},
	LanguageIDs: []string{"typst"},
	Read:        read,
	Escapes:     scan.Backslashed("\\#$*_`<@[]~/"),
	Lenient:     true,
}

const commentForm = "// %s\n"

type typst struct {
	*scan.Reader
	// declared is the language that the last lang: in code named.
	declared string
}

// A body is the document, or the markup between a pair of brackets.
type body struct {
	kind prose.Kind
	// brackets counts those that are open and only text.
	brackets int
	// item is the indentation of the list item being read, or -1.
	item      int
	inHeading bool
	inTerm    bool
}

func read(r *scan.Reader) {
	t := typst{Reader: r}
	for at := 0; at < len(r.Src) && r.OK(); at++ {
		at = t.markup(at, true)
	}
}

var stops = scan.BytesOf("\n\r\\/*_`$#<@[]~-:")

// markup reads up to the bracket that closes a body, and returns its offset. Only a body that is
// a block of its own can begin with a heading or an item.
func (t *typst) markup(at int, isBlock bool) int {
	b := body{kind: t.Kind, item: -1}
	if isBlock {
		at = t.lineStart(&b, at, scan.SkipBlanks(t.Src, at))
	}
	for at < len(t.Src) && t.OK() {
		stop := stops.Next(t.Src, at)
		c := scan.ByteAt(t.Src, stop)
		if scan.IsNewline(c) {
			end := scan.TrimEnd(t.Src, at, stop)
			t.Prose(at, end)
			at = t.lineEnd(&b, end)
			continue
		}
		end := stop
		if strings.HasPrefix(t.Src[stop:], "//") { // The space before a comment would double the one after.
			end = scan.TrimEnd(t.Src, at, stop)
		}
		t.Prose(at, end)
		if c == ']' && b.brackets == 0 {
			at = stop
			break
		}
		if at = t.mark(&b, stop); at == 0 {
			t.Prose(stop, stop+1)
			at = stop + 1
		}
	}
	if t.Kind != b.kind {
		t.endBlock(&b)
	}
	return at
}

func (t *typst) endBlock(b *body) {
	t.EndBlock()
	t.Kind, b.item, b.inHeading, b.inTerm = b.kind, -1, false, false
}

// lineEnd joins the next line to the block or ends it, and returns where that line's text begins.
func (t *typst) lineEnd(b *body, end int) int {
	_, next := source.LineEnd(t.Src, end)
	text := scan.SkipBlanks(t.Src, next)
	if b.inHeading || t.endsBlock(b, next, text) {
		t.endBlock(b)
	} else if t.AfterText() {
		// Were the lines joined, a comment could swallow the second.
		t.FixedSpace(end, text)
	}
	t.CommentSlot(text, commentForm)
	return t.lineStart(b, next, text)
}

// endsBlock reports whether a line is blank, has a marker, or is indented too little for the item. A comment may stand anywhere.
func (t *typst) endsBlock(b *body, begin, text int) bool {
	leavesItem := text-begin <= b.item && !strings.HasPrefix(t.Src[text:], "//")
	return scan.EndsLine(t.Src, text) || leavesItem || markerLength(t.Src[text:]) > 0
}

// lineStart passes over lines of comment, reads the marker of a heading or an item, and returns where the text begins.
func (t *typst) lineStart(b *body, begin, at int) int {
	if begin == 0 {
		t.CommentSlot(at, commentForm)
	}
	for strings.HasPrefix(t.Src[at:], "//") && t.OK() {
		_, begin = source.LineEnd(t.Src, t.comment(at))
		at = scan.SkipBlanks(t.Src, begin)
		if t.endsBlock(b, begin, at) {
			t.endBlock(b)
		}
		t.CommentSlot(at, commentForm)
	}
	n := markerLength(t.Src[at:])
	switch {
	case n == 0:
	case t.Src[at] == '=':
		t.Kind, b.inHeading = prose.Heading, true
	case t.Src[at] == '/':
		t.Kind, b.item, b.inTerm = prose.Term, at-begin, true
	default:
		t.Kind, b.item = prose.ListItem, at-begin
	}
	return at + n
}

// markerLength returns the length of the "==", "-", "+", "1." or "/" that begins a line, or 0.
func markerLength(line string) (n int) {
	switch c := scan.ByteAt(line, 0); {
	case c == '=':
		n = scan.SkipRun(line, 0)
	case c == '-' || c == '+' || c == '/':
		n = 1
	case scan.IsDigit(c):
		n = scan.SkipWhile(line, 0, scan.IsDigit) + 1
		if scan.ByteAt(line, n-1) != '.' {
			return 0
		}
	}
	if !scan.IsSpace(scan.ByteAt(line, n)) {
		return 0
	}
	return n
}
