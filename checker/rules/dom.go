package rules

import (
	"svlint/checker/finding"
	"svlint/checker/rule"
	"svlint/checker/swedish"
)

var dom = &rule.Rule{
	Name:         "dom",
	OffByDefault: true,
	Summary:      finding.Text{English: "Formal text has de or dem for dom", Swedish: "I formell text skrivs ”de” eller ”dem” i stället för ”dom”"},
	Explanation: finding.Text{
		English: "dom is informal, not wrong. Turn this rule on to have it replaced by de or dem, chosen by its role " +
			"in the sentence. The noun “en dom” is left alone.",
		Swedish: "Dom är vardagligt men inte fel. Slå på regeln för att få det utbytt mot de eller dem, valt efter ordets roll " +
			"i meningen. Substantivet ”en dom” påtalas inte.",
	},
	Examples: []rule.Example{
		{Wrong: "Dom kommer i kväll.", Right: "De kommer i kväll."},
		{Wrong: "Jag har pratat med dom.", Right: "Jag har pratat med dem."},
	},
	Needs: swedish.Personal,
	CheckEvery: func(p *rule.Pass) {
		for at := range p.Words {
			if p.At(at).Form != swedish.Dom {
				continue
			}
			if p.Parse(); p.At(at).IsPersonal() {
				fixes := []rule.Fix{p.Inflect(at, swedish.They.Subject), p.Inflect(at, swedish.They.Object)}
				if doubts := p.Doubts(fixes...); doubts[1] < doubts[0] {
					fixes = fixes[1:]
				}
				p.Propose(rule.Proposal{First: at, Last: at, Reason: informal, Cites: []int{at}, Fixes: fixes[:1], Guess: true})
			}
		}
	},
}

var informal = finding.Text{English: "“%s” is informal", Swedish: "”%s” är vardagligt"}
