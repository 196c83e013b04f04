// Package project decides which files are checked and how: it reads svlint.toml, finds files,
// and sifts findings through ignore comments and the baseline.
package project

import (
	"maps"

	"svlint/checker/finding"
	"svlint/checker/markup"
	"svlint/checker/phrase"
	"svlint/checker/rules"
)

// Settings say how one file is checked. They may be copied, and the copy's fields set.
type Settings struct {
	// ConfigPath is the svlint.toml in force, or empty.
	ConfigPath string
	// Excluded tells that the configuration leaves the file out.
	Excluded bool
	// Format is nil if neither the file's name nor the configuration tells it.
	Format *markup.Format
	// Encoding is a name for source.Decode.
	Encoding string
	// Language is that of the messages. HasLanguage tells that it was chosen.
	Language    finding.Language
	HasLanguage bool
	// Vocabulary is the project's own words. It is never nil, and is shared: replace it rather than change it.
	Vocabulary *phrase.Vocabulary
	Rules      rules.Set

	levels map[string]level
	// narrowed tells that the command line turned off a rule, which an ignore comment may be there for.
	narrowed bool
	accepted map[fingerprint]int
}

var noVocabulary phrase.Vocabulary

// Defaults returns the settings of a file with no configuration.
func Defaults() *Settings {
	return &Settings{Vocabulary: &noVocabulary, Rules: rules.Defaults()}
}

// A level is what a rule is set to.
type level struct {
	on bool
	// severity is zero where the rule chooses for each finding.
	severity finding.Severity
}

func (s *Settings) setLevels(levels map[string]level) {
	if len(levels) == 0 {
		return
	}
	merged := make(map[string]level, len(s.levels)+len(levels))
	maps.Copy(merged, s.levels)
	maps.Copy(merged, levels)
	s.levels = merged
	for name, level := range levels {
		switch rule := rules.Named(name); {
		case rule == nil:
		case level.on:
			s.Rules = s.Rules.With(rule)
		default:
			s.Rules = s.Rules.Without(rule)
		}
	}
}

// Runs reports whether one of RuleNames is on.
func (s *Settings) Runs(name string) bool {
	if rule := rules.Named(name); rule != nil {
		return s.Rules.Has(rule)
	}
	level, set := s.levels[name]
	return level.on || !set
}

// Sift takes a document's findings, in order, and returns those to report, with the configured
// severities. It adds findings for faulty ignore comments, and counts those that the baseline accepts.
func (s *Settings) Sift(comments []markup.Comment, findings []finding.Finding) (kept []finding.Finding, accepted int) {
	findings = s.obeyComments(comments, findings)
	kept = s.dropAccepted(findings)
	for i := range kept {
		if severity := s.levels[kept[i].Rule].severity; severity != 0 {
			kept[i].Severity = severity
		}
	}
	return kept, len(findings) - len(kept)
}
