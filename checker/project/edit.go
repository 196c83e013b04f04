package project

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"svlint/checker/finding"
	"svlint/checker/source"
	"svlint/models/lexicon"
)

// TurnOff returns the text of an svlint.toml with a rule turned off, and all else as it was.
func TurnOff(text, rule string) (string, error) {
	if err := CheckName("rule", rule, RuleNames()); err != nil {
		return "", err
	}
	return editConfig(text, func(text string, root *node) []finding.Edit {
		if level := root.child("rules").child(rule); level != nil {
			return []finding.Edit{{Span: level.span, NewText: `"off"`}}
		}
		return addKey(text, root, "rules", rule+` = "off"`)
	})
}

// RecordNoun returns the text of an svlint.toml in which a noun has a gender, and all else is as it was.
func RecordNoun(text, noun string, gender lexicon.Gender) (string, error) {
	noun = lexicon.Normalize(noun)
	quoted, err := json.Marshal(noun) // JSON's escapes are TOML's too
	if err != nil {
		return "", err
	}
	isNoun := func(n *node) bool { return lexicon.Normalize(strings.TrimSpace(n.text)) == noun }
	for _, article := range articles {
		text, err = editConfig(text, func(text string, root *node) []finding.Edit {
			list := root.child("nouns").child(article)
			switch {
			case gender&genderOf(article) == 0:
				return removeItems(text, list, isNoun)
			case list == nil:
				return addKey(text, root, "nouns", fmt.Sprintf("%s = [%s]", article, quoted))
			case slices.ContainsFunc(list.children, isNoun):
				return nil
			}
			return addItem(text, list, string(quoted))
		})
		if err != nil {
			return "", err
		}
	}
	return text, nil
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
	root, text, err := parseTOML(text)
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

func removeItems(text string, list *node, unwanted func(*node) bool) (edits []finding.Edit) {
	const space = " \t\r\n"
	if list == nil {
		return nil
	}
	for _, item := range list.children {
		if !unwanted(item) {
			continue
		}
		edits = append(edits, finding.Edit{Span: item.span})
		// Its comma may come after comments, which stay.
		rest := strings.TrimLeft(text[item.span.End:], space)
		for strings.HasPrefix(rest, "#") {
			_, rest, _ = strings.Cut(rest, "\n")
			rest = strings.TrimLeft(rest, space)
		}
		if comma := len(text) - len(rest); rest[0] == ',' {
			edits = append(edits, finding.Edit{Span: finding.Span{Start: comma, End: len(text) - len(strings.TrimLeft(rest[1:], " "))}})
		}
	}
	return edits
}

// insert writes new lines with the text's own line ends.
func insert(text string, at int, addition string) []finding.Edit {
	if strings.Contains(text, "\r\n") {
		addition = strings.ReplaceAll(addition, "\n", "\r\n")
	}
	return []finding.Edit{{Span: finding.Span{Start: at, End: at}, NewText: addition}}
}
