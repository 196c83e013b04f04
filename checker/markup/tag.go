package markup

import (
	"sort"
	"strings"
)

// A tag is an HTML, XML or JSX tag.
type tag struct {
	span
	name                 string // in lower case
	attributes           int    // where they begin
	closing, selfClosing bool
}

var tagStops = bytesOf(`<>"'{`)

// tagAt reads the tag that begins at a less-than sign. Where that sign may be prose, the tag must
// be whole and well formed. In HTML it is read as a browser would.
func (b *builder) tagAt(at, limit int, lenient bool) (t tag, ok bool) {
	src := b.src[:limit]
	if t = tagNameAt(src, at); t.name == "" {
		return t, false
	}
	for at = tagStops.next(src, t.attributes); at < limit; at = tagStops.next(src, at) {
		next := at + 1
		switch c := src[at]; {
		case c == '>':
			t.End, t.selfClosing = at+1, src[at-1] == '/'
			return t, true
		case c == '<' && !lenient:
			return t, false
		case c == '{' && !lenient:
			next = b.balanced(at, limit, '}')
		case c != '<' && c != '{' && (!lenient || src[trimEnd(src, t.Start, at)-1] == '='):
			next = b.find(src[at:at+1], at+1, limit)
		}
		if next == 0 {
			break
		}
		at = next
	}
	t.End = limit
	return t, lenient
}

func tagNameAt(src string, at int) tag {
	t := tag{span: span{Start: at}, closing: byteAt(src, at+1) == '/'}
	if at++; t.closing {
		at++
	}
	if c := byteAt(src, at); isLetter(c) || c == '_' && byteAt(src, at+1) == ':' {
		t.attributes = skipWhile(src, at, func(c byte) bool { return c > ' ' && c != '/' && c != '>' && c != '<' })
		t.name = strings.ToLower(src[at:t.attributes])
	}
	return t
}

// attributes are those of a tag that bear on its prose.
type attributes struct {
	language     string
	description  span // of an image or the page
	untranslated bool // the element holds code or names in a user interface
}

func (b *builder) attributesOf(t tag) (a attributes) {
	src := b.src[:t.End]
	var content span
	describesPage := false
	for at := skipSpace(src, t.attributes); at < t.End-1; at = skipSpace(src, at) {
		nameEnd := skipWhile(src, at+1, func(c byte) bool { return c > ' ' && c != '=' })
		name := src[at:nameEnd]
		if at = skipSpace(src, nameEnd); byteAt(src, at) != '=' {
			continue
		}
		var value span
		value, at = attributeValue(src, skipSpace(src, at+1))
		switch text := src[value.Start:value.End]; strings.ToLower(name) {
		case "lang", "xml:lang":
			a.language = languageTag(text)
		case "alt":
			a.description = value
		case "content":
			content = value
		case "name":
			describesPage = t.name == "meta" && text == "description"
		case "translate":
			a.untranslated = a.untranslated || text == "no"
		case "class", "classname":
			for class := range strings.FieldsSeq(text) {
				a.untranslated = a.untranslated || isLiteralName(class)
			}
		}
	}
	if describesPage {
		a.description = content
	}
	return a
}

func attributeValue(src string, at int) (value span, next int) {
	if quote := byteAt(src, at); quote == '"' || quote == '\'' {
		if n := strings.IndexByte(src[at+1:], quote); n >= 0 {
			return span{Start: at + 1, End: at + 1 + n}, at + n + 2
		}
	}
	next = skipWhile(src, at, func(c byte) bool { return c > ' ' && c != '>' })
	return span{Start: at, End: next}, next
}

// languageTag returns text unless it is something else than a language's name, such as a template's variable.
func languageTag(text string) string {
	if skipWhile(text, 0, func(c byte) bool { return isNameByte(c) || c >= 0x80 || c == '.' || c == '@' }) < len(text) {
		return ""
	}
	return text
}

// elementEnd returns the offset just past the tag that closes an element, or 0 if none does by limit.
func (b *builder) elementEnd(t tag, limit int) int {
	if t.selfClosing {
		return t.End
	}
	if b.elements == nil {
		b.elements = b.pairTags()
	}
	i := sort.Search(len(b.elements), func(i int) bool { return b.elements[i].Start >= t.Start })
	if i < len(b.elements) && b.elements[i].Start == t.Start && t.End < b.elements[i].End && b.elements[i].End <= limit {
		return b.elements[i].End
	}
	return 0
}

// pairTags finds every element in one pass. One that is never closed ends at 0.
func (b *builder) pairTags() []span {
	src, elements := b.src, []span{}
	var outer []int // for each element, the open one of the same name around it; like innermost, from 1
	innermost := map[string]int{}
	for at := 0; ; at++ {
		n := strings.IndexByte(src[at:], '<')
		if b.count(); n < 0 || b.err != nil {
			return elements
		}
		at += n
		switch t := tagNameAt(src, at); {
		case t.name == "":
		case !t.closing:
			elements, outer = append(elements, span{Start: at}), append(outer, innermost[t.name])
			innermost[t.name] = len(elements)
		case innermost[t.name] > 0:
			i := innermost[t.name] - 1
			if end := skipSpace(src, t.attributes); byteAt(src, end) == '>' {
				elements[i].End, innermost[t.name] = end+1, outer[i]
			}
		}
	}
}
