// Package asciidoc reads AsciiDoc.
package asciidoc

import (
	"strings"

	"svlint/checker/markup/format"
	"svlint/checker/markup/frontmatter"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// Format is that of Asciidoctor and Antora.
var Format = &format.Format{
	Name:        "asciidoc",
	Extensions:  []string{".adoc", ".asciidoc", ".asc"},
	LanguageIDs: []string{"asciidoc"},
	Read:        read,
	// A backslash is an escape only before what would have been markup.
	Escapes:   scan.Unwritable("*_`#+^~{[]|"),
	Encoding:  func(head string) string { return scan.EncodingAfter("\n"+head, "\n:encoding") },
	Impostors: []string{"-----BEGIN ", "pub ", "This file contains the PGP keys"},
}

const commentForm = "// %s\n"

type asciidoc struct {
	*scan.Reader
	// pending holds the lines of the paragraph that are not read yet.
	pending scan.Span
	// style is what a line such as [source] has said about the block that follows, until that ends.
	style style
	// styled is set once that block has begun.
	styled bool
	// open are the delimited blocks that hold prose.
	open  []delimited
	table table
	// previous is the last line that was not blank, and inList tells that it belongs to a list.
	previous scan.Line
	inList   bool
}

type style uint8

const (
	noStyle style = iota
	normalStyle
	verbatimStyle
	quoteStyle
	verseStyle
)

func read(r *scan.Reader) {
	a := asciidoc{Reader: r}
	for at := frontmatter.Read(r); at < len(r.Src) && r.OK(); {
		l := scan.LineAt(r.Src, at)
		at = a.line(l)
		if !l.Blank() {
			a.previous = l
		}
	}
	a.endParagraph()
	for _, block := range a.open {
		r.Unclosed(block.opener, blockName, 0)
	}
}

// flush reads the pending lines. The paragraph may go on after them.
func (a *asciidoc) flush() {
	if a.Kind == prose.Paragraph && a.pending.Start < a.pending.End {
		a.DetectData(a.pending.Start, a.pending.End)
	}
	a.text(a.pending.Start, a.pending.End)
	a.pending = scan.Span{}
}

func (a *asciidoc) endParagraph() {
	around := a.innermost()
	a.Cautious = around.style >= quoteStyle || a.style >= quoteStyle
	a.flush()
	a.EndBlock()
	a.Kind = prose.Paragraph
	if around.isTable() {
		a.Kind = prose.TableCell
	}
}

// alone reads a block that is part of a line.
func (a *asciidoc) alone(text scan.Span, kind prose.Kind) {
	a.endParagraph()
	a.pending, a.Kind = text, kind
	a.endParagraph()
}

// dropUsedStyle ends the style if its block has begun. Otherwise it is still to come.
func (a *asciidoc) dropUsedStyle() {
	if a.styled {
		a.style, a.styled = noStyle, false
	}
}

func (a *asciidoc) inParagraph() bool { return a.pending.End > 0 || a.InBlock() }

// line reads a line and returns where the next one to read begins.
func (a *asciidoc) line(l scan.Line) int {
	text := l.Text(a.Src)
	switch {
	case l.Blank() || text == "+":
		a.endParagraph()
		a.dropUsedStyle()
	case l.Indent == 0 && isDelimiter(text):
		a.endParagraph()
		return a.delimiter(l)
	case l.Indent == 0 && strings.HasPrefix(text, "//"):
		a.flush()
		a.Comment(l.Start, l.End, len("//"), 0)
	case l.Indent == 0 && a.blockLine(l):
		return a.afterContinuations(l)
	case a.style == verbatimStyle:
		a.styled = true
	case a.innermost().isTable():
		a.cells(l)
	case !a.inParagraph() && a.isUnderlined(l):
		a.slotAbove(l, false)
		under := scan.LineAt(a.Src, l.Next)
		before := a.Blocks()
		a.alone(l.Span(), prose.Heading)
		if a.Blocks() > before {
			a.Underline(a.Src[under.Start:under.Start+1], []int{under.End}, 0)
		}
		return under.Next
	default:
		a.content(l)
		a.styled = true
	}
	return l.Next
}

// slotAbove notes the start of a line. Between a blank line and an item a comment would begin a new list,
// so there it goes before the blank lines. A verse shows its comments.
func (a *asciidoc) slotAbove(l scan.Line, isItem bool) {
	switch {
	case a.style == verseStyle || a.innermost().style == verseStyle:
	case !a.inList || a.previous.Next == l.Begin && a.inParagraph():
		a.CommentSlot(l.Begin, commentForm)
	case isItem && !isDelimiter(a.previous.Text(a.Src)):
		a.CommentSlot(a.previous.Next, commentForm)
	}
}

// content reads a line of a paragraph or an item.
func (a *asciidoc) content(l scan.Line) {
	text := l.Text(a.Src)
	marker, term := markerLength(text), termLength(text)
	isItem := marker > 0 && !scan.IsLetter(text[0]) && text[0] != '>' || marker == 0 && term > 0
	if !isItem && !a.inParagraph() && a.previous.Next < l.Begin && l.Indent == 0 {
		a.inList = false
	}
	if !a.innermost().isTable() {
		a.slotAbove(l, isItem)
	}
	a.inList = a.inList || isItem
	switch {
	case marker > 0:
		a.endParagraph()
		if isItem {
			a.Kind = prose.ListItem
		} else if text[0] == '>' {
			a.style = quoteStyle
		}
		l.Start += marker
	case term > 0:
		a.alone(scan.Span{Start: l.Start, End: l.Start + term}, prose.Term)
		l.Start, a.Kind = scan.SkipRun(a.Src, l.Start+term), prose.ListItem
		if l.Blank() { // The definition follows, and may be indented.
			a.pending = scan.Span{Start: l.End, End: l.End}
			return
		}
	case l.Indent > 0 && !a.inParagraph() && a.style == noStyle:
		a.style = verbatimStyle
		return
	}
	a.addLine(l.Start, l.End)
}

func (a *asciidoc) addLine(start, end int) {
	if a.pending.End == 0 {
		a.FixedSpace(start, start) // After a comment within the paragraph.
		a.pending.Start = start
	}
	a.pending.End = end
}

// markerLength returns the length of the marker of an item, a callout or an admonition, or 0.
func markerLength(text string) int {
	word, rest, _ := strings.Cut(text, " ")
	switch {
	case scan.HasAnyPrefix(rest, "[ ] ", "[x] ", "[*] ") && scan.IsRule(word, 1):
		return len(word) + len(" [ ]")
	case scan.IsOneOf(text[0], "*.>") && scan.IsRule(word, 1),
		text[0] == '<' && len(word) <= len("<99>") && strings.HasSuffix(word, ">") && !scan.IsLetter(word[1]),
		word == "NOTE:" || word == "TIP:" || word == "IMPORTANT:" || word == "WARNING:" || word == "CAUTION:":
		return len(word)
	}
	return scan.BulletLength(text)
}

// termLength returns the length of the term in a line such as "term:: definition", or 0.
func termLength(text string) int {
	if n := strings.Index(text, "::"); n > 0 && scan.IsSpace(scan.ByteAt(text, scan.SkipRun(text, n))) {
		return n
	}
	return 0
}
