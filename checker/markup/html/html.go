// Package html reads web pages, and templates for them.
package html

import (
	"strings"

	"svlint/checker/markup/element"
	"svlint/checker/markup/format"
	"svlint/checker/markup/frontmatter"
	"svlint/checker/markup/scan"
)

// Format is HTML and XHTML.
var Format = &format.Format{
	Name:        "html",
	Extensions:  []string{".html", ".htm", ".xhtml"},
	LanguageIDs: []string{"html", "xhtml"},
	Read:        read,
	Escapes:     element.Escapes,
	Encoding:    encoding,
}

func read(r *scan.Reader) {
	body := frontmatter.Read(r)
	page := element.Reader{Reader: r, Page: true}
	page.HTML(body, len(r.Src))
	if r.FindsSlots {
		slots(r, body)
	}
}

// slots notes the ends of every line, where there is white space already. Those within a tag, a title or code
// hold no comment, which shows when they are tried.
func slots(r *scan.Reader, at int) {
	trimmed := false // A template's tag takes away the white space before the line.
	for at < len(r.Src) {
		l := scan.LineAt(r.Src, at)
		at = l.Next
		if l.Blank() {
			continue
		}
		text := l.Text(r.Src)
		if !trimmed && !scan.HasAnyPrefix(text, "<?xml", "{{-", "{%-") {
			r.CommentSlot(l.Start, element.CommentLineForm)
		}
		trimmed = strings.HasSuffix(text, "-}}") || strings.HasSuffix(text, "-%}")
		if !trimmed && !scan.HasAnyPrefix(r.Src[scan.SkipSpace(r.Src, at):], "{{-", "{%-") {
			r.CommentSlot(l.End, element.CommentForm)
		}
	}
}

func encoding(head string) string {
	if name := scan.XMLEncoding(head); name != "" {
		return name
	}
	for {
		_, tag, found := strings.Cut(head, "<")
		if !found {
			return ""
		}
		if strings.HasPrefix(tag, "!--") {
			_, head, _ = strings.Cut(tag, "-->")
			continue
		}
		tag, head, _ = strings.Cut(tag, ">")
		if name := scan.EncodingAfter(tag, "charset"); name != "" && strings.HasPrefix(tag, "meta") {
			return name
		}
	}
}
