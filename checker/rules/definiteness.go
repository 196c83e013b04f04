package rules

import (
	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/swedish"
	"svlint/models/suc"
	"svlint/models/tagger"
)

var definiteness = &Rule{
	Name: "definiteness",
	Summary: finding.Text{
		English: "No definite ending after a possessive, a genitive or an indefinite article",
		Swedish: "Ingen bestämd form efter possessiva pronomen, genitiv eller obestämd artikel",
	},
	Explanation: finding.Text{
		English: "A noun has its indefinite form after en, ett, någon, ingen, varje and vilken, after a possessive and " +
			"after a genitive. Both “denna bok” and the regional “denna boken” are accepted.",
		Swedish: "Substantivet står i obestämd form efter en, ett, någon, ingen, varje och vilken, efter possessiva pronomen " +
			"och efter genitiv. Både ”denna bok” och det regionala ”denna boken” godtas.",
	},
	Examples: []Example{
		{"Han glömde sin väskan på tåget.", "Han glömde sin väska på tåget."},
		{"Sväng höger vid en korsningen.", "Sväng höger vid en korsning."},
		{"Vi följer kommunens reglerna.", "Vi följer kommunens regler."},
	},
	suspect: func(found []Suspicion, s *phrase.Sentence) []Suspicion {
		for i := range s.Phrases {
			p := &s.Phrases[i]
			head := &s.Words[p.Head]
			if !p.Determined || !takesIndefinite(s.At(p.Start)) || !isCommonNoun(s, p.Head) ||
				head.Can(suc.Noun|suc.Indefinite|suc.Nominative) || head.Tag.Is(suc.Genitive) || !head.Tag.Is(suc.Noun) || isLabel(s, p) {
				continue
			}
			reading, known := head.NounReading()
			if !known || !reading.Tag().Is(suc.Definite) {
				continue
			}
			form := s.Analyzer.Models.Lexicon.Inflect(head.Form, reading, reading.Tag()&(suc.Number|suc.Case)|suc.Noun|suc.Indefinite)
			if form == "" || mayBeIndefinite(s, p, form) {
				continue
			}
			agrees := s.Words[p.Start].AsModifier&head.AsNoun != 0
			found = append(found, Suspicion{
				Pattern: definitePattern, First: p.Start, Last: p.Head, Fixes: [][]Change{{change(p.Head, form)}},
				reason: indefiniteAfter, cause: p.Start, guess: head.Origin < tagger.Compound || s.Words[p.Start].Tag.Is(suc.Name),
				clues: []uint32{bit(agrees) | bit(p.Extended)<<1 | bit(p.Counted)<<2 | bit(p.Quoted)<<3,
					s.At(p.Head - 1).Identity(), uint32(s.At(p.Head - 1).Tag)},
			})
		}
		return found
	},
}

var (
	definitePattern = &Pattern{"definite noun", 4, 7}
	indefiniteAfter = finding.Text{
		English: "the noun has no definite ending after “%s”",
		Swedish: "substantivet står i obestämd form efter ”%s”",
	}
)

// mayBeIndefinite reports whether the head only looks like a definite noun, or the determiner like one.
func mayBeIndefinite(s *phrase.Sentence, p *phrase.NounPhrase, indefinite string) bool {
	head := s.At(p.Head)
	unheardOf := head.Origin != tagger.Listed && s.Analyzer.Frequency(indefinite) == 0
	return head.AsModifier&s.At(p.Start).AsModifier != 0 || // någon gripen
		unheardOf && head.Profile.Frequency() > 0 || // only the whole word is in use, so it is no compound
		s.At(p.Start).AsNoun != 0 && s.At(p.Start-1).Tag.Is(suc.Adjective|suc.Common|suc.Singular|suc.Indefinite) // med sur min
}

func takesIndefinite(determiner *phrase.Word) bool {
	if d := determiner.Determiner; d != nil {
		return d.Kind <= swedish.Indefinite || d.Kind == swedish.Possessive
	}
	return true // a genitive
}
