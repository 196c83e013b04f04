package latex

import (
	"cmp"
	"strings"

	"svlint/checker/language"
	"svlint/checker/markup/scan"
)

// declaration reads the language from babel's or polyglossia's commands.
func (l *latex) declaration(name string, at, limit int) int {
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
			if len(option) > 3 && language.Tag(option) != "" && !language.IsSwedish(l.DocumentLanguage) {
				l.DocumentLanguage = option
			}
		}
	}
	return end
}

// inLanguage reads the argument of a command that declares its language.
func (l *latex) inLanguage(declared string, start, at, limit int) int {
	isSwedish := language.IsSwedish(declared) || language.Tag(declared) == ""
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

// encoding finds inputenc's option, or the comment that TeX's editors go by.
func encoding(head string) string {
	for at := 0; at < len(head); at = scan.LineAt(head, at).Next {
		code, comment, _ := strings.Cut(scan.LineAt(head, at).Text(head), "%")
		if options, _, ok := strings.Cut(code, "]{inputenc}"); ok {
			return standardName(strings.TrimSpace(options[strings.LastIndexAny(options, "[,")+1:]))
		}
		if name := scan.EncodingAfter(comment, "!tex encoding"); name != "" {
			return standardName(name)
		}
	}
	return ""
}

func standardName(encoding string) string {
	switch encoding {
	case "utf8", "utf8x":
		return "utf-8"
	case "latin9":
		return "iso-8859-15"
	case "isolatin":
		return "latin1"
	case "ansinew", "cp1252":
		return "windows-1252"
	case "applemac", "macosroman":
		return "macintosh"
	}
	return encoding
}
