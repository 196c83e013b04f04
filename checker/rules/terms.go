package rules

import (
	"svlint/checker/finding"
	"svlint/checker/rule"
)

var ownTerms = &rule.Rule{
	Name:    "terms",
	Summary: finding.Text{English: "A word or spelling that the project's [[terms]] rule out", Swedish: "Ett ord eller en stavning som projektets [[terms]] avråder från"},
	Explanation: finding.Text{
		English: "Each [[terms]] entry in svlint.toml names a wording to use and those to avoid. They match in every inflection and " +
			"in compounds, and the fix takes the same form. Where the gender changes, so do the article and the adjectives. " +
			"The examples assume that webbplats replaces hemsida and konto replaces profil, and that GitHub is a term.",
		Swedish: "Varje [[terms]] i svlint.toml anger ett uttryck att använda och dem som ska undvikas. De hittas i alla böjningsformer " +
			"och i sammansättningar, och rättelsen får samma form. Om genus ändras följer artikel och adjektiv med. " +
			"Exemplen förutsätter att webbplats ersätter hemsida, att konto ersätter profil och att GitHub är en term.",
	},
	Examples: []rule.Example{
		{Wrong: "Vi har byggt om hemsidorna.", Right: "Vi har byggt om webbplatserna."},
		{Wrong: "Skapa en ny profil.", Right: "Skapa ett nytt konto."},
		{Wrong: "Koden finns på Github.", Right: "Koden finns på GitHub."},
	},
	CheckEvery: func(p *rule.Pass) {
		if p.Options.Terms != nil {
			p.Options.Terms.Check(p)
		}
	},
}
