// Package rules holds svlint's rules, one to a file.
//
// A rule points out what breaks the grammar, given the analysis of package
// phrase. Since that analysis can be mistaken, a suspicion is reported only
// if the judge, a model, also finds it likelier to be an error than not.
package rules

import (
	"slices"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/swedish"
)

// All lists the rules.
var All = []*Rule{
	enEtt,
	agreement,
	definiteness,
	predicative,
	deDem,
	pronounCase,
	henForm,
	verbForm,
	splitCompound,
	dom,
	hanEllerHon,
}

// A Rule finds one kind of error. Its texts are the source of the rule's documentation.
type Rule struct {
	Name         string
	OffByDefault bool
	Summary      finding.Text
	Explanation  finding.Text
	// Examples run as tests.
	Examples []Example

	// needs, if set, spares the rule the sentences that have no word from these lists.
	needs swedish.List
	// suspect appends what looks wrong in the sentence.
	suspect func(found []Suspicion, s *phrase.Sentence) []Suspicion
}

// An Example is a sentence with one error, and what the first fix makes of it.
type Example struct{ Wrong, Right string }

// Named returns the rule with the name, or nil.
func Named(name string) *Rule {
	for _, rule := range All {
		if rule.Name == name {
			return rule
		}
	}
	return nil
}

// A Set is a choice of rules.
type Set uint32

// Defaults returns the rules that are on unless a project says otherwise.
func Defaults() Set {
	var set Set
	for _, rule := range All {
		if !rule.OffByDefault {
			set = set.With(rule)
		}
	}
	return set
}

// With returns the set with the rule in it.
func (s Set) With(rule *Rule) Set { return s | 1<<slices.Index(All, rule) }

// Without returns the set without the rule.
func (s Set) Without(rule *Rule) Set { return s &^ Set(0).With(rule) }

// Has reports whether the rule is in the set.
func (s Set) Has(rule *Rule) bool { return s.With(rule) == s }
