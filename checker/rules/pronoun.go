package rules

import (
	"slices"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/swedish"
	"svlint/models/role"
	"svlint/models/suc"
)

// What the pronoun rules share: a form is suspect when it contradicts the role that its surroundings predict.

// The written form's role must lead by this much in log odds for the judge not to be asked.
const clearLead = 2

var roleReasons = [role.Count]finding.Text{
	role.Subject:    {English: "“%s” is the subject here", Swedish: "”%s” är subjekt här"},
	role.Object:     {English: "“%s” is an object here", Swedish: "”%s” är objekt här"},
	role.Determiner: {English: "“%s” is an article here", Swedish: "”%s” är artikel här"},
	role.Possessive: {English: "“%s” tells whose it is", Swedish: "”%s” anger ägare här"},
}

// contradiction returns a suspicion if the pronoun may have one of the roles that its form does not fit.
func contradiction(s *phrase.Sentence, at int, pattern *Pattern, roles ...role.Role) (Suspicion, bool) {
	w := &s.Words[at]
	if pattern == nil || isMentioned(s, at) || isProper(s, at) && !isPolite(w) || s.At(at-1).Form == "/" || s.At(at+1).Form == "/" {
		return Suspicion{}, false
	}
	scores := s.RoleScores(at)
	written, other := role.Count, role.Count
	for r := range role.Count {
		switch {
		case w.Fits(r):
			if written == role.Count || scores[r] > scores[written] {
				written = r
			}
		case slices.Contains(roles, r) && (other == role.Count || scores[r] > scores[other]):
			if s.Admits(at, r) && (r != role.Subject || lacksSubject(s, at)) {
				other = r
			}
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

// lacksSubject reports whether the clause may need the pronoun as its subject.
// It does not when one is understood (… och ringer dig) or the pronoun ends a fragment (till Ali och mig).
func lacksSubject(s *phrase.Sentence, at int) bool {
	switch slot := s.Slot(at); {
	case s.At(at+1).Part == phrase.FiniteVerb && s.At(at+2).Part == phrase.SubjectPronoun:
		return false // the subject follows: Henne känner jag
	case s.Words[at].Pronoun == swedish.They: // dem for de is too common to rule out so
		return true
	case slot == phrase.Open:
		return !s.FollowsSubject(at) || !s.Admits(at, role.Object)
	case slot == phrase.Shared:
		return s.At(at+1).Part.IsVerb() || s.At(at+1).Tag.Is(suc.Adverb) && s.At(at+2).Part.IsVerb()
	case slot == phrase.Opening:
		coordinated := s.At(at-1).Part == phrase.Conjunction && (!s.PrecedesFiniteVerb(at) || s.At(at-2).Part == phrase.Governed && s.At(at-2).Pronoun != nil)
		return !coordinated
	}
	return true
}

// byWordOrder picks the first pattern if word order rules out the role of the pronoun's form, and otherwise the second.
func byWordOrder(s *phrase.Sentence, at int, patterns [2]*Pattern) *Pattern {
	w := &s.Words[at]
	return patterns[bit(w.Fits(role.Subject) && s.Admits(at, role.Subject) || w.Fits(role.Object) && s.Admits(at, role.Object))]
}

// eitherCase reports whether both the subject and the object form are right: äldre än jag, äldre än mig.
func eitherCase(s *phrase.Sentence, at int) bool {
	next := s.At(at + 1)
	opensMore := next.Part == phrase.FiniteVerb || s.Words[at].Pronoun == swedish.They && (next.Modifies || next.Tag.Is(suc.Noun)) ||
		s.At(at-1).Tag.Is(suc.WhPronoun) && next.Tag.Is(suc.Adverb) && s.At(at+2).Part == phrase.FiniteVerb
	return s.At(at-1).Is(swedish.Comparison) && (s.Words[at].Fits(role.Subject) || !opensMore)
}
