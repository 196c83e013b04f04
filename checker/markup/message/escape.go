package message

import (
	"fmt"
	"maps"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"

	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// Unescape adds what a backslash and the characters after it stand for, as in JSON and Java, and returns their end.
// A line end becomes the given text. Before any other character the backslash only takes away its meaning.
func Unescape(r *scan.Reader, at, limit int, lineEnd string) int {
	src := r.Src[:limit]
	char, size := utf8.DecodeRuneInString(src[at+1:])
	end := at + 1 + size
	switch char {
	case 'n':
		r.Escape(at, end, lineEnd)
		return end
	case 't':
		r.Escape(at, end, "\t")
		return end
	case 'r', 'b', 'f':
		return end
	case 'u', 'U':
		char, end = codePoint(src, at)
	}
	switch {
	case size == 0:
	case char < ' ':
		r.Escape(at, end, lineEnd)
	default:
		r.Replace(at, end, string(char))
	}
	return end
}

// codePoint reads \uXXXX, or the two of a surrogate pair.
func codePoint(src string, at int) (char rune, end int) {
	const length = len(`\u00e5`)
	unit := func(at int) (rune, bool) {
		if at+length > len(src) || src[at] != '\\' {
			return 0, false
		}
		n, err := strconv.ParseUint(src[at+2:at+length], 16, 16)
		return rune(n), err == nil //nolint:gosec // It has 16 bits.
	}
	char, ok := unit(at)
	if !ok {
		return rune(src[at+1]), at + 2
	}
	if low, ok := unit(at + length); ok && utf16.IsSurrogate(char) && utf16.IsSurrogate(low) {
		return utf16.DecodeRune(char, low), at + 2*length
	}
	return char, at + length
}

var quotedStops = scan.BytesOf("\\\n\r")

// Unquote adds the text between a string's quotes.
func Unquote(r *scan.Reader, at, limit int, lineEnd string) {
	src := r.Src[:limit]
	for at < limit && r.OK() {
		switch stop := quotedStops.Next(src, at); {
		case stop > at:
			r.Quoted(at, stop)
			at = stop
		case src[at] == '\\':
			at = Unescape(r, at, limit, lineEnd)
		default:
			end := scan.LineAt(src, at).Next
			r.Escape(at, end, lineEnd)
			at = end
		}
	}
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

// WithCodePoints returns escapes that also write the Latin letters and the punctuation beyond ASCII as \uXXXX,
// with the digits in the same case as the file's.
func WithCodePoints(others prose.Escapes, file string) prose.Escapes {
	form := `\u%04x`
	if scan.ContainsAny(file, `\u00C`, `\u00D`, `\u00E`, `\u00F`) {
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
