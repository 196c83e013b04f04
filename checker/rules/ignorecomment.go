package rules

import (
	"svlint/checker/finding"
	"svlint/checker/rule"
)

var ignoreComment = &rule.Rule{
	Name: "ignore-comment",
	Summary: finding.Text{
		English: "An ignore comment that is misspelt or matches nothing",
		Swedish: "En undantagskommentar som är felstavad eller inte gäller något",
	},
	Explanation: finding.Text{
		English: "A misspelt comment or rule name silences nothing, and a comment that has outlived its finding " +
			"may hide a new error. Correct it or remove it.",
		Swedish: "En felstavad kommentar eller regel tystar ingenting, och en kommentar som står kvar när felet är borta " +
			"kan dölja ett nytt fel. Rätta den eller ta bort den.",
	},
	Examples: []rule.Example{
		{Wrong: "<!-- svlint-disabel dom -->", Right: "<!-- svlint-disable dom -->"},
	},
	Unsilenced:    true,
	CheckDocument: func(d *rule.Document) []finding.Finding { return d.IgnoreFaults },
}
