package token

import "strings"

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
			end = lettersEnd(text, next)
			if text[next:end] != part {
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
