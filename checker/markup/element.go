package markup

import (
	"strings"
)

// A role is what an element does to the prose.
type role uint8

const (
	unknownElement role = iota
	inlineElement       // its text is part of the sentence
	blockElement        // it ends the sentence
	literalElement      // it is one opaque word
	rawElement          // it holds no prose
	breakElement
	imageElement
)

func roleOf(name string) role {
	switch name {
	case "a", "abbr", "acronym", "b", "bdi", "bdo", "big", "cite", "data", "dfn", "em", "emphasis", "font", "i", "ins",
		"mark", "nobr", "q", "quote", "small", "span", "strong", "time", "u", "ulink", "wbr":
		return inlineElement
	case "address", "article", "aside", "blockquote", "body", "caption", "center", "col", "colgroup", "dd",
		"details", "dialog", "div", "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "h1", "h2", "h3",
		"h4", "h5", "h6", "head", "header", "hr", "html", "iframe", "label", "legend", "li", "main", "menu", "meta", "nav",
		"noscript", "ol", "optgroup", "option", "p", "section", "select", "summary", "table", "tbody", "td", "tfoot", "th",
		"thead", "title", "tr", "ul":
		return blockElement
	case "pre", "script", "style", "textarea", "xmp", "screen", "programlisting":
		return rawElement
	case "del", "s", "strike", "sub", "sup", "math", "svg", "button":
		return literalElement
	case "br":
		return breakElement
	case "img", "input":
		return imageElement
	}
	if isLiteralName(name) {
		return literalElement
	}
	return unknownElement
}

// isLiteralName reports whether an element or class of HTML, Mallard, DocBook or Sphinx marks code
// or a name in a user interface.
func isLiteralName(name string) bool {
	switch name {
	case "code", "kbd", "samp", "tt", "var", "literal", "notranslate", "mermaid", "bascode", "pycode", "input", "output", "userinput", "computeroutput",
		"app", "application", "cmd", "command", "envar", "file", "filename", "function", "parameter", "replaceable", "sys", "uri",
		"gui", "guiseq", "guibutton", "guiicon", "guilabel", "guimenu", "guimenuitem", "guisubmenu", "menuchoice", "menuitem",
		"menuselection", "widget", "key", "keyseq", "keycap", "keycode", "keycombo", "shortcut":
		return true
	}
	return false
}

// A languageScope is an element that declares a language.
type languageScope struct {
	end      int // 0 if the element is never closed
	language string
}

// element acts on a tag and returns where to read on. Only an element that holds no prose may reach past limit.
func (b *builder) element(t tag, limit int) int {
	role := roleOf(t.name)
	if t.closing {
		if role == blockElement || role == unknownElement && endsLine(b.src, t.End) {
			b.endBlock()
		}
		b.leaveLanguages(t.End, role == blockElement)
		return t.End
	}
	a := b.attributesOf(t)
	if a.description.End > a.description.Start {
		b.aside(t.Start, func() { b.htmlText(a.description.Start, a.description.End) })
	}
	ownLine := role == unknownElement && beginsLine(b.src, t.Start) && b.elementEnd(t, len(b.src)) > t.End
	switch {
	case role == rawElement || a.untranslated && role == blockElement && t.name != "html" && t.name != "body":
		b.endBlock()
		return max(t.End, b.rawEnd(t))
	case role == blockElement || ownLine:
		b.endBlock()
		b.leaveLanguages(t.Start, true)
		b.enterLanguage(t, a.language)
	case role == breakElement:
		b.hardBreak(t.Start, t.End)
	case role == imageElement:
		b.standApart(t.span)
	case role == unknownElement && b.elementEnd(t, len(b.src)) <= t.End:
		b.standIn(t.span) // Perhaps a placeholder, as <namn>.
	case role == literalElement || a.untranslated || a.language != "" && !IsSwedish(a.language):
		end := max(t.End, b.elementEnd(t, limit))
		b.opaque(t.Start, end)
		return end
	}
	return t.End
}

// rawEnd is elementEnd, except that a script or a style holds no tags and so ends at the first chance.
func (b *builder) rawEnd(t tag) int {
	if (t.name == "script" || t.name == "style") && !t.selfClosing {
		if end := b.find("</"+t.name+">", t.End, len(b.src)); end > 0 {
			return end
		}
	}
	return b.elementEnd(t, len(b.src))
}

// standApart is standIn for an image, a control or a template's command, which is a word of its own
// even where no space parts it from the next.
func (b *builder) standApart(s span) {
	if len(b.text) > 0 && isWordRune(runeBefore(b.src, s.Start)) {
		b.fixedSpace(s.Start, s.Start)
	}
	if b.standIn(s); isWordRune(runeAt(b.src, s.End)) {
		b.fixedSpace(s.End, s.End)
	}
}

// standIn adds what has no text of its own: an opaque word within a line, and a break on a line of its own.
func (b *builder) standIn(s span) {
	if beginsLine(b.src, s.Start) && endsLine(b.src, s.End) && !b.continuesAt(s.End) {
		b.endBlock()
	} else {
		b.opaque(s.Start, s.End)
	}
}

func (b *builder) enterLanguage(t tag, language string) {
	switch {
	case language == "":
	case t.name == "html" || t.name == "body":
		b.doc.Language = language
	case b.allows(len(b.scopes)+1, t.Start):
		b.scopes = append(b.scopes, languageScope{b.elementEnd(t, len(b.src)), language})
		b.language = language
	}
}

// leaveLanguages leaves the elements that have ended. One that is never closed ends with its block.
func (b *builder) leaveLanguages(at int, blockEnds bool) {
	for n := len(b.scopes); n > 0 && b.scopes[n-1].end <= at && (blockEnds || b.scopes[n-1].end > 0); n-- {
		b.endBlock()
		b.scopes, b.language = b.scopes[:n-1], ""
		if n > 1 {
			b.language = b.scopes[n-2].language
		}
	}
}

// IsSwedish reports whether a declared language is Swedish: "sv", "sv-FI", "sv_SE", "swedish", "svenska".
// So is "se", which properly means Northern Sami but is mostly the country's code by mistake.
func IsSwedish(language string) bool {
	switch strings.ToLower(language[:skipWhile(language, 0, isLetter)]) {
	case "sv", "swe", "swedish", "svenska", "se":
		return true
	}
	return false
}
