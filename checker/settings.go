package checker

import (
	"cmp"

	"svlint/checker/finding"
	"svlint/checker/markup"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/rules"
)

// Settings say how a text is checked. The zero value checks plain text with the default rules.
// They may be copied, and the copy's fields set. What those point to is shared: replace it rather than change it.
type Settings struct {
	// Format is nil for plain text.
	Format *markup.Format
	// Levels are by rule name. A rule that is left out has its default.
	Levels map[string]Level
	// Partial tells that rules are off for this check only, so that an ignore comment may be there for them.
	Partial bool
	// Vocabulary is the project's own words, or nil.
	Vocabulary *phrase.Vocabulary
	// Options are what the project tells the rules, or nil.
	Options *rule.Options
	// Accept, if set, parts a text's findings into those to report and those that are accepted, both in order.
	Accept func([]finding.Finding) (reported, accepted []finding.Finding)
	// Narrow, if set, has the last word on a text's result. What it takes out of Findings is not fixed either.
	Narrow func(text string, result *Result)
}

// Configured is a *Settings, or a pointer to a struct that embeds them, such as project.Settings.
type Configured interface{ settings() *Settings }

func (s *Settings) settings() *Settings { return s }

// A Level is what a rule is set to.
type Level struct {
	On bool
	// Severity is zero where the rule chooses for each finding.
	Severity finding.Severity
}

// RuleNames lists every name that a finding's rule can have.
func RuleNames() []string {
	names := make([]string, len(rules.All))
	for i, r := range rules.All {
		names[i] = r.Name
	}
	return names
}

// Runs reports whether a rule is on. One that does not exist is not.
func (s *Settings) Runs(name string) bool {
	r := rules.Named(name)
	return r != nil && s.runs(r)
}

func (s *Settings) runs(r *rule.Rule) bool {
	if level, set := s.Levels[r.Name]; set {
		return level.On
	}
	return !r.OffByDefault
}

var (
	noVocabulary phrase.Vocabulary
	noOptions    rule.Options
)

func (s *Settings) options() *rule.Options { return cmp.Or(s.Options, &noOptions) }

func (s *Settings) vocabulary() *phrase.Vocabulary { return cmp.Or(s.Vocabulary, &noVocabulary) }
