package rules

import (
	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/swedish"
	"svlint/models/role"
	"svlint/models/suc"
)

var deDem = &Rule{
	Name:    "de-dem",
	Summary: finding.Text{English: "de is subject and article, dem is object", Swedish: "De är subjekt och artikel, dem är objekt"},
	Explanation: finding.Text{
		English: "Write de where “vi” or “den” would fit, and dem where “oss” would. As an object or after a preposition, " +
			"both “de som” and “dem som” are right, and so is de before an attribute: “för de utan konto”.",
		Swedish: "Skriv de där ”vi” eller ”den” skulle passa och dem där ”oss” skulle passa. Som objekt och efter preposition " +
			"är både ”de som” och ”dem som” rätt, liksom de framför ett attribut: ”för de utan konto”.",
	},
	Examples: []Example{
		{"Dem bor i Umeå.", "De bor i Umeå."},
		{"Jag har sett dem senaste siffrorna.", "Jag har sett de senaste siffrorna."},
		{"Vi litar på de.", "Vi litar på dem."},
	},
	needs: swedish.Personal,
	suspect: func(found []Suspicion, s *phrase.Sentence) []Suspicion {
		for at := range s.Words {
			w := &s.Words[at]
			if w.Pronoun != swedish.They || w.Fits(role.Subject) == w.Fits(role.Object) || eitherCase(s, at) {
				continue
			}
			pattern, relative := demForDe, relativeAfter(s, at)
			if w.Fits(role.Subject) {
				if pattern = byWordOrder(s, at, deForDem); relative >= 0 || hasAttribute(s, at) {
					continue
				}
			} else if relative >= 0 && !isSubjectBefore(s, at, relative) {
				continue
			}
			if c, wrong := contradiction(s, at, pattern, role.Subject, role.Object, role.Determiner); wrong {
				if pattern == demForDe && mayBeObject(s, at) {
					c.Pattern = demForDeBySense
				}
				found = append(found, c)
			}
		}
		return found
	},
}

var (
	demForDe        = &Pattern{"dem for de", 2.5, never}
	demForDeBySense = &Pattern{"dem for de, by sense", 3.5, never}
	deForDem        = [2]*Pattern{{"de for dem", 0.25, never}}
)

// mayBeObject reports whether dem can be an object where it stands, with any noun after it as another: ge dem nya lösenord.
func mayBeObject(s *phrase.Sentence, at int) bool {
	if slot := s.Slot(at); !s.Admits(at, role.Object) || slot == phrase.Opening || slot == phrase.AfterPreposition {
		return false
	}
	for i := range s.Phrases {
		if p := &s.Phrases[i]; p.Start == at+1 {
			return !s.At(p.Head).Tag.Is(suc.Plural) && s.At(p.Head).AsNoun&phrase.Plural == 0 ||
				standsWithoutDeterminer(s, p) && !p.Counted && relativeAfter(s, p.Head) < 0 && s.At(p.Start).Form != "flesta"
		}
	}
	return s.At(at+1).Form != "här" && s.At(at+1).Form != "flesta" && relativeAfter(s, at) < 0
}

// relativeAfter returns the index of the som that follows a pronoun, or -1.
func relativeAfter(s *phrase.Sentence, at int) int {
	if s.At(at+1).Part == phrase.Comma {
		at++
	}
	if s.At(at+1).Form == "som" {
		return at + 1
	}
	return -1
}

// isSubjectBefore reports whether a pronoun with a relative clause is the
// subject of its own clause, as it is not in “Dem som kom sent släppte vi in”.
func isSubjectBefore(s *phrase.Sentence, at, relative int) bool {
	if s.Words[at].Part == phrase.Governed {
		return false
	}
	governor, _, nominals := s.Governor(at)
	if s.At(governor).Part == phrase.Conjunction && governor > 0 { // mellan dem som går och dem som stannar
		return false
	}
	if s.At(governor).Part.IsVerb() { // Då får de som vill gå. Det är de som bestämmer.
		return s.At(governor).Is(swedish.Copula) || s.At(governor).Part == phrase.FiniteVerb && nominals == 0 && s.Subject(governor) < 0
	}
	finite := 0
	for next := relative + 1; next < len(s.Words) && finite < 2; next++ {
		if s.Words[next].Part == phrase.FiniteVerb {
			if finite++; finite == 2 && s.At(next+1).Part == phrase.SubjectPronoun {
				return false
			}
		}
	}
	return nominals == 0
}

// hasAttribute reports whether a phrase follows that may single out who “de” are: för de utan konto.
func hasAttribute(s *phrase.Sentence, at int) bool {
	next, third := s.At(at+1), s.At(at+2)
	switch {
	case next.Tag.Is(suc.Participle) || next.AsModifier&phrase.Plural != 0 && !next.Modifies && next.Form != "alla":
		return true // de drabbade, de senare, de sina
	case next.Tag.Is(suc.Adverb) && third.AsModifier&phrase.Plural != 0 && third.Determiner == nil:
		return true // de mest använda orden
	case next.Form == "där" || next.Form == "här" || next.Form == "(":
		return true
	}
	return s.At(at-1).Tag.Is(suc.Preposition) && (next.Is(swedish.Restrictive) || next.Part == phrase.SubjectPronoun)
}
