package markup

import "strings"

// AsciiDoc is the format of Asciidoctor and Antora.
var AsciiDoc = &Format{
	Name:        "asciidoc",
	Extensions:  []string{".adoc", ".asciidoc"},
	LanguageIDs: []string{"asciidoc"},
	parse:       parseAsciiDoc,
	comment:     commentSyntax{opener: "// "},
}

type asciidoc struct {
	*builder
	// pending holds the lines of the paragraph that are not read yet.
	pending span
	inTable bool
	// verbatim is set from a style such as [source] to the end of the block that it belongs to.
	verbatim bool
}

func parseAsciiDoc(b *builder) {
	a := asciidoc{builder: b}
	for at := b.frontMatter(); at < len(b.src) && b.err == nil; {
		at = a.line(lineAt(b.src, at))
	}
	a.flush()
}

func (a *asciidoc) flush() {
	a.text(a.pending.Start, a.pending.End)
	a.pending = span{}
}

func (a *asciidoc) endParagraph() {
	a.flush()
	a.endBlock()
}

func (a *asciidoc) inParagraph() bool { return a.pending.End > 0 || len(a.pieces) > 0 }

// line reads a line and returns where the next one to read begins.
func (a *asciidoc) line(l line) int {
	text := l.text(a.src)
	switch {
	case l.blank() || text == "+":
		a.endParagraph()
		a.verbatim = false
	case l.indent == 0 && isDelimiter(text):
		a.endParagraph()
		return a.delimited(l)
	case l.indent == 0 && strings.HasPrefix(text, "//"):
		a.flush()
		a.comment(l.start, l.end, len("//"), 0)
	case l.indent == 0 && a.header(l):
	case a.verbatim:
	case a.inTable:
		a.cells(l)
	default:
		a.content(l)
	}
	return l.next
}

func isDelimiter(text string) bool {
	return isRule(text, 4) || text == "--" || strings.HasPrefix(text, "```") || isOneOf(text[0], "|,:!") && strings.HasPrefix(text[1:], "===")
}

// delimited reads a block's delimiter, and passes over the block if it holds no prose.
func (a *asciidoc) delimited(first line) int {
	delimiter := first.text(a.src)
	if delimiter[0] == '`' {
		delimiter = "```"
	}
	if delimiter[0] == '|' && !a.verbatim {
		a.inTable = !a.inTable
	}
	underlinesHeading := a.src[first.start] == '-' && a.isUnderline(first)
	if underlinesHeading || !a.verbatim && (delimiter == "--" || !isOneOf(delimiter[0], "-.+/`,:")) {
		return first.next
	}
	a.verbatim = false
	for at := first.next; at < len(a.src); {
		l := lineAt(a.src, at)
		if at = l.next; l.indent == 0 && l.text(a.src) == delimiter {
			if delimiter[0] == '/' {
				a.comment(first.start, l.end, len(delimiter), len(delimiter))
			}
			return at
		}
	}
	return len(a.src)
}

// isUnderline reports whether a rule is as long as the line above, as under a heading of the older kind.
func (a *asciidoc) isUnderline(rule line) bool {
	end := len(strings.TrimSuffix(strings.TrimSuffix(a.src[:rule.begin], "\n"), "\r"))
	above := strings.TrimSpace(a.src[trimWhile(a.src, end, func(c byte) bool { return !isNewline(c) }):end])
	difference := len([]rune(above)) - (rule.end - rule.start)
	return rule.end-rule.start > 4 && isWordRune(runeAt(above, 0)) && -1 <= difference && difference <= 1
}

