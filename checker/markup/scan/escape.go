package scan

import (
	"html"
	"strconv"
	"strings"

	"svlint/checker/prose"
)

// Entity adds the character reference that begins at an ampersand, or else the ampersand, and returns its end.
func (r *Reader) Entity(at, limit int) int {
	name := SkipWhile(r.Src[:min(limit, at+34)], at+1, func(c byte) bool { return IsAlphanumeric(c) || c == '#' })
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

// BackslashEscape adds an escape of the kind that C, YAML and TOML have, and returns its end.
func (r *Reader) BackslashEscape(at, limit int) int {
	char, _, rest, err := strconv.UnquoteChar(r.Src[at:limit], '"')
	switch {
	case err != nil:
		return at + 1
	case char < ' ':
		r.FixedSpace(at, limit-len(rest))
	default:
		r.Replace(at, limit-len(rest), string(char))
	}
	return limit - len(rest)
}

// Backslashed returns the escapes of a format that writes a backslash before each of some characters.
func Backslashed(chars string) prose.Escapes {
	escapes := prose.Escapes{}
	for _, c := range chars {
		escapes[c] = `\` + string(c)
	}
	return escapes
}

// Unwritable returns the escapes of a place where some characters cannot stand at all.
func Unwritable(chars string) prose.Escapes {
	escapes := prose.Escapes{}
	for _, c := range chars {
		escapes[c] = ""
	}
	return escapes
}
