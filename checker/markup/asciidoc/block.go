package asciidoc

import (
	"slices"
	"strings"
	"unicode/utf8"

	"svlint/checker/finding"
	"svlint/checker/markup/element"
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
	return scan.IsRule(text, 4) && scan.IsOneOf(text[0], "-.+/=*_~") || text == "--" || strings.HasPrefix(text, "```") ||
		len(text) > 3 && scan.IsOneOf(text[0], "|,:!") && scan.IsRule(text[1:], 3) && text[1] == '='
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
	if a.inList = false; a.Allows(len(a.open)+1, l.Begin) {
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

// blockLine reads a line that says something about the document or the next block, if it is one.
func (a *asciidoc) blockLine(l scan.Line) bool {
	text := l.Text(a.Src)
	macro := text[:scan.SkipWhile(text, 0, scan.IsNameByte)]
	words, kind := scan.Span{Start: l.End, End: l.End}, prose.Caption
	switch {
	case text[0] == '[' && strings.HasSuffix(text, "]") && strings.Index(text, "]") >= len(text)-2:
		a.endParagraph()
		a.attributeList(text[1 : len(text)-1])
	case a.style == verbatimStyle && a.styled:
		return false
	case macro != "" && strings.HasPrefix(text[len(macro):], "::") && strings.HasSuffix(text, "]") && !scan.IsBlank(text[len(macro)+2]):
		if open := strings.IndexByte(text, '['); macro == "image" && open > 0 {
			words = a.description(l.Start+open+1, l.End-1)
			a.slotAbove(l, false)
		}
		a.styled = true
	case a.inParagraph():
		return false
	case scan.FieldName(text) != "":
		value := scan.SkipBlanks(text, len(scan.FieldName(text))+len("::"))
		switch scan.FieldName(text) {
		case "lang":
			a.DeclareLanguage(text[value:])
		case "description", "doctitle", "navtitle":
			words = scan.Span{Start: l.Start + value, End: l.Start + max(value, len(strings.TrimSuffix(text, ` \`)))}
			a.slotAbove(l, false)
		}
	case scan.IsOneOf(text[0], "=#") && scan.IsBlank(scan.ByteAt(text, scan.SkipRun(text, 0))):
		words.Start, kind = scan.SkipRun(a.Src, l.Start), prose.Heading
		a.style, a.inList = noStyle, a.inList && a.previous.Next == l.Begin
		a.slotAbove(l, false)
	case text[0] == '.' && !scan.IsOneOf(scan.ByteAt(text, 1), ". \t\n"):
		words.Start = l.Start + 1
		a.Caution(words.Start, words.End) // A cross reference may name a block by its title.
		a.slotAbove(l, false)
	default:
		return false
	}
	a.alone(words, kind)
	return true
}

// attributeList reads what stands in brackets above a block.
func (a *asciidoc) attributeList(list string) {
	if a.styled {
		a.style, a.styled = noStyle, false
	}
	switch name := list[:scan.SkipWhile(list, 0, scan.IsLetter)]; name {
	case "source", "listing", "literal", "pass", "stem", "latexmath", "asciimath", "comment", "plantuml", "mermaid", "graphviz", "ditaa":
		a.style = verbatimStyle
	case "normal":
		a.style = normalStyle
	case "quote":
		a.style = quoteStyle
	case "verse":
		a.style = verseStyle
	case "":
		if strings.HasPrefix(list, ",") {
			a.style = verbatimStyle
		}
	}
	if scan.ContainsAny(strings.ReplaceAll(list, `"`, ""), "format=csv", "format=tsv", "format=dsv") {
		a.style = verbatimStyle
	}
	if _, columns, ok := strings.Cut(list, "cols="); ok {
		value, _ := element.AttributeValue(columns, 0)
		a.table.declare(columns[value.Start:value.End])
	}
}
