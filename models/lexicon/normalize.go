package lexicon

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Normalize returns the form that a word is looked up by: composed, in lower
// case, with plain hyphens and apostrophes, and without invisible characters.
func Normalize(word string) string {
	if isPlain(word) {
		return strings.ToLower(word)
	}
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch r {
		case '\u00ad', '\u200b', '\u200c', '\u200d', '\u2060', '\ufeff':
			return -1
		case '‐', '‑':
			return '-'
		case '’':
			return '\''
		}
		return unicode.ToLower(r)
	}, word))
}

// isPlain is a quick yes for most words: ASCII, and the letters from À to ÿ.
func isPlain(word string) bool {
	for _, r := range word {
		if r >= 0x80 && (r < 'À' || r > 'ÿ') {
			return false
		}
	}
	return true
}
