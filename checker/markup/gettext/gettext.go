// Package gettext reads catalogues of translations. Only the translations are prose.
package gettext

import (
	"strings"

	"svlint/checker/language"
	"svlint/checker/markup/element"
	"svlint/checker/markup/format"
	"svlint/checker/markup/message"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
	"svlint/checker/source"
)

// Format is a PO file.
var Format = &format.Format{
	Name:        "po",
	Extensions:  []string{".po"},
	LanguageIDs: []string{"po", "gettext"},
	Read:        read,
	Escapes:     scan.Backslashed(`"\`),
	Encoding:    encoding,
}

func encoding(head string) string {
	_, field, _ := strings.Cut(head, "content-type:")
	field, _, _ = strings.Cut(field, `\n`)
	if name := scan.EncodingAfter(field, "charset"); name != "charset" { // A template's placeholder.
		return name
	}
	return ""
}

// A catalogue reads a message in two steps: first its strings are joined and unescaped, and then the result is
// read for placeholders and tags, which may run from one string into the next.
type catalogue struct {
	message.Reader
	keyword string // of the strings being joined
	entry   entry
}

// An entry is what is known of the one being read.
type entry struct {
	// Span holds its translations.
	scan.Span
	original   string
	hasContext bool
	// kind and isCode come from its comments.
	kind   prose.Kind
	isCode bool
}

func read(r *scan.Reader) {
	c := catalogue{Reader: message.Reader{Reader: r}, entry: entry{kind: prose.InterfaceString}}
	for at := scan.SkipSpace(r.Src, 0); at < len(r.Src) && r.OK(); at = scan.SkipSpace(r.Src, at) {
		switch r.Src[at] {
		case '"':
			at = c.join(at + 1)
		case '#':
			at = c.comment(at)
		default:
			end := scan.SkipWhile(r.Src, at+1, func(c byte) bool { return c > ' ' && c != '"' })
			c.begin(r.Src[at:scan.SkipWhile(r.Src, at, scan.IsNameByte)], at)
			at = end
		}
	}
	c.begin("", len(r.Src))
}

func (c *catalogue) comment(at int) int {
	end, _ := source.LineEnd(c.Src, at)
	c.begin("", at)
	switch text := c.Src[at:end]; {
	case strings.HasPrefix(text, "#. "):
		c.entry.describe(strings.TrimSpace(text[len("#. "):]))
	case !scan.IsOneOf(scan.ByteAt(text, 1), ".:,|~"):
		c.Comment(at, end, 1, 0)
	}
	return end
}

// describe takes what itstool and po4a say about the part of a document that a message comes from.
func (e *entry) describe(comment string) {
	if path, ok := strings.CutPrefix(comment, "(itstool) path: "); ok {
		name := path[strings.LastIndexByte(path, '/')+1:]
		e.isCode, e.kind = element.HoldsCode(name), prose.Paragraph
		if name == "title" {
			e.kind = prose.Title
		}
	} else if part, ok := strings.CutPrefix(comment, "type: "); ok {
		e.isCode = scan.HasAnyPrefix(part, "delimited block -", "delimited block .", "Fenced code block", "verbatim")
		e.kind = prose.Paragraph
		if scan.HasAnyPrefix(part, "Title", "SH", "SS", "=head") {
			e.kind = prose.Heading
		}
	}
}

var stringStops = scan.BytesOf("\\\"\n\r")

// join adds the content of one quoted string, and returns its end.
func (c *catalogue) join(at int) int {
	for c.OK() {
		stop := stringStops.Next(c.Src, at)
		switch next := scan.ByteAt(c.Src, at+1); {
		case stop > at:
			c.Quoted(at, stop)
			at = stop
		case scan.ByteAt(c.Src, at) != '\\':
			c.entry.End = min(at+1, len(c.Src))
			return c.entry.End
		case next == 'n' || next == 't':
			c.Escape(at, at+2, message.LineBreak)
			at += 2
		default:
			at = c.BackslashEscape(at, len(c.Src))
		}
	}
	return at
}

// begin deals with the strings joined so far, as another keyword, or a comment, begins.
func (c *catalogue) begin(keyword string, at int) {
	e := &c.entry
	switch joined := c.Draft(); {
	case c.keyword == "msgctxt":
		e.hasContext = true
	case c.keyword == "msgid":
		e.original = string(joined)
	case c.keyword != "msgstr":
	case e.original == "" && !e.hasContext:
		c.header(string(joined))
	case !e.isCode && string(joined) != e.original && e.original != "translator-credits":
		c.Kind = e.kind
		c.EndMessage(e.original)
	}
	switch {
	case c.keyword == "msgstr" && keyword != "msgstr":
		c.Cover(e.Start, max(e.Start, e.End))
		*e = entry{kind: prose.InterfaceString}
	case c.keyword != "msgstr" && keyword == "msgstr":
		e.Start = at
	}
	if (keyword == "msgctxt" || keyword == "msgid" && !e.hasContext) && scan.BeginsLine(c.Src, at) {
		c.CommentSlot(at, "# %s\n")
	}
	c.keyword = keyword
	c.Discard()
}

func (c *catalogue) header(fields string) {
	for field := range strings.SplitSeq(fields, message.LineBreak) {
		if name, ok := strings.CutPrefix(field, "Language:"); ok {
			c.DocumentLanguage = language.Tag(strings.TrimSpace(name))
		}
	}
}
