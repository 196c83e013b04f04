// Package json reads the formats that are JSON: interface strings, Flutter's ARB and Jupyter's notebooks.
package json

import (
	"strings"

	"svlint/checker/language"
	"svlint/checker/markup/format"
	"svlint/checker/markup/message"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// Format is strings under keys, as i18next, FormatJS, Vue, Angular and browser extensions keep them.
var Format = &format.Format{
	Name:       "json",
	Extensions: []string{".json"},
	Read:       readStrings,
	Escapes:    escapes,
	Localized:  true,
	Language:   declaredLanguage,
	Lenient:    true,
}

// ARB is Flutter's strings.
var ARB = &format.Format{
	Name:       "arb",
	Extensions: []string{".arb"},
	Read:       readStrings,
	Escapes:    escapes,
	Localized:  true,
	Language:   declaredLanguage,
	Lenient:    true,
}

var escapes = prose.Escapes{'"': `\"`, '\\': `\\`, '\t': `\t`, '\n': `\n`}

// followEscapes has fixes write å as \u00e5 in a file that does.
func followEscapes(r *scan.Reader) {
	if scan.IsASCII(r.Src) && strings.Contains(r.Src, `\u00`) {
		r.Escapes = scan.WithCodePoints(r.Escapes, r.Src)
	}
}

// declaredLanguage finds ARB's "@@locale", Angular's "locale", or a first key that holds all the strings.
func declaredLanguage(head string) string {
	if _, rest, ok := strings.Cut(head, `"@@locale"`); ok {
		locale, _ := quoted(rest, ":")
		return locale
	}
	key, rest := quoted(head, "{")
	if key == "locale" {
		locale, rest := quoted(rest, ":")
		if next, _ := quoted(rest, ","); next == "translations" {
			return locale
		}
	}
	if rest, ok := strings.CutPrefix(strings.TrimSpace(rest), ":"); ok && strings.HasPrefix(strings.TrimSpace(rest), "{") {
		return key
	}
	return ""
}

// quoted returns the string after the mark that a text begins with, and the rest.
func quoted(text, mark string) (content, rest string) {
	before, text, _ := strings.Cut(text, `"`)
	if strings.TrimSpace(before) != mark {
		return "", ""
	}
	content, rest, _ = strings.Cut(text, `"`)
	return content, rest
}

type catalogue struct{ message.Reader }

func readStrings(r *scan.Reader) {
	followEscapes(r)
	c := catalogue{message.Reader{Reader: r}}
	for _, root := range parse(r) {
		locale := root.member("@@locale")
		r.DeclareLanguage(r.Src[locale.Start:locale.End])
		for _, m := range root.members {
			if m.kind == '{' && language.IsSwedishLocale(m.key) {
				root = m
				break
			}
		}
		c.value(&root)
	}
}

func (c *catalogue) value(v *value) {
	if v.kind == '"' {
		c.Unquote(v.Start, v.End, message.LineBreak)
		c.Cautious = message.IsTechnical(v.key)
		c.EndMessage("")
		return
	}
	keys := make([]string, len(v.members))
	for i := range v.members {
		keys[i] = v.members[i].key
	}
	isText := message.TextKeys(keys)
	for i := range v.members {
		if isText(keys[i]) && c.OK() {
			c.value(&v.members[i])
		}
	}
}
