package lexicon

import (
	"unicode"
	"unicode/utf8"
)

// IsCapitalised reports whether a text begins with a capital.
func IsCapitalised(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first)
}

// Capitalise makes a capital of a text's first letter, and leaves the rest as it is.
func Capitalise(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
