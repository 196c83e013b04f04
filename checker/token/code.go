package token

import (
	"strings"
	"unicode"
)

// IsCode reports whether a token is a URL, a path or other text that is not language.
// Code that begins a compound, as in “config.toml-fil”, is left to its last part.
func IsCode(token string) bool {
	if len(token) > 1 && strings.IndexByte(`~$%#-`, token[0]) >= 0 {
		return true
	}
	opaque, start := false, 0
	for at, r := range token {
		switch r {
		case '/', '\\', '@', '=', '(':
			return len(token) > 1
		case Opaque, '-':
			opaque, start = r == Opaque, at
		case '.': // a file or a site, since an abbreviation has short parts: lagen.nu
			opaque = opaque || at+1 < len(token) && token[at+1] > '9' && max(at-start, lettersEnd(token, at+1)-at) > 4
			start = at + 1
		}
	}
	return opaque
}

// beginsCode reports whether the mark at the offset opens a path, a flag, a variable or the like: /etc, --all, .git.
func beginsCode(text string, at int) bool {
	if at > 0 && text[at-1] > ' ' && text[at-1] != '(' || !strings.ContainsRune(`/\.~$%#@-`, rune(text[at])) {
		return false
	}
	name := at + 1
	if name < len(text) && (text[name] == '/' || text[name] == '-') {
		name++
	}
	if text[at] == '-' && name == at+1 && (at == 0 || name < len(text) && isUpper(text[name])) {
		return false // a dash that opens a line of dialogue
	}
	return lettersEnd(text, name) > name
}

// codeEnd returns where a URL or a piece of code ends: at white space, less the punctuation of the sentence.
func codeEnd(text string, at int) int {
	length := strings.IndexFunc(text[at:], func(r rune) bool { return r <= ' ' || unicode.IsSpace(r) })
	if length < 0 {
		length = len(text) - at
	}
	code := strings.TrimRight(text[at:at+length], `.,;:!?)"'”’»`)
	if strings.Contains(code, "(") && strings.HasPrefix(text[at+len(code):], ")") { // kolumn(er)
		return at + len(code) + 1
	}
	return at + max(1, len(code))
}
