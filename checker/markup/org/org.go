// Package org reads the documents of Emacs's Org mode.
package org

import (
	"cmp"
	"strings"

	"svlint/checker/markup/format"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// Format is an Org document. It has no escapes.
var Format = &format.Format{
	Name:        "org",
	Extensions:  []string{".org"},
	LanguageIDs: []string{"org"},
	Read:        read,
	Escapes:     scan.Unwritable("*/_+=~[]<>|\\$^{}"),
	Encoding:    encoding,
	Lenient:     true,
}

func encoding(head string) string {
	name := scan.EncodingAfter(scan.LineAt(head, 0).Text(head), "coding")
	return strings.Replace(strings.TrimSuffix(strings.TrimSuffix(name, "-unix"), "-dos"), "iso-latin", "latin", 1)
}

type org struct {
	*scan.Reader
	// paragraph is the text that has yet to be read, and item the indentation of its marker, or -1.
	paragraph scan.Span
	item      int
	// quotes counts the open quotations, and the blocks of unknown kinds, which may be code.
	quotes int
	// hiddenBelow is the level of the commented heading whose subtree is being passed over, or 0.
	hiddenBelow int
	// inResults is set from #+RESULTS: to the end of what follows it.
	inResults bool
}

func read(r *scan.Reader) {
	o := org{Reader: r, item: -1}
	for at := 0; at < len(r.Src) && r.OK(); r.Count() {
		at = o.line(scan.LineAt(r.Src, at))
	}
	o.flush()
}

// line reads a line and returns where the next one to read begins.
func (o *org) line(l scan.Line) int {
	text := l.Text(o.Src)
	level := headingLevel(o.Src, l)
	o.inResults = o.inResults && level == 0 && !l.Blank()
	switch {
	case o.hiddenBelow > 0 && (level == 0 || level > o.hiddenBelow):
	case level > 0:
		o.heading(l, level)
	case strings.HasPrefix(text, "#+"):
		o.flush()
		return o.keyword(l)
	case strings.HasPrefix(text, `\begin{`):
		o.flush()
		return o.passOver(l, `\end{`+text[len(`\begin{`):scan.SkipWhile(text, len(`\begin{`), scan.IsLetter)])
	case strings.EqualFold(text, ":properties:") || strings.EqualFold(text, ":logbook:") || strings.EqualFold(text, ":results:"):
		o.flush()
		return o.passOver(l, ":end:")
	case text == "#" || strings.HasPrefix(text, "# "):
		o.flush()
		o.Comment(l.Start, l.End, 1, 0)
	case l.Blank() || o.inResults || holdsNoProse(text):
		o.flush()
	case text[0] == '|':
		o.row(l)
	default:
		o.text(l)
	}
	return l.Next
}

// holdsNoProse knows fixed-width lines, the ends of drawers, planning, rules and the lines between a table's rows.
func holdsNoProse(text string) bool {
	return text[0] == ':' && (len(text) == 1 || text[1] == ' ' || text[len(text)-1] == ':' && !strings.Contains(text, " ")) ||
		scan.HasAnyPrefix(text, "SCHEDULED:", "DEADLINE:", "CLOSED:", "CLOCK:", "%%(", "-----", "|-", "+--")
}

func (o *org) text(l scan.Line) {
	text := l.Text(o.Src)
	marker := scan.BulletLength(text)
	if strings.HasPrefix(text, "[fn:") && l.Indent == 0 {
		marker = strings.IndexByte(text, ']') + 1
	}
	if marker == 0 && o.paragraph.End > 0 && l.Indent > o.item {
		o.paragraph.End = l.End
		return
	}
	o.flush()
	if marker == 0 { // Above an item a comment would end the list.
		o.CommentSlot(l.Start, "# %s\n")
	}
	at := scan.SkipBlanks(o.Src[:l.End], l.Start+marker)
	if marker > 0 && text[0] != '[' {
		if scan.HasAnyPrefix(o.Src[at:l.End], "[ ]", "[X]", "[x]", "[-]") {
			at += len("[ ]")
		}
		if n := strings.Index(o.Src[at:l.End]+" ", " :: "); n >= 0 {
			o.block(at, at+n, prose.Term)
			at += n + len(" ::")
		}
		o.Kind, o.item = prose.ListItem, l.Indent
	}
	o.paragraph = scan.Span{Start: at, End: l.End}
}

// flush reads the paragraph so far.
func (o *org) flush() {
	if p := o.paragraph; p.Start < p.End {
		o.DetectData(p.Start, p.End)
		o.block(p.Start, p.End, o.Kind)
		o.Cover(p.Start, p.End)
	}
	o.paragraph, o.item, o.Kind = scan.Span{}, -1, prose.Paragraph
}

func (o *org) block(start, end int, kind prose.Kind) {
	o.Kind, o.Cautious = kind, o.quotes > 0
	o.inline(start, end)
	o.EndBlock()
	o.Kind = prose.Paragraph
}

func headingLevel(src string, l scan.Line) int {
	if scan.ByteAt(src, l.Begin) != '*' {
		return 0
	}
	if end := scan.SkipRun(src, l.Begin); scan.ByteAt(src, end) == ' ' {
		return end - l.Begin
	}
	return 0
}

// heading reads a heading without its state, priority and tags.
func (o *org) heading(l scan.Line, level int) {
	o.flush()
	o.hiddenBelow, o.quotes = 0, 0
	src := o.Src[:l.End]
	at := scan.SkipBlanks(src, l.Start+level)
	for _, prefix := range []string{"TODO ", "DONE ", "NEXT ", "WAITING ", "CANCELLED ", "[#A] ", "[#B] ", "[#C] "} {
		if strings.HasPrefix(src[at:], prefix) {
			at += len(prefix)
		}
	}
	if strings.HasPrefix(src[at:]+" ", "COMMENT ") {
		o.hiddenBelow = level
		return
	}
	end := l.End
	if tags := scan.TrimWhile(src, end, func(c byte) bool { return !scan.IsBlank(c) }); src[tags] == ':' && src[end-1] == ':' {
		end = max(at, tags)
	}
	o.CommentSlot(l.Start, "# %s\n")
	o.block(at, end, prose.Heading)
	o.Cover(l.Start, l.End)
}

func (o *org) row(l scan.Line) {
	o.flush()
	for at := l.Start + 1; at < l.End && o.OK(); {
		end := cmp.Or(o.Find("|", at, l.End), l.End+1)
		o.block(at, end-1, prose.TableCell)
		at = end
	}
	o.Cover(l.Start, l.End)
}

// keyword reads a line that begins with #+, and the whole of a block that holds no prose.
func (o *org) keyword(l scan.Line) int {
	end := scan.SkipWhile(o.Src[:l.End], l.Start+len("#+"), scan.IsNameByte)
	value := scan.SkipWhile(o.Src[:l.End], end, func(c byte) bool { return c == ':' || scan.IsBlank(c) })
	switch name := strings.ToLower(o.Src[l.Start+len("#+") : end]); name {
	case "title", "subtitle":
		o.block(value, l.End, prose.Title)
		o.Cover(l.Start, l.End)
	case "description", "caption":
		o.block(value, l.End, prose.Caption)
		o.Cover(l.Start, l.End)
	case "language":
		o.DeclareLanguage(o.Src[value:l.End])
	case "results":
		o.inResults = true
	case "begin_center", "end_center", "begin_abstract", "end_abstract":
	case "begin_src", "begin_example", "begin_export", "begin_comment", "begin_html", "begin_latex", "begin_ascii", "begin":
		return o.passOver(l, "#+end"+strings.TrimPrefix(name, "begin"))
	default:
		if strings.HasPrefix(name, "begin_") {
			o.quotes++
		} else if strings.HasPrefix(name, "end_") {
			o.quotes = max(0, o.quotes-1)
		}
	}
	return l.Next
}

// passOver returns the end of the line that begins with a closer. Nothing reaches past a heading.
func (o *org) passOver(opener scan.Line, closer string) int {
	at := opener.Next
	o.inResults = false
	if strings.Contains(opener.Text(o.Src), closer) {
		return at
	}
	for at < len(o.Src) {
		l := scan.LineAt(o.Src, at)
		if text := l.Text(o.Src); len(text) >= len(closer) && strings.EqualFold(text[:len(closer)], closer) {
			return l.Next
		}
		if headingLevel(o.Src, l) > 0 {
			break
		}
		at = l.Next
	}
	o.Unclosed(opener.Span(), prose.CodeBlockName, at)
	return at
}
