package language

import (
	"strings"
	"unicode"
)

// HoldsSwedish reports whether a line of a text, which may be code or markup, reads as Swedish prose.
func HoldsSwedish(text string) bool {
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if e := weigh(line, 0); e.lead >= 0 && e.score >= 2*wordWeight && isMostlyWords(line) {
			return true
		}
	}
	return false
}

// SeemsSwedish reports whether the sentences in a file that could not be parsed are no less Swedish than anything else.
func SeemsSwedish(text string) bool {
	var lead, score int
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r < ' ' || r == '"' || r == '<' || r == '>' || r == '=' }) {
		if isMostlyWords(part) {
			e := weigh(part, 0)
			lead, score = lead+e.lead, score+e.score
		}
	}
	return score > 0 && lead >= 0
}

// isMostlyWords tells a sentence from a line of code, such as "for i in alla_filer:".
func isMostlyWords(line string) bool {
	var words, others int
	for field := range strings.FieldsFuncSeq(line, func(r rune) bool { return unicode.IsSpace(r) || r == '<' || r == '>' }) {
		if word := strings.Trim(field, `.,:!?*_"”`); len(word) > 1 && strings.TrimFunc(word, unicode.IsLetter) == "" {
			words++
		} else {
			others++
		}
	}
	return words >= 3 && words > others
}
