package scan

import (
	"strconv"
	"unicode/utf16"
	"unicode/utf8"
)

// Unescape adds what a backslash and the characters after it stand for, as in JSON and Java, and returns their end.
// A line end becomes the given text. Before any other character the backslash only takes away its meaning.
func (r *Reader) Unescape(at, limit int, lineEnd string) int {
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
		return rune(n), err == nil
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

var quotedStops = BytesOf("\\\n\r")

// Unquote adds the text between a string's quotes.
func (r *Reader) Unquote(at, limit int, lineEnd string) {
	src := r.Src[:limit]
	for at < limit && r.OK() {
		switch stop := quotedStops.Next(src, at); {
		case stop > at:
			r.Quoted(at, stop)
			at = stop
		case src[at] == '\\':
			at = r.Unescape(at, limit, lineEnd)
		default:
			end := LineAt(src, at).Next
			r.Escape(at, end, lineEnd)
			at = end
		}
	}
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

// EscapedPunctuation adds the punctuation mark after a backslash and returns its end, or 0 if none follows.
func (r *Reader) EscapedPunctuation(at, limit int) int {
	if !IsPunctuation(ByteAt(r.Src[:limit], at+1)) {
		return 0
	}
	r.Replace(at, at+2, r.Src[at+1:at+2])
	return at + 2
}
