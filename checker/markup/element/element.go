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

// An openElement is a block element, with the settings outside it and within.
type openElement struct {
	name         string
	outer, inner prose.Setting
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
	foreign := a.language != "" && !language.IsSwedish(a.language)
	r.describe(t, a)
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
	case role == unknownElement && scan.BeginsLine(r.Src, t.Start) && a.language == "" && !a.untranslated:
		r.EndBlock() // The sentence may go on after it.
	case role == unknownElement && scan.BeginsLine(r.Src, t.Start),
		role != literalElement && (r.Muted && a.translated || a.language != "" && !foreign && r.IsForeign()):
		r.enter(t, a)
	case r.Page && role == literalElement && isLayoutName(t.name) && !r.isPhrase(t, limit):
	case (role == literalElement || a.untranslated || foreign) && r.Page && !t.selfClosing && r.elementEnd(t, len(r.Src)) == 0:
		return r.OpaqueUpTo(t.Start, r.parentEnd(t, limit))
	case (role == literalElement || a.untranslated || foreign) && !t.selfClosing && r.elementEnd(t, limit) == 0:
		// It reaches at least to the end of its paragraph.
		r.Caution(t.Start, max(limit, r.elementEnd(t, len(r.Src))))
		r.Opaque(t.Start, t.End)
	case role == literalElement || a.untranslated || foreign || a.literal && r.isPhrase(t, limit):
		end := max(t.End, r.elementEnd(t, limit))
		if t.name == "sup" { // A footnote's mark.
			r.AfterSentence(t.Start)
		}
		r.Opaque(t.Start, end)
		return end
	default:
		r.inline(t, limit)
	}
	return t.End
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

// describe reads the attributes that readers see or hear.
func (r *Reader) describe(t Tag, a attributes) {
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

func (r *Reader) enter(t Tag, a attributes) {
	r.EndBlock()
	for n := len(r.open); n > 0 && roleOf(t.name) == blockElement && endsWith(r.open[n-1].name, t.name); n-- {
		r.closeTo(n - 1)
	}
	if t.selfClosing {
		return
	}
	outer := r.Setting
	if t.name == "html" || t.name == "body" {
		// Here translate="no" only keeps a browser from offering a translation.
		r.DocumentLanguage = cmp.Or(a.language, r.DocumentLanguage)
	} else {
		r.Language, r.Muted = cmp.Or(a.language, r.Language), a.mutes(r.Muted)
	}
	r.Kind, r.Cautious = kindOf(t.name, r.Kind), r.Cautious || t.name == "blockquote"
	r.Count()
	r.open = append(r.open, openElement{t.name, outer, r.Setting})
}

// leave closes an element, and with it those left open within it.
func (r *Reader) leave(name string) {
	for i := len(r.open) - 1; i >= max(0, len(r.open)-prose.MaxNesting); i-- {
		if r.open[i].name == name {
			r.closeTo(i)
			return
		}
	}
}

func (r *Reader) closeTo(n int) {
	r.EndBlock()
	r.Setting, r.open = r.open[n].outer, r.open[:n]
}

// NewParagraph returns the setting that the open elements give to a paragraph of Markdown at an offset.
func (r *Reader) NewParagraph(at int, outside prose.Setting) prose.Setting {
	if n := len(r.open) - 1; n >= 0 && r.open[n].name == "p" && r.Src[at] != '<' {
		r.open = r.open[:n]
	}
	if len(r.open) == 0 {
		return outside
	}
	return r.open[len(r.open)-1].inner
}

// raw passes over an element that holds no prose.
func (r *Reader) raw(t Tag) int {
	end := r.RawEnd(t)
	if end == 0 && (!r.Page || !t.HidesTheRest()) {
		r.StandIn(t.Span) // The sentence speaks of the tag.
		return t.End
	}
	if r.EndBlock(); end > 0 {
		return end
	}
	if end = len(r.Src); t.name == "pre" && len(r.open) > 0 {
		end = cmp.Or(r.endTag(r.open[len(r.open)-1].name, t.End, true).Start, end)
	}
	r.Unclosed(t.Span, t.Description(), end)
	return end
}

// RawEnd returns the offset just past the end tag of an element that holds no prose, or 0 if there is none.
func (r *Reader) RawEnd(t Tag) int {
	if t.selfClosing {
		return t.End
	}
	if t.name == "pre" { // It alone may hold another of its kind.
		if end := r.elementEnd(t, len(r.Src)); end > 0 {
			return end
		}
	}
	return r.endTag(t.name, t.End, !isPlainText(t.name)).End
}

// isPlainText reports whether neither tags nor comments count within an element.
func isPlainText(name string) bool {
	return name == "script" || name == "style" || name == "textarea" || name == "xmp" || name == "title"
}

// RawStart returns the tag at an offset if it opens an element that holds no prose.
func RawStart(src string, at int) (Tag, bool) {
	t := tagNameAt(src, at)
	t.End = t.attributes
	return t, !t.closing && roleOf(t.name) == rawElement
}
