package rules

import (
	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/models/sparse"
	"svlint/models/suc"
	"svlint/models/tagger"
)

var verbForm = &Rule{
	Name: "verb-form",
	Summary: finding.Text{
		English: "The infinitive follows att and modal verbs, and the supine follows har",
		Swedish: "Infinitiv efter att och hjälpverb, supinum efter har",
	},
	Explanation: finding.Text{
		English: "After att and after verbs such as kan, ska, måste and vill, the next verb is an infinitive. After har and " +
			"hade it is a supine. ha may be left out, so “borde gått” is right.",
		Swedish: "Efter att och efter verb som kan, ska, måste och vill står nästa verb i infinitiv. Efter har och hade " +
			"står det i supinum. Ha kan utelämnas, så ”borde gått” är rätt.",
	},
	Examples: []Example{
		{"Hon måste betalar räkningen.", "Hon måste betala räkningen."},
		{"Problemet är svårt att löser.", "Problemet är svårt att lösa."},
		{"Jag har redan skicka paketet.", "Jag har redan skickat paketet."},
	},
	suspect: func(found []Suspicion, s *phrase.Sentence) []Suspicion {
		for at := range s.Words {
			verb := &s.Words[at]
			if !verb.Part.IsVerb() || verb.Origin < tagger.Compound || verb.Can(suc.Verb|suc.Supine) || isProper(s, at) {
				continue
			}
			governor, _, nominals := s.Governor(at)
			pattern, form, reason := demand(s.At(governor), nominals)
			if pattern == nil || verb.Can(suc.Verb|form) {
				continue
			}
			if inflected := conjugate(s, verb, form); inflected != "" {
				before := s.At(at - 1)
				found = append(found, Suspicion{
					Pattern: pattern, First: governor, Last: at, Fixes: [][]Change{{change(at, inflected)}}, reason: reason, cause: governor,
					clues: []uint32{uint32(nominals), before.Identity(), uint32(before.Tag), uint32(s.At(governor + 1).Tag),
						sparse.Mix(s.At(governor-2).Identity(), s.At(governor-1).Identity()), s.Opener(governor)},
				})
			}
		}
		return found
	},
}

var (
	afterModal = &Pattern{"after a modal", 2, 6}
	afterAtt   = &Pattern{"after att", 2, 6}
	afterHave  = &Pattern{"after har", 2, never}

	needsInfinitive = finding.Text{English: "“%s” takes an infinitive", Swedish: "efter ”%s” står verbet i infinitiv"}
	needsSupine     = finding.Text{English: "“%s” takes a supine", Swedish: "efter ”%s” står verbet i supinum"}
)

// demand returns the form that the governor wants of the next verb. A subject
// may stand between a finite verb and the next; after att it opens a clause.
func demand(governor *phrase.Word, nominals int) (*Pattern, suc.Tag, finding.Text) {
	switch inverted := nominals == 1 && governor.Part == phrase.FiniteVerb; {
	case nominals > 0 && !inverted:
	case governor.Form == "att":
		return afterAtt, suc.Infinitive, needsInfinitive
	case governor.Is(phrase.Modal):
		return afterModal, suc.Infinitive, needsInfinitive
	case governor.Is(phrase.Have):
		return afterHave, suc.Supine, needsSupine
	}
	return nil, 0, finding.Text{}
}

// conjugate returns the verb in another form and the same voice, by the reading that is closest to its tag.
func conjugate(s *phrase.Sentence, verb *phrase.Word, form suc.Tag) string {
	for _, pattern := range [...]suc.Tag{verb.Tag, suc.Verb} {
		for _, reading := range verb.Readings {
			if tag := reading.Tag(); tag.Is(pattern) && tag&suc.VerbForm != 0 {
				return s.Analyzer.Models.Lexicon.Inflect(verb.Form, reading, suc.Verb|form|tag&suc.Voice)
			}
		}
	}
	return ""
}
