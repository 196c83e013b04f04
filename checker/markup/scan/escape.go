package scan

import (
	"fmt"
	"maps"
	"unicode/utf8"

	"svlint/checker/prose"
)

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

// WithCodePoints returns escapes that also write the Latin letters and the punctuation beyond ASCII as \uXXXX,
// with the digits in the same case as the file's.
func WithCodePoints(others prose.Escapes, file string) prose.Escapes {
	form := `\u%04x`
	if ContainsAny(file, `\u00C`, `\u00D`, `\u00E`, `\u00F`) {
		form = `\u%04X`
	}
	escapes := prose.Escapes{}
	maps.Copy(escapes, others)
	for _, span := range [][2]rune{{'\u00a0', 'ž'}, {'‐', '\u203a'}} {
		for c := span[0]; c <= span[1]; c++ {
			escapes[c] = fmt.Sprintf(form, c)
		}
	}
	return escapes
}

// IsASCII reports whether a file has no other letters, or writes them as escapes.
func IsASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}
