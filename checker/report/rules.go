package report

import (
	"fmt"
	"strings"

	"svlint/checker"
	"svlint/checker/finding"
	"svlint/checker/project"
	"svlint/checker/rule"
	"svlint/checker/rules"
)

var (
	offByDefault = finding.Text{English: "off by default", Swedish: "avstängd som standard"}
	offHere      = finding.Text{English: "off", Swedish: "av"}
	onHere       = finding.Text{English: "on", Swedish: "på"}
	wrongLabel   = finding.Text{English: "Wrong", Swedish: "Fel"}
	rightLabel   = finding.Text{English: "Right", Swedish: "Rätt"}
)

// RuleList lists the rules, and whether the settings have each on.
func RuleList(settings *project.Settings) string {
	var list strings.Builder
	for _, rule := range rules.All {
		state := offHere
		if settings.Runs(rule.Name) {
			state = onHere
		}
		fmt.Fprintf(&list, "%-15s %-4s %s\n", rule.Name, state.In(settings.Language), rule.Summary.In(settings.Language))
	}
	return list.String()
}

// RuleHelp explains one rule.
func RuleHelp(name string, language finding.Language) (string, error) {
	if err := project.CheckName("rule", name, checker.RuleNames()); err != nil {
		return "", err
	}
	rule := rules.Named(name)
	var help strings.Builder
	fmt.Fprintf(&help, "%s: %s\n\n%s\n", rule.Name, summaryOf(rule, language), wrap(rule.Explanation.In(language), 80))
	for _, example := range rule.Examples {
		fmt.Fprintf(&help, "\n  %-6s %s\n  %-6s %s\n", wrongLabel.In(language)+":", example.Wrong, rightLabel.In(language)+":", example.Right)
	}
	return help.String(), nil
}

//go:generate go test -run TestRulePageIsCurrent -update

// RulePage returns the manual's page on the rules, in Markdown.
func RulePage() string {
	var page strings.Builder
	page.WriteString("<!-- Generated from the rules' declarations by `go generate ./checker/report`. -->\n\n# Rules\n\n" +
		"`svlint rules NAME` prints the same explanations, in English or Swedish. " +
		"[Configuration](configuration.md) tells how to turn a rule on or off.\n\n| Rule | Reports |\n|---|---|\n")
	for _, rule := range rules.All {
		fmt.Fprintf(&page, "| [`%s`](#%[1]s) | %s |\n", rule.Name, summaryOf(rule, finding.English))
	}
	for _, rule := range rules.All {
		fmt.Fprintf(&page, "\n## %s\n\n%s\n\n| Wrong | Right |\n|---|---|\n", rule.Name, wrap(rule.Explanation.English, 110))
		for _, example := range rule.Examples {
			fmt.Fprintf(&page, "| `%s` | `%s` |\n", example.Wrong, example.Right)
		}
	}
	return page.String()
}

func summaryOf(rule *rule.Rule, language finding.Language) string {
	if rule.OffByDefault {
		return fmt.Sprintf("%s (%s)", rule.Summary.In(language), offByDefault.In(language))
	}
	return rule.Summary.In(language)
}

// wrap breaks each paragraph into lines of at most a width.
func wrap(text string, width int) string {
	var paragraphs []string
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		var lines []string
		for word := range strings.FieldsSeq(paragraph) {
			if last := len(lines) - 1; last >= 0 && cells(lines[last]+" "+word) <= width {
				lines[last] += " " + word
			} else {
				lines = append(lines, word)
			}
		}
		paragraphs = append(paragraphs, strings.Join(lines, "\n"))
	}
	return strings.Join(paragraphs, "\n\n")
}
