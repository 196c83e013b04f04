package rules_test

import (
	"slices"
	"strings"
	"testing"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/rules"
	"svlint/models"
)

// suspicious stands in for a network that marks every word, so that only a rule's own grammar holds it back.
type suspicious struct{}

func (suspicious) Marked(int, *rule.Class) bool       { return true }
func (suspicious) Doubts(fixes ...rule.Fix) []float32 { return make([]float32, len(fixes)) }

var dictionary = phrase.NewDictionary(models.Embedded())

// proposed returns the sentence as each of a rule's fixes would make it, and whether the rule holds that fix safe.
func proposed(name, text string) map[string]bool {
	results := map[string]bool{}
	for s := range phrase.NewAnalyzer(dictionary, phrase.Vocabulary{}).Sentences(text) {
		pass := rule.Pass{Sentence: s, Network: suspicious{}}
		for _, check := range []func(*rule.Pass){rules.Named(name).CheckEvery, rules.Named(name).CheckDoubtful} {
			if check != nil {
				check(&pass)
			}
		}
		for _, proposal := range pass.Proposals {
			for _, fix := range proposal.Fixes {
				fixed := finding.Apply(text, fix.Edits())
				results[fixed] = results[fixed] || proposal.Safe
			}
		}
	}
	return results
}

// TestProposals holds whatever the models make of the sentences. The table's header tells how to read it.
func TestProposals(t *testing.T) {
	for _, line := range lines(t, "testdata/proposals.txt") {
		want, rest, _ := strings.Cut(line, " ")
		name, written, changed := parseError(strings.TrimSpace(rest))
		safe, found := proposed(name, written)[changed]
		got := []string{"never"}
		if found {
			got = []string{"offers", map[bool]string{true: "safe", false: "unsafe"}[safe]}
		}
		if !slices.Contains(got, want) {
			t.Errorf("%s: got %s", line, got)
		}
	}
}
