package rules

import (
	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
)

var hanEllerHon = &rule.Rule{
	Name:         "han-eller-hon",
	OffByDefault: true,
	Summary:      finding.Text{English: "hen can replace han eller hon", Swedish: "”Hen” kan ersätta ”han eller hon”"},
	Explanation: finding.Text{
		English: "Turn this rule on if your style guide prefers hen to pairs such as “han eller hon” and “hans/hennes”. " +
			"The fix is hen, or hens for a possessive.",
		Swedish: "Slå på regeln om era skrivregler föredrar hen framför par som ”han eller hon” och ”hans/hennes”. " +
			"Rättelsen är hen, eller hens för possessiva former.",
	},
	Examples: []rule.Example{
		{Wrong: "Eleven får veta vad han eller hon ska göra.", Right: "Eleven får veta vad hen ska göra."},
		{Wrong: "Fråga kunden om hans/hennes adress.", Right: "Fråga kunden om hens adress."},
	},
	Needs: swedish.Personal,
	CheckEvery: func(p *rule.Pass) {
		for at := range p.Words {
			if form := henFor(p.Sentence, at); form != "" {
				p.Propose(rule.Proposal{First: at, Last: at + 2, Reason: pairOfPronouns, Cites: []int{at}, Fixes: []rule.Fix{p.Reword(at, at+2, form)}})
			}
		}
	},
}

var pairOfPronouns = finding.Text{
	English: "one pronoun can stand for “%s” and its counterpart",
	Swedish: "ett enda pronomen kan stå för både ”%s” och dess motsvarighet",
}

// henFor returns the form of hen that can replace a pair that starts at the index, or "".
func henFor(s *phrase.Sentence, at int) string {
	if joiner := s.At(at + 1).Form; joiner != "eller" && joiner != "/" {
		return ""
	}
	one, other := s.At(at).Form, s.At(at+2).Form
	switch min(one, other) + " " + max(one, other) {
	case "han hon", "henne honom":
		return "hen"
	case "hans hennes":
		return "hens"
	}
	return ""
}
