// Package element reads the HTML elements and template tags that stand in web pages, Markdown and messages.
package element

import (
	"cmp"
	"strings"

	"svlint/checker/language"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// A Reader keeps track of the elements of one source.
type Reader struct {
	*scan.Reader
	// Page is set for HTML proper, which is read as a browser would. Elsewhere a tag may be prose or a placeholder.
	Page bool

	open []openElement
	// pairs are all elements, once they have been asked for.
	pairs []scan.Span
	// neverClosed tells, by name, from where on no end tag follows.
	neverClosed map[string]int
}

// Escapes are those of HTML's text.
var Escapes = prose.Escapes{'&': "&amp;", '<': "&lt;", '{': "&#123;"}

var attributeEscapes = prose.Escapes{'&': "&amp;", '<': "&lt;", '{': "&#123;", '"': "&quot;", '\'': "&#39;"}

// Element acts on a tag and returns where to read on. Only an element that holds no prose may reach past limit.
func (r *Reader) Element(t Tag, limit int) int {
	role := roleOf(t.name)
	if t.closing {
		if role == blockElement || role == unknownElement && scan.EndsLine(r.Src, t.End) {
			r.EndBlock()
		}
		r.leave(t.name)
		return t.End
	}
	a := r.attributesOf(t, role)
	r.readAttributeTexts(t, a)
	switch {
	case role == rawElement:
		return r.raw(t)
	case role == emptyBlock:
		r.EndBlock()
	case role == breakElement:
		r.HardBreak(t.Start, t.End)
	case role == imageElement:
		r.StandApart(t.Span)
	case t.name == "button" && r.InBlock() && r.Page:
		return r.button(t, a, limit)
	case role == blockElement:
		r.enter(t, a)
	case role == unknownElement && r.elementEnd(t, len(r.Src)) <= t.End:
		r.StandIn(t.Span) // Perhaps a placeholder, as <namn>.
	case role == unknownElement && scan.BeginsLine(r.Src, t.Start):
		if a.language != "" || a.untranslated {
			r.enter(t, a)
		} else {
			r.EndBlock() // The sentence may go on after it.
		}
	case role != literalElement && r.resumesChecking(a):
		r.enter(t, a)
	case r.Page && role == literalElement && isLayoutName(t.name) && !r.isPhrase(t, limit):
	case role == literalElement || a.untranslated || language.IsForeign(a.language) || a.literal && r.isPhrase(t, limit):
		return r.opaqueElement(t, limit)
	default:
		r.inline(t, limit)
	}
	return t.End
}

// resumesChecking reports whether an element is to be checked though the text around it is not.
func (r *Reader) resumesChecking(a attributes) bool {
	return r.Muted && a.translated || language.IsSwedish(a.language) && r.IsForeign()
}

// opaqueElement makes one word of an element with its content, and returns where to read on.
func (r *Reader) opaqueElement(t Tag, limit int) int {
	if r.Page && r.elementEnd(t, len(r.Src)) == 0 {
		return r.OpaqueUpTo(t.Start, r.parentEnd(t, limit))
	}
	end := r.elementEnd(t, limit)
	if end == 0 {
		// It reaches at least to the end of its paragraph.
		r.Caution(t.Start, max(limit, r.elementEnd(t, len(r.Src))))
		return r.OpaqueUpTo(t.Start, t.End)
	}
	if t.name == "sup" { // A footnote's mark.
		r.AfterSentence(t.Start)
	}
	return r.OpaqueUpTo(t.Start, end)
}

// inline notes what an element within a sentence says about its words.
func (r *Reader) inline(t Tag, limit int) {
	switch t.name {
	case "q", "quote", "cite", "dfn":
		r.Caution(t.Start, max(t.End, r.elementEnd(t, len(r.Src))))
	case "em", "i", "emphasis":
		if end := r.elementEnd(t, limit); end > t.End {
			r.Italic(t.End, end)
		}
	}
}

// isPhrase reports whether an element is short and holds no whole sentence, as the name of a menu or a file does.
func (r *Reader) isPhrase(t Tag, limit int) bool {
	const longest = 400
	end := r.elementEnd(t, min(limit, t.End+longest))
	return end > 0 && (strings.Contains(r.Src[t.End:end], "..<") || !scan.ContainsAny(r.Src[t.End:end], ".<", "!<", "?<"))
}

// readAttributeTexts reads the attributes that readers see or hear.
func (r *Reader) readAttributeTexts(t Tag, a attributes) {
	for _, text := range a.texts {
		r.Aside(t.Start, prose.Caption, func() {
			r.Language, r.Escapes, r.Muted = cmp.Or(a.language, r.Language), attributeEscapes, a.mutes(r.Muted)
			r.within(text.Start, text.End)
		})
	}
}

// button reads a label that stands in a sentence. It is a name there, and a text of its own.
func (r *Reader) button(t Tag, a attributes, limit int) int {
	end := max(t.End, r.elementEnd(t, limit))
	r.Aside(t.Start, prose.InterfaceString, func() {
		r.Language, r.Muted = cmp.Or(a.language, r.Language), a.mutes(r.Muted)
		r.within(t.End, end)
	})
	r.StandApart(scan.Span{Start: t.Start, End: end})
	return end
}

// within reads HTML whose tags cannot end the elements around it.
func (r *Reader) within(start, end int) {
	open := r.open
	r.open = nil
	r.HTML(start, end)
	r.open = open
}
