package element

import "svlint/checker/prose"

// A role is what an element does to the prose.
type role uint8

const (
	unknownElement role = iota
	inlineElement       // its text is part of the sentence
	blockElement        // it ends the sentence
	emptyBlock          // the same, and it has no content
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
	case "address", "article", "aside", "blockquote", "body", "button", "caption", "center", "colgroup", "dd",
		"details", "dialog", "div", "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "h1", "h2", "h3",
		"h4", "h5", "h6", "head", "header", "hgroup", "html", "iframe", "label", "legend", "li", "main", "menu", "nav",
		"noscript", "ol", "optgroup", "option", "p", "section", "select", "summary", "table", "tbody", "td", "tfoot", "th",
		"thead", "title", "tr", "ul":
		return blockElement
	case "col", "hr", "meta":
		return emptyBlock
	case "pre", "script", "style", "textarea", "xmp", "screen", "programlisting":
		return rawElement
	case "del", "s", "strike", "sub", "sup", "math", "svg":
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

// HoldsCode reports whether an element's content is code.
func HoldsCode(name string) bool { return name == "code" || roleOf(name) == rawElement }

// isLiteralName reports whether an element or class of HTML, Mallard, DocBook or Sphinx marks code
// or a name in a user interface.
func isLiteralName(name string) bool {
	switch name {
	case "kbd", "samp", "tt", "var", "input", "output", "userinput", "computeroutput",
		"app", "application", "cmd", "command", "envar", "file", "filename", "function", "parameter", "replaceable", "sys", "uri",
		"gui", "guiseq", "guibutton", "guiicon", "guilabel", "guimenu", "guimenuitem", "guisubmenu", "menuchoice", "menuitem",
		"menuselection", "widget", "key", "keyseq", "keycap", "keycode", "keycombo", "shortcut":
		return true
	}
	return isCodeClass(name)
}

// isCodeClass reports whether a class means the same on any element. The other literal names are also
// what sites call the parts of their layout, as in <div class="app">.
func isCodeClass(name string) bool {
	switch name {
	case "code", "literal", "notranslate", "mermaid", "math", "bascode", "pycode":
		return true
	}
	return false
}

// isLayoutName reports whether one of Mallard's names is also that of a component or a part of a page.
func isLayoutName(name string) bool { return name == "app" || name == "widget" || name == "output" }

// kindOf returns the kind of the blocks within an element, given that of those around it.
func kindOf(name string, around prose.Kind) prose.Kind {
	switch name {
	case "h1", "h2", "h3", "h4", "h5", "h6":
		return prose.Heading
	case "title", "summary":
		return prose.Title
	case "li", "dd":
		return prose.ListItem
	case "td", "th":
		return prose.TableCell
	case "dt":
		return prose.Term
	case "caption", "figcaption":
		return prose.Caption
	case "button", "label", "legend", "option":
		return prose.InterfaceString
	}
	return around
}

// isEndedBy reports whether an element may leave out its end tag before a block element.
func isEndedBy(open, next string) bool {
	switch open {
	case "p":
		return next != "button" && next != "label" && next != "select" && next != "option" && next != "iframe"
	case "head":
		return next == "body"
	case "li":
		return next == open
	case "option":
		return next == open || next == "optgroup"
	case "dt", "dd":
		return next == "dt" || next == "dd"
	case "td", "th":
		return next == "td" || next == "th" || isEndedBy("tr", next)
	case "tr", "caption":
		return next == "tr" || isEndedBy("tbody", next)
	case "thead", "tbody":
		return next == "thead" || next == "tbody" || next == "tfoot"
	}
	return false
}
