package rules

import (
	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/swedish"
	"svlint/models/role"
	"svlint/models/suc"
)

var henForm = &Rule{
	Name:    "hen-form",
	Summary: finding.Text{English: "hen, henom and hens each have their place", Swedish: "Hen, henom och hens har var sin plats"},
	Explanation: finding.Text{
		English: "The subject is hen, the object is hen or henom, and the possessive is hens, with no colon or apostrophe. " +
			"Pronouns that a project declares in svlint.toml are checked in the same way.",
		Swedish: "Subjektet heter hen, objektet hen eller henom och den possessiva formen hens, utan kolon eller apostrof. " +
			"Pronomen som ett projekt anger i svlint.toml granskas på samma sätt.",
	},
	Examples: []Example{
		{"Jag lånade hen cykel.", "Jag lånade hens cykel."},
		{"Henom arbetar hemma i dag.", "Hen arbetar hemma i dag."},
		{"Det är hen:s tur.", "Det är hens tur."},
	},
	needs: swedish.Hen | swedish.MarkedGenitive,
	suspect: func(found []Suspicion, s *phrase.Sentence) []Suspicion {
		for at := range s.Words {
			w := &s.Words[at]
			if possessive := markedPossessive(s, w); possessive != "" {
				found = append(found, Suspicion{First: at, Last: at, Fixes: [][]Change{{change(at, possessive)}}, reason: noMark, cause: at})
			}
			if !w.Is(swedish.Hen) || eitherCase(s, at) {
				continue
			}
			pattern, roles := henPattern, []role.Role{role.Subject, role.Object, role.Possessive}
			if !w.Fits(role.Possessive) && !s.At(at+1).Modifies && !s.At(at+1).Tag.Is(suc.Noun) {
				pattern, roles = casePattern(s, at), roles[:2] // there is nothing for it to own
			}
			if c, wrong := contradiction(s, at, pattern, roles...); wrong {
				found = append(found, c)
			}
		}
		return found
	},
}

var (
	henPattern = &Pattern{"hen or hens", 2, never}
	noMark     = finding.Text{English: "“%s” needs no mark before its s", Swedish: "”%s” ska inte ha något tecken före s"}
)

// markedPossessive returns hens for hen:s and hen's, and otherwise "".
func markedPossessive(s *phrase.Sentence, w *phrase.Word) string {
	if !w.Is(swedish.MarkedGenitive) {
		return ""
	}
	if entry := s.Analyzer.Entry(w.Owner()); entry.Is(swedish.Hen) {
		return entry.Pronoun.Possessive
	}
	return ""
}
