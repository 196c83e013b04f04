package ignore

import (
	"slices"
	"strings"
	"unicode"

	"svlint/checker/finding"
	"svlint/checker/suggest"
)

// The words that begin an ignore comment.
const (
	Line     = "svlint-ignore-line"
	NextLine = "svlint-ignore-next-line"
	Disable  = "svlint-disable"
	Enable   = "svlint-enable"
)

var commands = []string{Line, NextLine, Disable, Enable}

// everyRule stands for the rule of a comment that names none.
const everyRule = ""

// parse reads "COMMAND [RULE, …] [-- reason]". Any other comment gives no names.
func parse(text string, rules []string) (command string, names []string, fault *finding.Text) {
	if !strings.HasPrefix(text, "s") && !strings.HasPrefix(text, "S") {
		return "", nil, nil
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ':' })
	misspelt := func(word string, valid []string) *finding.Text {
		meant, _ := suggest.Nearest(word, valid)
		message := misspeltMessage.With(word, meant)
		return &message
	}
	command = words[0]
	if !slices.Contains(commands, command) {
		if strings.EqualFold(command, "svlint") && len(words) > 1 {
			command += " " + words[1]
		}
		if resemblesCommand(command) {
			fault = misspelt(command, commands)
		}
		return "", nil, fault
	}
	for _, word := range words[1:] {
		if strings.HasPrefix(word, "--") || word == "–" || word == "—" {
			break
		}
		if !slices.Contains(rules, word) {
			return command, names, misspelt(word, rules)
		}
		if !slices.Contains(names, word) {
			names = append(names, word)
		}
	}
	if names == nil {
		names = []string{everyRule}
	}
	return command, names, nil
}

// resemblesCommand tells an attempt at a command from a remark, such as "svlint-inställningarna finns i roten".
func resemblesCommand(word string) bool {
	if _, distance := suggest.Nearest(word, commands); distance <= 2 {
		return true
	}
	parts := strings.FieldsFunc(strings.ToLower(word), func(r rune) bool { return !unicode.IsLetter(r) })
	if len(parts) < 2 || parts[0] != "svlint" {
		return false
	}
	_, distance := suggest.Nearest(parts[1], []string{"ignore", "disable", "enable"})
	return distance <= 1 || slices.Contains([]string{"off", "on", "skip"}, parts[1])
}
