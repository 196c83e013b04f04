package rules

import (
	"strings"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/detector"
	"svlint/models/suc"
)

var sinHans = &rule.Rule{
	Name:    "sin-hans",
	Summary: finding.Text{English: "sin cannot stand in the subject", Swedish: "”Sin” kan inte stå i subjektet"},
	Explanation: finding.Text{
		English: "sin, sitt and sina point back to the subject of their clause, so the subject itself has hans, hennes, hens, " +
			"dess or deras. The other way round is never reported: “Han älskar hans fru” is right if she is another's.",
		Swedish: "Sin, sitt och sina syftar på satsens subjekt, så i själva subjektet står hans, hennes, hens, " +
			"dess eller deras. Det omvända påtalas aldrig: ”Han älskar hans fru” är rätt om hon är någon annans.",
	},
	Examples: []rule.Example{
		{Wrong: "Hon och sin bror driver ett kafé.", Right: "Hon och hennes bror driver ett kafé."},
		{Wrong: "De tycker att sina barn är snälla.", Right: "De tycker att deras barn är snälla."},
	},
	Classes: []*rule.Class{reflexiveInSubject},
	CheckDoubtful: func(p *rule.Pass) {
		for at := range p.Words {
			if d := p.At(at).Determiner; d != nil && d.Forms[0] == "sin" && p.Marked(at, reflexiveInSubject) && isInSubject(p, at) {
				p.Propose(rule.Proposal{Class: reflexiveInSubject, First: at, Last: at, Reason: inSubject, Cites: []int{at},
					Fixes: inflections(p, at, possessivesFor(p, at)), Ordered: true, Guess: true})
			}
		}
	},
}

var (
	reflexiveInSubject = rule.NewClass("sin in the subject", detector.SinForHans)

	inSubject = finding.Text{English: "“%s” refers to the subject, so it cannot be part of it", Swedish: "”%s” syftar på subjektet och kan därför inte ingå i det"}
)

// isInSubject leaves out an object that comes first: Sin lön gav hon bort. Hen does not show its case, and may be the subject.
func isInSubject(p *rule.Pass, at int) bool {
	clause := p.ClauseOf(at)
	return at < clause.Verb && clause.Subject < clause.Verb && !p.At(clause.Verb+1).Is(swedish.Hen) && !p.At(at-1).Tag.Is(suc.Preposition)
}

// possessivesFor guesses the owner: the nearest nominal before the possessive.
func possessivesFor(p *rule.Pass, at int) []string {
	owner := at - 1
	for owner >= 0 && !p.At(owner).Part.IsNominal() {
		owner--
	}
	switch w := p.At(owner); {
	case w.Pronoun != nil && w.Pronoun.Possessive != "":
		return []string{w.Pronoun.Possessive}
	case w.Tag&suc.Number == suc.Plural:
		return []string{swedish.They.Possessive}
	case w.Tag.Is(suc.Noun | suc.Neuter):
		return []string{"dess", "hens"}
	case w.Part != phrase.Edge && (strings.HasSuffix(w.Form, "a") || strings.HasSuffix(w.Form, "an") && w.Tag.Is(suc.Noun)): // Anna, flickan
		return []string{"hennes", "hans", "hens"}
	}
	return []string{"hans", "hennes", "hens"}
}
