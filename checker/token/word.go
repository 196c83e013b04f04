package token

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// These rely on bytes wrapping round, which saves a comparison for each byte of a text.

func isLower(c byte) bool         { return c-'a' < 26 }
func isUpper(c byte) bool         { return c-'A' < 26 }
func isDigit(c byte) bool         { return c-'0' < 10 }
func isLetterOrDigit(c byte) bool { return isLower(c|0x20) || isDigit(c) }

// lettersEnd returns where the run of letters and digits at the offset ends.
func lettersEnd(text string, at int) int {
	for at < len(text) {
		c := text[at]
		if isLetterOrDigit(c) {
			at++
			continue
		}
		if c < utf8.RuneSelf {
			break
		}
		r, size := utf8.DecodeRuneInString(text[at:])
		if !unicode.IsLetter(r) && r != Opaque && !unicode.In(r, unicode.Mn, unicode.Cf, unicode.N) {
			break
		}
		at += size
	}
	return at
}

// wordEnd returns where the word at start ends, or start if there is none.
func wordEnd(text string, start int) int {
	end := lettersEnd(text, start)
	for end > start && end < len(text) && text[end] != ' ' {
		joiner, size := utf8.DecodeRuneInString(text[end:])
		if strings.HasPrefix(text[end:], "://") || joiner == '@' || joiner == '\\' || joiner == '=' || joiner == '(' {
			return codeEnd(text, end)
		}
		next := lettersEnd(text, end+size)
		if next == end+size {
			if isHyphen(joiner) || joiner == '.' && isAbbreviation(text[start:end]) {
				return next // in- och utflöde, t.ex.
			}
			break
		}
		if joiner == '/' && (strings.HasPrefix(text[next:], "/") || strings.Contains(text[start:end], ".")) {
			return codeEnd(text, end)
		}
		betweenDigits := isDigit(text[end-1]) && isDigit(text[end+size])
		if !isHyphen(joiner) && !strings.ContainsRune(".:_'’´&", joiner) && (joiner != ',' || !betweenDigits) {
			break
		}
		end = next
	}
	return end
}

func isHyphen(r rune) bool { return r == '-' || r == '‐' || r == '‑' }
