package rules

import (
	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/swedish"
	"svlint/models/lexicon"
	"svlint/models/sparse"
	"svlint/models/suc"
)

var predicative = &Rule{
	Name: "predicative",
	Summary: finding.Text{
		English: "An adjective after är or blir must match the subject",
		Swedish: "Ett adjektiv efter är eller blir ska böjas efter subjektet",
	},
	Explanation: finding.Text{
		English: "An adjective or participle after vara, bli and the like takes the subject's gender and number. " +
			"A general, indefinite subject may have a neuter adjective (“Loggning är viktigt”), and agreement by meaning " +
			"is accepted (“Teamet är nöjda”).",
		Swedish: "Ett adjektiv eller particip efter vara, bli och liknande verb får subjektets genus och numerus. " +
			"Ett allmänt, obestämt subjekt kan ha adjektiv i neutrum (”Loggning är viktigt”), och böjning efter betydelsen " +
			"godtas (”Teamet är nöjda”).",
	},
	Examples: []Example{
		{"Rummet är ganska liten.", "Rummet är ganska litet."},
		{"Det är viktig att sova.", "Det är viktigt att sova."},
		{"Dörrarna är stängd.", "Dörrarna är stängda."},
	},
	needs: swedish.Copula,
	suspect: func(found []Suspicion, s *phrase.Sentence) []Suspicion {
		for at := range s.Words {
			subject, copula := s.Predicative(at)
			if subject < 0 {
				continue
			}
			adjective := &s.Words[at]
			fits := adjective.AsModifier & phrase.Strong
			shape := s.SubjectAgreement(subject, fits)
			if shape == 0 || shape&fits != 0 || agreesByMeaning(s, subject, fits) || mayBeNoun(s, subject, at, shape) {
				continue
			}
			c := Suspicion{Pattern: predicativePattern(s, subject, copula, at), First: min(subject, copula, at), Last: max(copula, at),
				reason: sameShape, cause: subject}
			for _, inflection := range phrase.Inflections {
				if shape&inflection != 0 {
					c.Fixes = append(c.Fixes, []Change{change(at, s.Inflect(at, shape&inflection))})
				}
			}
			if c.Fixes[0][0].Text == "" && !adjective.Is(swedish.NoNeuter) {
				continue
			}
			w := &s.Words[subject]
			c.clues = []uint32{uint32(shape)<<8 | uint32(fits), w.Identity(), w.Profile.FineCluster(), uint32(w.Tag), uint32(w.Part),
				s.At(copula).Identity(), uint32(copula - subject), uint32(at - copula), adjective.Identity(), adjective.Profile.FineCluster(), uint32(adjective.Tag),
				s.At(at - 1).Identity(), uint32(s.At(at - 1).Tag),
				uint32(s.At(subject + 1).Tag), sparse.Mix(adjective.Identity(), s.At(at+1).Identity())}
			if p := s.PhraseOf(subject); p != nil {
				c.First = min(c.First, p.Start)
			}
			found = append(found, c)
		}
		return found
	},
}

var (
	nearPredicative     = &Pattern{"predicative", 3, never}
	adverbOrPredicative = &Pattern{"adverb or predicative", 1.5, never}
	// The subject may be another than it seems.
	doubtfulPredicative = &Pattern{"doubtful predicative", 3, never}
)

func predicativePattern(s *phrase.Sentence, subject, copula, at int) *Pattern {
	if next := s.At(at + 1); s.Words[at].Tag.Is(suc.Adverb) && (!next.Part.Divides() || next.Part == phrase.Comma) {
		return adverbOrPredicative
	}
	doubtful := s.Words[at].Tag.Is(suc.Adverb)
	for i := min(subject, copula); i < at; i++ {
		part := s.Words[i].Part
		doubtful = doubtful || part == phrase.Governed || part.Divides()
	}
	if doubtful {
		return doubtfulPredicative
	}
	return nearPredicative
}

// mayBeNoun reports whether the predicative can be a noun, which need not agree: det blir maskerad, hon är chefsansvarige.
func mayBeNoun(s *phrase.Sentence, subject, at int, shape phrase.Agreement) bool {
	w := s.At(at)
	return isProper(s, at) || s.At(subject).Form == "det" && w.Can(suc.Noun|suc.Common|suc.Nominative) && s.At(at+1).Form != "att" ||
		w.AsModifier&phrase.Strong == 0 && shape&phrase.Plural == 0 || s.At(at-1).Form == "enda"
}

func agreesByMeaning(s *phrase.Sentence, subject int, adjective phrase.Agreement) bool {
	w := &s.Words[subject]
	general := w.Tag.Is(suc.Noun|suc.Indefinite) && w.Part != phrase.DefiniteNominal
	return general && adjective&phrase.Neuter != 0 ||
		adjective&phrase.Plural != 0 && s.Analyzer.Entry(s.Lemma(subject)).Is(swedish.Collective) ||
		adjective&phrase.Common != 0 && w.Tag.Is(suc.Singular) && endsIn(s, s.Lemma(subject), swedish.NeuterPerson)
}

// endsIn reports whether a word or its last part is on a list.
func endsIn(s *phrase.Sentence, lemma string, list swedish.List) bool {
	splits := s.Analyzer.Models.Lexicon.Splits(lemma)
	return s.Analyzer.Entry(lemma).Is(list) ||
		len(splits) > 0 && splits[0].Parts < lexicon.UnknownParts && s.Analyzer.Entry(lemma[splits[0].At:]).Is(list)
}
