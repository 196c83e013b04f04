package scan

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"svlint/checker/finding"
)

// A Span is a range of the source.
type Span = finding.Span

// A ByteSet tells where a run of plain prose stops.
type ByteSet [256]uint8

// BytesOf returns the set of some characters.
func BytesOf(chars string) (set ByteSet) {
	for i := range len(chars) {
		set[chars[i]] = 1
	}
	return set
}

// Next returns the offset of the first byte in the set, or the end of s.
func (set *ByteSet) Next(s string, at int) int {
	// Most bytes are plain prose, so they are tested eight at a time.
	for ; at+8 <= len(s); at += 8 {
		if w := s[at : at+8]; set[w[0]]|set[w[1]]|set[w[2]]|set[w[3]]|set[w[4]]|set[w[5]]|set[w[6]]|set[w[7]] != 0 {
			break
		}
	}
	for at < len(s) && set[s[at]] == 0 {
		at++
	}
	return at
}

// The classes of ASCII bytes. A name, of an attribute or a key, may also hold "_" and "-".

func IsBlank(c byte) bool        { return c == ' ' || c == '\t' }
func IsNewline(c byte) bool      { return c == '\n' || c == '\r' }
func IsSpace(c byte) bool        { return IsBlank(c) || IsNewline(c) }
func IsDigit(c byte) bool        { return '0' <= c && c <= '9' }
func IsLetter(c byte) bool       { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func IsAlphanumeric(c byte) bool { return IsLetter(c) || IsDigit(c) }
func IsNameByte(c byte) bool     { return IsAlphanumeric(c) || c == '_' || c == '-' }
func IsPunctuation(c byte) bool  { return ' ' < c && c < 0x7f && !IsAlphanumeric(c) }

// IsWordRune reports whether a character may be part of a word.
func IsWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

// IsWordByte is IsWordRune for a byte. It takes every character beyond ASCII for a letter.
func IsWordByte(c byte) bool { return IsAlphanumeric(c) || c >= utf8.RuneSelf }

// IsOneOf is for a few characters, where a loop beats a call.
func IsOneOf(c byte, chars string) bool {
	for i := range len(chars) {
		if chars[i] == c {
			return true
		}
	}
	return false
}

// ByteAt returns a line end for an offset outside s.
func ByteAt(s string, at int) byte {
	if at < 0 || at >= len(s) {
		return '\n'
	}
	return s[at]
}

// RuneAt returns a line end for the end of s.
func RuneAt(s string, at int) rune {
	if at >= len(s) {
		return '\n'
	}
	r, _ := utf8.DecodeRuneInString(s[at:])
	return r
}

// RuneBefore returns a line end for the start of s.
func RuneBefore(s string, at int) rune {
	if at == 0 {
		return '\n'
	}
	r, _ := utf8.DecodeLastRuneInString(s[:at])
	return r
}

// SkipWhile returns the offset of the first byte from at on that keep refuses, or the end of s.
func SkipWhile(s string, at int, keep func(byte) bool) int {
	for at < len(s) && keep(s[at]) {
		at++
	}
	return at
}

func SkipBlanks(s string, at int) int { return SkipWhile(s, at, IsBlank) }
func SkipSpace(s string, at int) int  { return SkipWhile(s, at, IsSpace) }

// SkipRun passes over the byte at an offset and its repetitions.
func SkipRun(s string, at int) int {
	return SkipWhile(s, at, func(c byte) bool { return c == s[at] })
}

// Delimiter returns the mark at an offset, single or doubled: "*" or "**".
func Delimiter(s string, at int) string { return s[at:SkipRun(s[:min(len(s), at+2)], at)] }

// TrimEnd moves end back over white space, as far as start.
func TrimEnd(s string, start, end int) int {
	for end > start && IsSpace(s[end-1]) {
		end--
	}
	return end
}

// TrimWhile moves end back over bytes, as far as the start of s.
func TrimWhile(s string, end int, drop func(byte) bool) int {
	for end > 0 && drop(s[end-1]) {
		end--
	}
	return end
}

// HasAnyPrefix reports whether s begins with one of the prefixes, none of which is empty.
func HasAnyPrefix(s string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if ByteAt(s, 0) == prefix[0] && strings.HasPrefix(s, prefix) {
			return true
		}
	}
	return false
}

// ContainsAny reports whether s holds one of the parts.
func ContainsAny(s string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(s, part) })
}
