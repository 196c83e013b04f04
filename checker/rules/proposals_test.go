package rules_test

import (
	"maps"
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

// proposed returns a rule's proposals by what each fix makes of the sentence. One with no fix leaves it as it is.
func proposed(name, text string) map[string][]rule.Proposal {
	results := map[string][]rule.Proposal{}
	for s := range phrase.NewAnalyzer(dictionary, phrase.Vocabulary{}).Sentences(text) {
		pass := rule.Pass{Sentence: s, Network: suspicious{}, Options: new(rule.Options)}
		for _, check := range []func(*rule.Pass){rules.Named(name).CheckEvery, rules.Named(name).CheckDoubtful} {
			if check != nil {
				check(&pass)
			}
		}
		for _, proposal := range pass.Proposals {
			if proposal.Fixes == nil {
				results[text] = append(results[text], proposal)
			}
			for _, fix := range proposal.Fixes {
				fixed := finding.Apply(text, fix.Edits())
				results[fixed] = append(results[fixed], proposal)
			}
		}
	}
	return results
}

// TestProposals holds whatever the network makes of the sentences. The table's header tells how to read it.
func TestProposals(t *testing.T) {
	for _, line := range lines(t, "testdata/proposals.txt") {
		want, rest, _ := strings.Cut(line, " ")
		name, written, changed := parseError(strings.TrimSpace(rest))
		all := proposed(name, written)
		some := func(test func(rule.Proposal) bool) bool { return slices.ContainsFunc(all[changed], test) }
		offered, safe := all[changed] != nil, some(func(p rule.Proposal) bool { return p.Safe && !p.Guess })
		certain, plain := some(func(p rule.Proposal) bool { return !p.Guess }), some(func(p rule.Proposal) bool { return p.Class == nil })
		holds := map[string]bool{"silent": len(all) == 0, "never": !offered, "offers": offered, "safe": safe, "unsafe": offered && !safe,
			"guess": offered && !certain, "error": certain, "plain": plain, "judged": offered && !plain}
		if !holds[want] {
			t.Errorf("%s: the rule proposes %q", line, slices.Sorted(maps.Keys(all)))
		}
	}
}
