package token

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

func isLetterOrDigit(c byte) bool { return (c|0x20)-'a' < 26 || c-'0' < 10 }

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
		betweenDigits := text[end-1]-'0' < 10 && text[end+size]-'0' < 10
		if !isHyphen(joiner) && !strings.ContainsRune(".:_'’´&", joiner) && (joiner != ',' || !betweenDigits) {
			break
		}
		end = next
	}
	return end
}

func isHyphen(r rune) bool { return r == '-' || r == '‐' || r == '‑' }

// isAbbreviation reports whether a full stop after the word belongs to it.
func isAbbreviation(word string) bool {
	if last := strings.LastIndexByte(word, '.'); last > 0 {
		return last <= 5 && len(word)-last <= 3 && word[last+1] > '9' // bl.a, t.ex, fr.o.m
	}
	if len(word) > 4 {
		return false
	}
	switch strings.ToLower(word) {
	case "ang", "avd", "ca", "dvs", "enl", "etc", "ev", "exkl", "fig", "inkl", "jfr", "kap", "kl",
		"mom", "nr", "osv", "pga", "prel", "prop", "resp", "s", "sk", "sid", "st", "tel", "tex":
		return true
	}
	return false
}

// spacedAbbreviationEnd returns where an abbreviation that is written with spaces for dots ends, or 0.
func spacedAbbreviationEnd(text string, start, firstEnd int) int {
	var rest []string
	switch text[start:firstEnd] {
	case "t", "T":
		rest = []string{"ex", "o m"}
	case "bl", "Bl":
		rest = []string{"a"}
	case "s", "S":
		rest = []string{"k"}
	case "m":
		rest = []string{"m", "fl"}
	case "d", "D":
		rest = []string{"v s"}
	case "o":
		rest = []string{"s v"}
	case "fr", "Fr":
		rest = []string{"o m"}
	}
	for _, parts := range rest {
		end := firstEnd
		for part := range strings.FieldsSeq(parts) {
			next := skipSpace(text, end)
			if end = lettersEnd(text, next); text[next:end] != part {
				end = 0
				break
			}
		}
		if end > 0 {
			return end
		}
	}
	return 0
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
	if text[at] == '-' && name == at+1 && (at == 0 || name < len(text) && text[name]-'A' < 26) {
		return false // a dash that opens a line of dialogue
	}
	return lettersEnd(text, name) > name
}

// codeEnd returns where an address or a piece of code ends: at white space, less the punctuation of the sentence.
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

// IsCode reports whether a token is an address, a path or other text that is not language.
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
