package scan

import (
	"html"
	"strings"
)

// LongestEntity is the length of the longest character reference of HTML, with a byte to spare.
const LongestEntity = 34

// Entity adds the character reference that begins at an ampersand, or else the ampersand, and returns its end.
func (r *Reader) Entity(at, limit int) int {
	name := SkipWhile(r.Src[:min(limit, at+LongestEntity)], at+1, func(c byte) bool { return IsAlphanumeric(c) || c == '#' })
	if name == limit || name == at+1 || r.Src[name] != ';' {
		r.Prose(at, at+1)
		return at + 1
	}
	switch text := html.UnescapeString(r.Src[at : name+1]); {
	case len(text) > 1 && strings.HasSuffix(text, ";"): // The document's own, such as &product;.
		r.Opaque(at, name+1)
	case IsSpace(text[0]):
		r.Space(at, name+1)
	default:
		r.Replace(at, name+1, text)
	}
	return name + 1
}
