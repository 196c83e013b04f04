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
	isFixedWidth := strings.HasPrefix(text, ": ")
	isDrawer := text[0] == ':' && text[len(text)-1] == ':' && !strings.Contains(text, " ")
	return isFixedWidth || isDrawer ||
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
