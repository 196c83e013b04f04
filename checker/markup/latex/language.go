package latex

import (
	"cmp"
	"strings"

	"svlint/checker/language"
)

// languageCommand reads the language from babel's or polyglossia's commands.
func (l *latex) languageCommand(name string, at, limit int) int {
	l.EndBlock()
	content, end, ok := l.argument(at, limit)
	switch argument := l.Src[content.Start:content.End]; {
	case !ok:
	case name == "selectlanguage":
		l.Language = cmp.Or(language.Tag(argument), l.Language)
	case strings.HasPrefix(name, "set"):
		l.DeclareLanguage(argument)
	case (argument == "babel" || name == "documentclass") && l.Src[at] == '[':
		// Swedish wins if it is among the options at all, as writers often list the languages in the wrong order.
		for option := range strings.SplitSeq(strings.TrimSuffix(l.Src[at+1:content.Start], "]{"), ",") {
			option = strings.TrimPrefix(strings.TrimSpace(option), "main=")
			if isLanguageName(option) && !language.IsSwedish(l.DocumentLanguage) {
				l.DocumentLanguage = option
			}
		}
	}
	return end
}

// isLanguageName takes only names that are written out, since a short code is as often something else.
func isLanguageName(name string) bool { return len(name) > 3 && language.Tag(name) != "" }

// inLanguage reads the argument of a command that declares its language.
func (l *latex) inLanguage(declared string, start, at, limit int) int {
	isSwedish := !language.IsForeign(language.Tag(declared))
	if isSwedish && !l.IsForeign() {
		return l.options(at, limit)
	}
	content, end, _ := l.argument(at, limit)
	if isSwedish {
		outer := l.Language
		l.Language = language.Tag(declared)
		l.aside(content, l.Kind)
		l.Language = outer
	}
	return l.OpaqueUpTo(start, end)
}
