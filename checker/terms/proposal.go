package terms

import (
	"svlint/checker/finding"
	"svlint/checker/rule"
)

var (
	ruledOut       = finding.Text{English: "the project avoids “%s”", Swedish: "projektet undviker ”%s”"}
	speltOtherwise = finding.Text{English: "the project spells “%s” another way", Swedish: "projektet skriver ”%s” på ett annat sätt"}
	inFavourOf     = finding.Text{English: " in favour of “%s”", Swedish: " till förmån för ”%s”"}
)

// Check proposes each place in a sentence that breaks one of a project's terms.
func (s *Set) Check(p *rule.Pass) {
	for _, match := range s.Find(p) {
		reason := ruledOut
		if match.Respelt {
			reason = speltOtherwise
		}
		reason = reason.With(match.Text)
		if match.Fixes == nil && match.Use != "" {
			reason = concat(reason, inFavourOf.With(match.Use))
		}
		if why := match.Why; why.English != "" {
			reason = concat(reason, finding.Text{English: " (" + why.English + ")", Swedish: " (" + why.Swedish + ")"})
		}
		p.Propose(match.Proposal(reason))
	}
}

// Proposal returns the match as a proposal. The reason is text and no format, since it may hold a project's words.
func (m Match) Proposal(reason finding.Text) rule.Proposal {
	return rule.Proposal{First: m.First, Last: m.Last, Fixes: m.Fixes, Guess: m.Guess, Safe: m.Safe,
		Reason: finding.Text{English: "%[1]s", Swedish: "%[2]s"}, Arguments: []any{reason.English, reason.Swedish}}
}

func concat(a, b finding.Text) finding.Text {
	return finding.Text{English: a.English + b.English, Swedish: a.Swedish + b.Swedish}
}
