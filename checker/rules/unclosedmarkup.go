package rules

import (
	"svlint/checker/finding"
	"svlint/checker/rule"
)

var unclosedMarkup = &rule.Rule{
	Name:    "unclosed-markup",
	Summary: finding.Text{English: "Markup that is never closed hides Swedish text", Swedish: "Uppmärkning som aldrig avslutas döljer svensk text"},
	Explanation: finding.Text{
		English: "A code block, formula or comment with no end runs on to the end of the file, so the prose after it is " +
			"neither shown as prose nor checked. One that hides no Swedish is only counted in the summary.",
		Swedish: "Ett kodblock, en formel eller en kommentar utan slut fortsätter till filens slut, så texten efter den " +
			"varken visas som text eller granskas. Om ingen svenska döljs räknas den bara i sammanfattningen.",
	},
	Examples: []rule.Example{
		{Wrong: "<!-- Det här är en anteckning som vi inte vill visa.", Right: "<!-- Det här är en anteckning som vi inte vill visa. -->"},
	},
	Unsilenced: true,
	CheckDocument: func(d *rule.Document) (findings []finding.Finding) {
		for _, u := range d.Unclosed {
			if u.HidesSwedish {
				findings = append(findings, finding.Finding{Span: u.Span, Severity: finding.Warning, Context: u.Name.English, Message: finding.Text{
					English: "this " + u.Name.English + " is never closed, so the text after it is not checked",
					Swedish: u.Name.Swedish + " utan slut: texten efter granskas inte",
				}})
			}
		}
		return findings
	},
}
