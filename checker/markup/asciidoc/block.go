package asciidoc

import (
	"slices"
	"strings"
	"unicode/utf8"

	"svlint/checker/finding"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// A delimited is an open block between two delimiters.
type delimited struct {
	opener    scan.Span
	delimiter string
	style     style
	// inList tells that the block is attached to an item.
	inList bool
}

func (d delimited) isTable() bool { return strings.HasPrefix(d.delimiter, "|") }

var blockName = finding.Text{English: "block", Swedish: "block"}

// innermost returns the block that a line is in, or the zero value.
func (a *asciidoc) innermost() (d delimited) {
	if n := len(a.open); n > 0 {
		d = a.open[n-1]
	}
	return d
}

func isDelimiter(text string) bool {
	isTable := len(text) > 3 && scan.IsOneOf(text[0], "|,:!") && text[1] == '=' && scan.IsRule(text[1:], 3)
	isRule := scan.IsRule(text, 4) && scan.IsOneOf(text[0], "-.+/=*_~")
	return isTable || isRule || text == "--" || strings.HasPrefix(text, "```")
}

// delimiter reads a block's delimiter, and passes over the block if it holds no prose.
func (a *asciidoc) delimiter(l scan.Line) int {
	block := delimited{l.Span(), l.Text(a.Src), a.style, a.inList && a.previous.Next == l.Begin}
	a.style, a.styled = noStyle, false
	defer a.endParagraph()
	if n := slices.IndexFunc(a.open, func(d delimited) bool { return d.delimiter == block.delimiter }); n >= 0 {
		a.open, a.inList = a.open[:n], a.open[n].inList
		return l.Next
	}
	c := block.delimiter[0]
	if block.style == verbatimStyle || block.delimiter != "--" && scan.IsOneOf(c, "-.+/`,:") {
		a.inList = block.inList
		return a.verbatim(l)
	}
	if c == '_' || a.innermost().style == quoteStyle {
		block.style = max(block.style, quoteStyle)
	}
	if block.isTable() {
		a.table.begin()
	}
	a.inList = false
	if a.Allows(len(a.open)+1, l.Begin) {
		a.open = append(a.open, block)
	}
	return l.Next
}

// verbatim passes over a listing or a comment.
func (a *asciidoc) verbatim(first scan.Line) int {
	delimiter, name := first.Text(a.Src), prose.CodeBlockName
	switch delimiter[0] {
	case '`':
		delimiter = delimiter[:scan.SkipRun(delimiter, 0)]
	case '/':
		name = prose.CommentName
	}
	opener := first.Span()
	for at := first.Next; at < len(a.Src); {
		l := scan.LineAt(a.Src, at)
		switch text := a.Src[l.Begin:l.End]; {
		case text == delimiter:
			if name == prose.CommentName {
				a.Comment(first.Start, l.End, len(delimiter), len(delimiter))
			}
			return l.Next
		case len(a.open) > 0 && text == a.innermost().delimiter:
			a.Unclosed(opener, name, l.Begin)
			return l.Begin
		}
		at = l.Next
	}
	a.Unclosed(opener, name, len(a.Src))
	return len(a.Src)
}

// isUnderlined reports whether a line is a heading of the older kind, above a rule of about its length.
func (a *asciidoc) isUnderlined(l scan.Line) bool {
	if l.Indent > 0 || len(a.open) > 0 || !scan.IsOneOf(scan.ByteAt(a.Src, l.Next), "=-~^+") || !scan.IsWordRune(scan.RuneAt(a.Src, l.Start)) {
		return false
	}
	rule := scan.LineAt(a.Src, l.Next).Text(a.Src)
	difference := utf8.RuneCountInString(l.Text(a.Src)) - len(rule)
	return scan.IsRule(rule, 2) && -1 <= difference && difference <= 1
}
