package element

import (
	"strings"
	"unicode"

	"svlint/checker/language"
	"svlint/checker/markup/scan"
)

// attributes are those of a tag that bear on its prose.
type attributes struct {
	language string
	// texts are the values that readers see or hear.
	texts []scan.Span
	// untranslated elements hold no prose, but for the translated ones within them.
	untranslated, translated bool
	// literal is set by a class that may mark a name in a user interface.
	literal bool
}

// mutes reports whether an element's text is passed over, given whether that around it is.
func (a attributes) mutes(around bool) bool { return a.untranslated || around && !a.translated }

func (r *Reader) attributesOf(t Tag, role role) (a attributes) {
	src := r.Src[:t.End]
	// A component's properties mean what its author likes, as in <Tabs lang="js">.
	component := role == unknownElement && unicode.IsUpper(rune(src[t.Start+1]))
	var content scan.Span
	contentIsProse := false
	for at := scan.SkipSpace(src, t.attributes); at < t.End-1; at = scan.SkipSpace(src, at) {
		nameEnd := scan.SkipWhile(src, at+1, func(c byte) bool { return c > ' ' && c != '=' })
		name := src[at:nameEnd]
		at = scan.SkipSpace(src, nameEnd)
		if scan.ByteAt(src, at) != '=' {
			continue
		}
		var value scan.Span
		value, at = AttributeValue(src, scan.SkipSpace(src, at+1))
		switch text, name := src[value.Start:value.End], strings.ToLower(name); name {
		case "lang", "xml:lang":
			if !component && role != rawElement {
				a.language = language.Tag(text)
			}
		case "alt", "title", "placeholder", "aria-label", "aria-description", "label":
			// A value without quotes is one word or an expression, and could not take a space from a fix.
			if quoted := at > value.End; quoted && text != "" && (name == "alt" || role != unknownElement) {
				a.texts = append(a.texts, value)
			}
		case "content", "value":
			content = value
		case "name", "property", "type":
			contentIsProse = contentIsProse || showsContent(t.name, text)
		case "translate":
			a.untranslated, a.translated = a.untranslated || strings.EqualFold(text, "no"), strings.EqualFold(text, "yes")
		case "class", "classname":
			for class := range strings.FieldsSeq(text) {
				a.untranslated, a.literal = a.untranslated || isCodeClass(class), a.literal || isLiteralName(class)
			}
		}
	}
	if contentIsProse && content.End > content.Start {
		a.texts = append(a.texts, content)
	}
	return a
}

// showsContent reports whether a <meta> of some name describes the page, or an <input> of some type is a button.
func showsContent(element, which string) bool {
	if element != "meta" && element != "input" {
		return false
	}
	switch strings.ToLower(which) {
	case "description", "og:title", "og:description", "twitter:title", "twitter:description":
		return element == "meta"
	case "submit", "reset", "button":
		return element == "input"
	}
	return false
}

// AttributeValue returns the value at an offset, without its quotes, and the offset after it.
func AttributeValue(src string, at int) (value scan.Span, next int) {
	if quote := scan.ByteAt(src, at); quote == '"' || quote == '\'' {
		if n := strings.IndexByte(src[at+1:], quote); n >= 0 {
			return scan.Span{Start: at + 1, End: at + 1 + n}, at + n + 2
		}
	}
	next = scan.SkipWhile(src, at, func(c byte) bool { return c > ' ' && c != '>' })
	return scan.Span{Start: at, End: next}, next
}