// header reads a line that says something about the document or the next block, if it is one.
func (a *asciidoc) header(l line) bool {
	text := l.text(a.src)
	macro := text[:skipWhile(text, 0, isNameByte)]
	prose := span{Start: l.end, End: l.end}
	switch {
	case text[0] == '[' && strings.HasSuffix(text, "]") && strings.Index(text, "]") >= len(text)-2:
		switch text[1:skipWhile(text, 1, isLetter)] {
		case "source", "listing", "literal", "pass", "stem", "latexmath", "asciimath", "comment", "plantuml", "mermaid", "graphviz", "ditaa", "":
			a.verbatim = a.verbatim || isLetter(text[1]) || text[1] == ','
		}
	case macro != "" && strings.HasPrefix(text[len(macro):], "::") && strings.HasSuffix(text, "]") && !isBlank(text[len(macro)+2]):
		if open := strings.IndexByte(text, '['); macro == "image" && open > 0 {
			prose = a.firstAttribute(l.start+open+1, l.end-1)
		}
	case a.inParagraph():
		return false
	case fieldName(text) != "":
		value := skipBlanks(text, len(fieldName(text))+len("::"))
		switch fieldName(text) {
		case "lang":
			a.doc.Language = languageTag(text[value:])
		case "description", "doctitle", "navtitle":
			prose.Start = l.start + value
		}
	case isOneOf(text[0], "=#") && isBlank(byteAt(text, skipRun(text, 0))):
		prose.Start = skipRun(a.src, l.start)
	case text[0] == '.' && !isOneOf(byteAt(text, 1), ". \t\n"):
		prose.Start = l.start + 1
	default:
		return false
	}
	a.endParagraph()
	a.pending = prose
	a.endParagraph()
	return true
}

// content reads a line of a paragraph or an item.
func (a *asciidoc) content(l line) {
	text := l.text(a.src)
	marker := asciidocMarkerLength(text)
	term := termLength(text)
	switch {
	case marker > 0:
		a.endParagraph()
		l.start += marker
	case term > 0:
		a.endParagraph()
		a.pending = span{Start: l.start, End: l.start + term}
		a.endParagraph()
		l.start = skipRun(a.src, l.start+term)
		if l.blank() { // The definition follows, and may be indented.
			a.pending = span{Start: l.end, End: l.end}
			return
		}
	case l.indent > 0 && !a.inParagraph():
		a.verbatim = true
		return
	}
	a.addLine(l.start, l.end)
}

func (a *asciidoc) addLine(start, end int) {
	if a.pending.End == 0 {
		a.fixedSpace(start, start) // After a comment within the paragraph.
		a.pending.Start = start
	}
	a.pending.End = end
}

// asciidocMarkerLength returns the length of the marker of an item, a callout or an admonition, or 0.
func asciidocMarkerLength(text string) int {
	word, rest, _ := strings.Cut(text, " ")
	switch {
	case hasAnyPrefix(rest, "[ ] ", "[x] ", "[*] ") && isRule(word, 1):
		return len(word) + len(" [ ]")
	case isOneOf(text[0], "*.>") && isRule(word, 1),
		text[0] == '<' && len(word) <= len("<99>") && strings.HasSuffix(word, ">") && !isLetter(word[1]),
		word == "NOTE:" || word == "TIP:" || word == "IMPORTANT:" || word == "WARNING:" || word == "CAUTION:":
		return len(word)
	}
	return bulletLength(text)
}

// termLength returns the length of the term in a line such as "term:: definition", or 0.
func termLength(text string) int {
	if n := strings.Index(text, "::"); n > 0 && isSpace(byteAt(text, skipRun(text, n))) {
		return n
	}
	return 0
}

// cells reads a line of a table. A bar begins a cell, and may follow a specifier such as "2+" or "a".
func (a *asciidoc) cells(l line) {
	src, start := a.src[:l.end], l.start
	for at := start; at < l.end; at++ {
		if src[at] != '|' || byteAt(src, at-1) == '\\' {
			continue
		}
		end := max(start, trimWhile(src, at, func(c byte) bool { return !isSpace(c) && c != '|' }))
		if specifier := strings.TrimLeft(src[end:at], "0123456789.+*<^>"); len(specifier) > 1 || strings.Trim(specifier, "adehlms") != "" {
			end = at
		}
		if start < end {
			a.addLine(start, end)
		}
		a.endParagraph()
		start = at + 1
	}
	if l.advance(a.src, start); start == l.begin {
		a.content(l)
	} else if !l.blank() {
		a.addLine(l.start, l.end)
	}
}
