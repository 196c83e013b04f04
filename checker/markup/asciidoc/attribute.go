package asciidoc

import (
	"strings"

	"svlint/checker/markup/element"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// blockLine reads a line that says something about the document or the next block, if it is one.
func (a *asciidoc) blockLine(l scan.Line) bool {
	text := l.Text(a.Src)
	words, kind := scan.Span{Start: l.End, End: l.End}, prose.Caption
	switch {
	case text[0] == '[' && strings.HasSuffix(text, "]") && strings.Index(text, "]") >= len(text)-2:
		a.endParagraph()
		a.attributeList(text[1 : len(text)-1])
	case a.style == verbatimStyle && a.styled:
		return false
	case isBlockMacro(text):
		if open := strings.IndexByte(text, '['); strings.HasPrefix(text, "image::") && open > 0 {
			words = a.description(l.Start+open+1, l.End-1)
			a.slotAbove(l, false)
		}
		a.styled = true
	case a.inParagraph():
		return false
	case scan.FieldName(text) != "":
		name := scan.FieldName(text)
		value := scan.SkipBlanks(text, len(name)+len("::"))
		switch name {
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

// isBlockMacro reports whether a line is such as "image::a.png[]".
func isBlockMacro(text string) bool {
	name := scan.SkipWhile(text, 0, scan.IsNameByte)
	target, isMacro := strings.CutPrefix(text[name:], "::")
	return name > 0 && isMacro && strings.HasSuffix(target, "]") && !scan.IsBlank(target[0])
}

// attributeList reads what stands in brackets above a block.
func (a *asciidoc) attributeList(list string) {
	a.dropUsedStyle()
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

// afterContinuations returns the end of an attribute's value, which a final backslash carries over to the next line.
func (a *asciidoc) afterContinuations(l scan.Line) int {
	for isAttribute := a.Src[l.Start] == ':'; isAttribute && strings.HasSuffix(l.Text(a.Src), ` \`); {
		l = scan.LineAt(a.Src, l.Next)
	}
	return l.Next
}
