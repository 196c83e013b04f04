package project

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"svlint/checker"
	"svlint/checker/finding"
	"svlint/checker/source"
	"svlint/models/lexicon"
)

// TurnOff returns the text of an svlint.toml with a rule turned off, in its overrides too, and all else as it was.
func TurnOff(text, rule string) (string, error) {
	if err := CheckName("rule", rule, checker.RuleNames()); err != nil {
		return "", err
	}
	return editConfig(text, func(text string, root *node) (edits []finding.Edit) {
		tables := []*node{root}
		if overrides := root.child("overrides"); overrides != nil {
			tables = append(tables, overrides.children...)
		}
		for _, table := range tables {
			if level := table.child("rules").child(rule); level != nil {
				edits = append(edits, finding.Edit{Span: level.span, NewText: `"off"`})
			} else if table == root {
				edits = addKey(text, root, "rules", rule+` = "off"`)
			}
		}
		slices.SortFunc(edits, func(a, b finding.Edit) int { return a.Start - b.Start })
		return edits
	})
}

var wordPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[\pL\pN][\pL\pM\pN]*([-:'][\pL\pM\pN]+)*$`)
})

// CheckWord returns an error unless a word is fit to be recorded. One that holds code or a placeholder is not.
func CheckWord(word string) error {
	if !wordPattern().MatchString(lexicon.Normalize(word)) {
		return fmt.Errorf("%.60q is not a single word", word)
	}
	return nil
}

// RecordNoun returns the text of an svlint.toml in which a noun also has some genders, and all else is as it was.
func RecordNoun(text, noun string, genders lexicon.Gender) (string, error) {
	err := CheckWord(noun)
	noun = lexicon.Normalize(noun)
	quoted := `"` + noun + `"`
	isNoun := func(n *node) bool { return lexicon.Normalize(strings.TrimSpace(n.text)) == noun }
	for _, article := range articles {
		if err != nil || genders&genderOf(article) == 0 {
			continue
		}
		text, err = editConfig(text, func(text string, root *node) []finding.Edit {
			switch list := root.child("nouns").child(article); {
			case list == nil:
				return addKey(text, root, "nouns", fmt.Sprintf("%s = [%s]", article, quoted))
			case !slices.ContainsFunc(list.children, isNoun):
				return addItem(text, list, quoted)
			}
			return nil
		})
	}
	return text, err
}

// AddWord returns the text of an svlint.toml that has a word among its words, and all else as it was.
func AddWord(text, word string) (string, error) {
	word = norm.NFC.String(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, word))
	if err := CheckWord(word); err != nil {
		return "", err
	}
	isWord := func(n *node) bool { return lexicon.Normalize(strings.TrimSpace(n.text)) == lexicon.Normalize(word) }
	return editConfig(text, func(text string, root *node) []finding.Edit {
		switch list := root.child("words"); {
		case list == nil:
			return insert(text, topLevelPlace(text), `words = ["`+word+"\"]\n\n")
		case !slices.ContainsFunc(list.children, isWord):
			return addItem(text, list, `"`+word+`"`)
		}
		return nil
	})
}

// topLevelPlace returns where a key can go outside every table: after the comments that open the
// text, but before those that belong to its first setting.
func topLevelPlace(text string) (place int) {
	at := 0
	for line := range strings.Lines(text) {
		switch at += len(line); {
		case strings.TrimSpace(line) == "" && strings.HasSuffix(line, "\n"), strings.HasPrefix(line, "#:schema") && strings.HasSuffix(line, "\n"):
			place = at
		case !strings.HasPrefix(strings.TrimSpace(line), "#"):
			return place
		}
	}
	return place
}

// editConfig makes edits in a configuration that is valid both before and after them.
func editConfig(text string, edits func(text string, root *node) []finding.Edit) (string, error) {
	text, marked := strings.CutPrefix(text, "\ufeff")
	if _, err := parseConfig(text); err != nil {
		if fault, ok := errors.AsType[*ConfigError](err); ok {
			fault.Path = ConfigName
		}
		return "", err
	}
	root, err := readTOML(text)
	if err != nil {
		return "", err
	}
	text = finding.Apply(text, edits(text, root))
	if _, err := parseConfig(text); err != nil {
		return "", fmt.Errorf("the change would break %s%w", ConfigName, err)
	}
	if marked {
		text = "\ufeff" + text
	}
	return text, nil
}

// addKey adds "key = value" to a table at the top level, in the way that the table is written.
func addKey(text string, root *node, name, pair string) []finding.Edit {
	table := root.child(name)
	switch {
	case table == nil:
		gap := "\n\n"
		if text == "" {
			gap = ""
		} else if strings.HasSuffix(text, "\n") {
			gap = "\n"
		}
		return insert(text, len(text), gap+"["+name+"]\n"+pair+"\n")
	case table.form == header:
		end, _ := source.LineEnd(text, table.span.End)
		return insert(text, end, "\n"+pair)
	case table.form == dottedKeys:
		return insert(text, table.span.Start, name+"."+pair+"\n")
	case len(table.children) == 0:
		return insert(text, table.span.End, " "+pair+" ")
	}
	return insert(text, table.span.End, " "+pair+",")
}

// addItem puts an item first in a list, on a line of its own if the next has one.
func addItem(text string, list *node, item string) []finding.Edit {
	if len(list.children) == 0 {
		return insert(text, list.span.End+strings.IndexByte(text[list.span.End:], '[')+1, item)
	}
	first := list.children[0].span.Start
	if indent := text[strings.LastIndexByte(text[:first], '\n')+1 : first]; strings.TrimSpace(indent) == "" {
		return insert(text, first, item+",\n"+indent)
	}
	return insert(text, first, item+", ")
}

// insert writes new lines with the text's own line ends.
func insert(text string, at int, addition string) []finding.Edit {
	if strings.Contains(text, "\r\n") {
		addition = strings.ReplaceAll(addition, "\n", "\r\n")
	}
	return []finding.Edit{{Span: finding.Span{Start: at, End: at}, NewText: addition}}
}
