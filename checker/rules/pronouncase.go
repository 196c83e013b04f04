package rules

import (
	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/swedish"
	"svlint/models/role"
	"svlint/models/suc"
)

var pronounCase = &Rule{
	Name: "pronoun-case",
	Summary: finding.Text{
		English: "A personal pronoun has one form as subject and another as object",
		Swedish: "Personliga pronomen har en form som subjekt och en annan som objekt",
	},
	Explanation: finding.Text{
		English: "jag, du, han, hon, vi and ni are subjects; mig, dig, honom, henne, oss and er are objects and follow " +
			"prepositions. han as an object is common in speech, but writing has honom. After än, som and utom both forms are right.",
		Swedish: "Jag, du, han, hon, vi och ni är subjekt, medan mig, dig, honom, henne, oss och er är objekt och står efter " +
			"preposition. Han som objekt är vanligt i tal, men i skrift heter det honom. Efter än, som och utom är båda formerna rätt.",
	},
	Examples: []Example{
		{"Vi träffade han på stationen.", "Vi träffade honom på stationen."},
		{"På kvällen läste henne en bok.", "På kvällen läste hon en bok."},
		{"Kom och sitt hos vi.", "Kom och sitt hos oss."},
	},
	needs: swedish.Personal,
	suspect: func(found []Suspicion, s *phrase.Sentence) []Suspicion {
		for at := range s.Words {
			w := &s.Words[at]
			if !w.IsPersonal() || w.Pronoun == swedish.They || w.Is(swedish.Hen) || w.Fits(role.Possessive) ||
				w.Determiner != nil && (s.At(at+1).Modifies || s.At(at+1).Tag.Is(suc.Noun)) || // er skola
				eitherCase(s, at) || relativeAfter(s, at) >= 0 && w.Fits(role.Subject) { // till han som ringde
				continue
			}
			if c, wrong := contradiction(s, at, casePattern(s, at), role.Subject, role.Object); wrong {
				found = append(found, c)
			}
		}
		return found
	},
}

var (
	objectForSubject        = [2]*Pattern{{"object for subject", 1, never}, {"object for subject, by sense", 5, never}}
	subjectAfterPreposition = &Pattern{"subject after a preposition", 1, never}
	// A subject form is never reported where word order allows it, since anything can be put before the verb: Den boken gillar jag.
	subjectForObject = [2]*Pattern{{"subject for object", 5, never}}
)

func casePattern(s *phrase.Sentence, at int) *Pattern {
	switch before := s.At(at - 1); {
	case !s.Words[at].Fits(role.Subject):
		return byWordOrder(s, at, objectForSubject)
	case before.Tag.Is(suc.Preposition) && !before.Is(swedish.ClauseOpener) && !s.PrecedesFiniteVerb(at):
		return subjectAfterPreposition
	}
	return byWordOrder(s, at, subjectForObject)
}
