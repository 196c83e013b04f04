package report

import (
	"strings"
	"unicode"
)

// Printable returns text from a document or a file name as one line that can give no command,
// neither to a terminal nor to a CI service that reads the log.
func Printable(text string) string { return defuse(visible(text)) }

// PrintableLines is for whole texts on a terminal. It keeps their lines and tabs.
func PrintableLines(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' || r == '\t' {
			return r
		}
		return sign(r)
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

func visible(text string) string { return strings.Map(sign, text) }

// sign stands in for a character that steers a terminal, or the order of the text.
func sign(r rune) rune {
	switch {
	case r == '\t':
		return ' '
	case r < ' ':
		return '␀' + r
	case steers(r):
		return unicode.ReplacementChar
	}
	return r
}

func steers(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// defuse breaks the commands that GitHub and Azure find anywhere in a line, and keeps the line's width.
func defuse(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "##[", "#♯["), "##vso[", "#♯vso[")
}

// atLineStart makes a path or a word safe to begin a line, where GitHub takes "::" for a command.
func atLineStart(text string) string {
	if strings.HasPrefix(strings.TrimSpace(text), "::") {
		return "./" + text
	}
	return text
}
