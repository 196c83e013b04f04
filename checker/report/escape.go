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
	var shown strings.Builder
	for line := range strings.Lines(strings.ReplaceAll(text, "\r\n", "\n")) {
		if isCommand(line) {
			line = strings.Replace(line, "::", ":∶", 1)
		}
		shown.WriteString(defuse(strings.Map(func(r rune) rune {
			if r == '\n' || r == '\t' {
				return r
			}
			return sign(r)
		}, line)))
	}
	return shown.String()
}

// HasCommands reports whether a text holds something that a terminal or a CI service would obey.
func HasCommands(text string) bool {
	for line := range strings.Lines(strings.ReplaceAll(text, "\r\n", "\n")) {
		if isCommand(line) || defuse(line) != line ||
			strings.ContainsFunc(line, func(r rune) bool { return unicode.IsControl(r) && !strings.ContainsRune("\n\t\f", r) }) {
			return true
		}
	}
	return false
}

// isCommand reports whether GitHub could take a line for a workflow command.
func isCommand(line string) bool {
	rest, ok := strings.CutPrefix(strings.TrimSpace(line), "::")
	return ok && strings.Contains(strings.TrimLeft(rest, ":"), "::")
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
