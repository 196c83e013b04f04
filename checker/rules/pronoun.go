package rules

import (
	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/models/role"
)

// What the pronoun rules share: a form is suspect when it contradicts the role that its surroundings predict.

// The written form's role must lead by this much in log odds for the judge not to be asked.
const clearLead = 1

var roleReasons = [role.Count]finding.Text{
	role.Subject:    {English: "“%s” is the subject here", Swedish: "”%s” är subjekt här"},
	role.Object:     {English: "“%s” is an object here", Swedish: "”%s” är objekt här"},
	role.Determiner: {English: "“%s” is an article here", Swedish: "”%s” är artikel här"},
	role.Possessive: {English: "“%s” tells whose it is", Swedish: "”%s” anger ägare här"},
}

// contradiction returns a suspicion if the pronoun may have one of the roles that its form does not fit.
func contradiction(s *phrase.Sentence, at int, pattern *Pattern, roles ...role.Role) (Suspicion, bool) {
	w := &s.Words[at]
	if s.At(at-1).Is(phrase.Quotation) && s.At(at+1).Is(phrase.Quotation) || isProper(s, at) && !w.Fits(role.Subject) {
		return Suspicion{}, false // the word is mentioned, not used
	}
	scores := s.RoleScores(at)
	written, other := role.Count, role.Count
	for r := range role.Count {
		if w.Fits(r) && (written == role.Count || scores[r] > scores[written]) {
			written = r
		}
	}
	for _, r := range roles {
		if !w.Fits(r) && (other == role.Count || scores[r] > scores[other]) {
			other = r
		}
	}
	if other == role.Count || scores[written]-scores[other] > clearLead {
		return Suspicion{}, false
	}
	odds := uint32(min(scores[other]-scores[written], 11) + clearLead)
	return Suspicion{
		Pattern: pattern, First: at, Last: at, Fixes: [][]Change{{change(at, w.Pronoun.Form(other))}},
		guess: true, reason: roleReasons[other], cause: at,
		clues: []uint32{odds, odds / 3, (odds + 1) / 3, uint32(other)<<2 | uint32(written), uint32(scores.Best())},
	}, true
}

// eitherCase reports whether both the subject and the object form are right: äldre än jag, äldre än mig.
func eitherCase(s *phrase.Sentence, at int) bool {
	return s.At(at-1).Is(phrase.Comparison) && (s.Words[at].Fits(role.Subject) || !s.At(at+1).Part.IsVerb() && !s.At(at+1).Modifies)
}
