package rules

import (
	"fmt"
	"strings"
	"sync"

	"svlint/checker/finding"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/checker/terms"
)

var plainLanguage = &rule.Rule{
	Name:         "plain-language",
	OffByDefault: true,
	Summary:      finding.Text{English: "Officialese that has a plainer word", Swedish: "Kanslisvenska som har ett enklare ord"},
	Explanation: finding.Text{
		English: "Turn this rule on to write plain Swedish (klarspråk). It knows old-fashioned and formal words, long prepositions, " +
			"words that readers often misread, and phrases that hide a verb in a noun. The fix takes the same form, and is never " +
			"safe, since the plainer word may not fit every sense.",
		Swedish: "Slå på regeln för att skriva klarspråk. Den känner till ålderdomliga och formella ord, långa prepositioner, " +
			"ord som ofta missförstås och fraser som gömmer ett verb i ett substantiv. Rättelsen får samma form och är aldrig " +
			"säker, eftersom det enklare ordet inte alltid passar.",
	},
	Examples: []rule.Example{
		{Wrong: "Du erhåller ett beslut inom en vecka.", Right: "Du får ett beslut inom en vecka."},
		{Wrong: "Avgiften betalas ej tillbaka.", Right: "Avgiften betalas inte tillbaka."},
		{Wrong: "Vi har fått ett svårt spörsmål.", Right: "Vi har fått en svår fråga."},
	},
	CheckEvery: func(p *rule.Pass) {
		for _, match := range plainTerms().Find(p) {
			if p.Options.Terms != nil && p.Options.Terms.Prefers(match.Avoided) {
				continue
			}
			reason := match.Why.With(match.Text)
			if match.Fixes == nil {
				reason = finding.Text{English: fmt.Sprintf("%s: try “%s”", reason.English, match.Use), Swedish: fmt.Sprintf("%s: pröva ”%s”", reason.Swedish, match.Use)}
			}
			match.Safe = false
			p.Propose(match.Proposal(reason))
		}
	},
}

var plainTerms = sync.OnceValue(func() *terms.Set {
	set := &terms.Set{WholeWords: true}
	for _, group := range swedish.Officialese {
		for entry := range strings.SplitSeq(group.Entries, "; ") {
			avoided, use, _ := strings.Cut(entry, " → ")
			mustAdd(set, terms.Term{Use: use, Not: strings.Split(avoided, ", "), Why: finding.Text{English: group.English, Swedish: group.Swedish}})
		}
	}
	return set
})

// mustAdd is for svlint's own lists, which the tests load.
func mustAdd(set *terms.Set, term terms.Term) {
	if err := set.Add(term); err != nil {
		panic(err)
	}
}
