package rules

import (
	"slices"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/swedish"
	"svlint/models/role"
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
	needs: swedish.Modal | swedish.Have | swedish.Att,
	suspect: func(found []Suspicion, s *phrase.Sentence) []Suspicion {
		for at := range s.Words {
			verb := &s.Words[at]
			if verb.Classes&(1<<suc.Verb) == 0 || !verb.Part.IsVerb() && !mayBeVerb(s, at) || verb.Origin < tagger.Compound {
				continue
			}
			governor, subject, nominals := s.Governor(at)
			pattern, form, reason := demand(s.At(governor), nominals)
			if pattern == nil || verb.Can(suc.Verb|form) || verb.Can(suc.Verb|suc.Supine) || isProper(s, at) || hasOtherUse(s, governor, at) {
				continue
			}
			if subject >= 0 && !isInvertedSubject(s, governor, subject) {
				continue
			}
			if pattern == afterHave && nominals > 0 || slices.ContainsFunc(s.Words[governor+1:at], interrupts) {
				pattern = farFromGovernor
			}
			if inflected := conjugate(s, verb, form); inflected != "" {
				before, clause := s.At(at-1), s.Embedding(governor)
				found = append(found, Suspicion{
					Pattern: pattern, First: governor, Last: at, Fixes: [][]Change{{change(at, inflected)}}, reason: reason, cause: governor,
					// Only the tagger says that it is a verb, or that it does not open a clause: att ringar syns, att hade hon vetat.
					guess: verb.Can(suc.Noun|suc.Plural) || s.At(governor).Is(swedish.Att) && verb.Is(swedish.Have|swedish.Modal|swedish.Copula),
					clues: []uint32{uint32(nominals), before.Identity(), uint32(before.Tag), uint32(s.At(governor + 1).Tag),
						sparse.Mix(s.At(governor-2).Identity(), s.At(governor-1).Identity()), clause.Opener.Identity()<<1 | bit(clause.Awaits)},
				})
			}
		}
		return found
	},
}

var (
	afterModal      = &Pattern{"after a modal", 4, 6}
	afterAtt        = &Pattern{"after att", 4.5, 6}
	afterHave       = &Pattern{"after har", 3, never}
	farFromGovernor = &Pattern{"far from the governor", 6, never}

	needsInfinitive = finding.Text{English: "“%s” takes an infinitive", Swedish: "efter ”%s” står verbet i infinitiv"}
	needsSupine     = finding.Text{English: "“%s” takes a supine", Swedish: "efter ”%s” står verbet i supinum"}
)

// interrupts reports whether a word between two verbs makes it less sure that they belong together.
func interrupts(w phrase.Word) bool { return w.Part == phrase.Governed || w.Tag.Is(suc.Particle) }

// isInvertedSubject reports whether a nominal between two verbs is the first
// one's subject. If it is not, the second verb has a clause of its own.
func isInvertedSubject(s *phrase.Sentence, governor, nominal int) bool {
	latePronoun := s.Words[nominal].Part == phrase.SubjectPronoun && slices.ContainsFunc(s.Words[governor+1:nominal], interrupts)
	return s.Slot(governor+1) != phrase.Taken && !latePronoun
}

// hasOtherUse reports whether the word can stand where it does without belonging to the governor.
func hasOtherUse(s *phrase.Sentence, governor, at int) bool {
	ruling, before, verb, next := s.At(governor), s.At(at-1), s.At(at), s.At(at+1)
	attributive := next.Modifies || next.Part == phrase.Conjunction || next.Part.IsNominal() && next.Tag.Is(suc.Noun|suc.Plural)
	switch {
	case verb.Form == ruling.Form:
		return true // a doubled word is another kind of slip
	case ruling.Part == phrase.Command || isProper(s, governor) || s.At(governor-1).Is(swedish.Article):
		return true // Börja nu, Ville, ett får
	case verb.AsNoun != 0 && (before.AsModifier != 0 && !before.Part.IsNominal() && before.Tag != suc.Adverb ||
		verb.Can(suc.Noun|suc.Indefinite) && ruling.Is(swedish.Have) && !next.Part.IsNominal() && !next.Modifies):
		return true // hon fick en ny lever, vi har hopp om
	case verb.Part == phrase.FiniteVerb && next.Part == phrase.SubjectPronoun && !next.Fits(role.Determiner):
		return true // its own subject follows: Det du vill gör jag
	case verb.Can(suc.Participle|suc.Perfect) && (attributive || at > governor+1):
		return true // vi har ökade kostnader
	case ruling.Form == "få" && !s.At(governor-1).Part.IsVerb() && s.At(governor-1).Part != phrase.Marker:
		return true // bara några få vet
	case ruling.Is(swedish.Have) && (before.Part == phrase.Predicate || before.Tag.Is(suc.Positive) || verb.Form == "få"):
		return true // hon har lätt somna, vi har få vänner
	case ruling.Is(swedish.Att) || verb.Part != phrase.FiniteVerb || !s.Embedding(governor).Awaits:
		return false
	}
	// It may be the main clause's own verb: Den som vill får gå. Om du vill klickar du här.
	isFinite := func(w phrase.Word) bool { return w.Part == phrase.FiniteVerb }
	return verb.Is(swedish.Modal) && next.Part != phrase.InfinitiveVerb ||
		!slices.ContainsFunc(s.Words[at+1:], isFinite)
}

// mayBeVerb reports whether a word that is tagged as a noun may be a verb in the wrong form: vi ska lekar.
func mayBeVerb(s *phrase.Sentence, at int) bool {
	before := s.At(at - 1)
	if before.Tag.Is(suc.Adverb) {
		before = s.At(at - 2)
	}
	return (before.Is(swedish.Modal) || before.Part == phrase.Marker) && s.Words[at].Tag.Is(suc.Noun) && s.Words[at].Can(suc.Verb|suc.Present)
}

// demand returns the form that the governor wants of the next verb. A subject
// may stand between a finite verb and the next; after att it opens a clause.
func demand(governor *phrase.Word, nominals int) (*Pattern, suc.Tag, finding.Text) {
	switch inverted := nominals == 1 && governor.Part == phrase.FiniteVerb; {
	case nominals > 0 && !inverted:
	case governor.Is(swedish.Att):
		return afterAtt, suc.Infinitive, needsInfinitive
	case governor.Is(swedish.Modal):
		return afterModal, suc.Infinitive, needsInfinitive
	case governor.Is(swedish.Have):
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
