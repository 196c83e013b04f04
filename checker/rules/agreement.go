package rules

import (
	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/models/suc"
)

var agreement = &Rule{
	Name: "agreement",
	Summary: finding.Text{
		English: "Determiners and adjectives must match their noun",
		Swedish: "Bestämningsord och adjektiv ska böjas efter sitt substantiv",
	},
	Explanation: finding.Text{
		English: "Determiners, possessives, adjectives and participles take the gender and number of the noun that they " +
			"stand before. After den, det, a possessive or a genitive, the adjective has its definite form. " +
			"The first fix is the smallest change that makes the whole phrase agree.",
		Swedish: "Bestämningsord, possessiva pronomen, adjektiv och particip får samma genus och numerus som substantivet " +
			"de står framför. Efter den, det, ett possessivt pronomen eller en genitiv har adjektivet bestämd form. " +
			"Den första rättelsen är den minsta ändring som får hela frasen att stämma.",
	},
	Examples: []Example{
		{"Han har målat sitt båt.", "Han har målat sin båt."},
		{"Det var ett svår beslut.", "Det var ett svårt beslut."},
		{"Vi har tappat vår nycklar.", "Vi har tappat våra nycklar."},
		{"Jag gillar hens ny jacka.", "Jag gillar hens nya jacka."},
	},
	suspect: func(found []Suspicion, s *phrase.Sentence) []Suspicion {
		for i := range s.Phrases {
			c, wrong := disagreement(s, &s.Phrases[i])
			if !wrong || changesArticle(s, &c) {
				continue
			}
			if c.Pattern = agreementPattern(s, &s.Phrases[i], c.Fixes[0][0].First); c.Pattern != nil {
				found = append(found, c)
			}
		}
		return found
	},
}

var (
	determinerPattern    = &Pattern{"determiner", 2, never}
	adjectivePattern     = &Pattern{"adjective", 1, 6}
	bareAdjectivePattern = &Pattern{"adjective without determiner", 3, never}
	// In these the first word can be something else, and then nothing is wrong.
	maybePronounPattern = &Pattern{"determiner or pronoun", 4, never}
	maybeAdverbPattern  = &Pattern{"adjective or adverb", 5.5, never}
)

// agreementPattern sorts a disagreement by how else its words could be read. It returns nil if that reading is the natural one.
func agreementPattern(s *phrase.Sentence, p *phrase.NounPhrase, changed int) *Pattern {
	first, second, head, slot := s.At(p.Start), s.At(p.Start+1), s.At(p.Head), s.Slot(p.Start)
	if !p.Determined {
		if slot != phrase.AfterPreposition && first.Classes&^(1<<suc.Adjective|1<<suc.Participle|1<<suc.Noun|1<<suc.Name) != 0 || first.Can(suc.Adverb) {
			if before := s.At(p.Start - 1); before.Is(phrase.Copula) || before.Part == phrase.Comma || before.Part == phrase.Conjunction {
				return nil // blir automatiskt medborgare
			}
			return maybeAdverbPattern
		}
		return bareAdjectivePattern
	}
	if first.Determiner != nil && first.Classes&(1<<suc.Pronoun|1<<suc.WhPronoun) != 0 && !first.Is(phrase.Article) {
		switch {
		case (slot == phrase.Opening || s.At(p.Start-1).Is(phrase.ClauseOpener)) && (second.Can(suc.Verb|suc.Past) || second.Can(suc.Verb|suc.Present)) && !s.PrecedesFiniteVerb(p.Head):
			return nil // sedan de förlorade ersättningen
		case s.At(p.Start-1).Form == "trots" && !head.Tag.Is(suc.Definite):
			return nil // trots allt
		case standsWithoutDeterminer(s, p) && slot == phrase.Inverted && first.Determiner.Kind >= phrase.DefiniteArticle && first.Determiner.Kind != phrase.Possessive:
			return nil // då framkom det nya uppgifter
		case standsWithoutDeterminer(s, p) && first.Determiner.Kind != phrase.Possessive:
			return maybePronounPattern
		}
	}
	if s.Words[changed].Determiner != nil || changed == p.Head {
		return determinerPattern
	}
	return adjectivePattern
}

// standsWithoutDeterminer reports whether the rest of the phrase would be complete by itself.
func standsWithoutDeterminer(s *phrase.Sentence, p *phrase.NounPhrase) bool {
	head := s.At(p.Head)
	shapes := head.AsNoun & phrase.Strong
	for adjective := range p.Adjectives() {
		if shapes &= s.Words[adjective].AsModifier; head.Tag.Is(suc.Definite) {
			return false // an adjective before a definite noun needs the article
		}
	}
	return shapes != 0 || head.AsNoun == 0
}
