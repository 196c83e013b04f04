package rules

import (
	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/swedish"
	"svlint/models/role"
)

var dom = &Rule{
	Name:         "dom",
	OffByDefault: true,
	Summary:      finding.Text{English: "Formal text has de or dem for dom", Swedish: "I formell text skrivs de eller dem i stället för dom"},
	Explanation: finding.Text{
		English: "dom is informal, not wrong. Turn this rule on to have it replaced by de or dem, chosen by its role " +
			"in the sentence. The noun “en dom” is left alone.",
		Swedish: "Dom är vardagligt men inte fel. Slå på regeln för att få det utbytt mot de eller dem, valt efter ordets roll " +
			"i meningen. Substantivet ”en dom” lämnas i fred.",
	},
	Examples: []Example{
		{"Dom kommer i kväll.", "De kommer i kväll."},
		{"Jag har pratat med dom.", "Jag har pratat med dem."},
	},
	needs: swedish.Personal,
	suspect: func(found []Suspicion, s *phrase.Sentence) []Suspicion {
		for at := range s.Words {
			if w := &s.Words[at]; w.Form == swedish.Dom && w.IsPersonal() {
				form := w.Pronoun.Form(s.RoleScores(at).Best(role.Subject, role.Object, role.Determiner))
				found = append(found, Suspicion{First: at, Last: at, Fixes: [][]Change{{change(at, form)}}, reason: informal, cause: at})
			}
		}
		return found
	},
}

var informal = finding.Text{English: "“%s” is informal", Swedish: "”%s” är vardagligt"}
