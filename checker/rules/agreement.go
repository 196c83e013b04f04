package rules

import (
	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/swedish"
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
			if s.At(c.First).Tag.Is(suc.Name) { // it may only happen to end in s: Tomas
				c.guess = true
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
	longPhrasePattern    = &Pattern{"adjective in a long phrase", 1.5, never}
	bareAdjectivePattern = &Pattern{"adjective without determiner", 3, never}
	// In these the first word can be something else, and then nothing is wrong.
	maybePronounPattern = &Pattern{"determiner or pronoun", 3.5, never}
	maybeAdverbPattern  = &Pattern{"adjective or adverb", 5, never}
)

// agreementPattern sorts a disagreement by how else its words could be read.
// It returns nil if that reading is the natural one.
func agreementPattern(s *phrase.Sentence, p *phrase.NounPhrase, changed int) *Pattern {
	first := s.At(p.Start)
	mayBePronoun := first.Determiner != nil && first.Classes&(1<<suc.Pronoun|1<<suc.WhPronoun) != 0 && !first.Is(swedish.Article)
	switch {
	case !p.Determined:
		return barePattern(s, p)
	case mayBePronoun && readsAsPronoun(s, p):
		return nil
	case mayBePronoun && (first.Determiner.Kind != swedish.Possessive || first.Pronoun != nil) && standsWithoutDeterminer(s, p):
		return maybePronounPattern
	case s.At(changed).Determiner != nil || changed == p.Head:
		return determinerPattern
	case changed != p.Start+1 || changed != p.Head-1:
		return longPhrasePattern
	}
	return adjectivePattern
}

func barePattern(s *phrase.Sentence, p *phrase.NounPhrase) *Pattern {
	const nominalClasses = 1<<suc.Adjective | 1<<suc.Participle | 1<<suc.Noun | 1<<suc.Name
	first, before := s.At(p.Start), s.At(p.Start-1)
	switch {
	case !before.Tag.Is(suc.Preposition) && before.Part != phrase.Edge && (p.Head > p.Start+1 || first.Tag.Is(suc.Participle)):
		return maybeAdverbPattern // hon kom iklädd blå byxor
	case !first.Can(suc.Adverb) && (first.Classes&^nominalClasses == 0 || before.Tag.Is(suc.Preposition)):
		return bareAdjectivePattern
	case before.Is(swedish.Copula) || before.Part == phrase.Comma || before.Part == phrase.Conjunction:
		return nil // hon blev snabbt chef
	}
	return maybeAdverbPattern
}

// readsAsPronoun reports whether the phrase's first word is best read as standing alone.
func readsAsPronoun(s *phrase.Sentence, p *phrase.NounPhrase) bool {
	before, first, second, slot := s.At(p.Start-1), s.At(p.Start), s.At(p.Start+1), s.Slot(p.Start)
	opensClause := slot == phrase.Opening || before.Is(swedish.ClauseOpener)
	switch kind := first.Determiner.Kind; {
	case opensClause && (second.Can(suc.Verb|suc.Past) || second.Can(suc.Verb|suc.Present)) && !s.PrecedesFiniteVerb(p.Head):
		return true // de målade huset
	case before.Is(swedish.Copula) && first.Form == "det" && s.At(p.Head-1).AsModifier == phrase.Neuter&phrase.Strong:
		return true // då är det värt besväret
	case before.Form == "trots" && !s.At(p.Head).Tag.Is(suc.Definite):
		return true // trots allt
	default: // då kom det nya besked
		return slot == phrase.Inverted && (kind == swedish.DefiniteArticle || kind == swedish.Demonstrative) && standsWithoutDeterminer(s, p)
	}
}

// standsWithoutDeterminer reports whether the rest of the phrase would be complete by itself.
func standsWithoutDeterminer(s *phrase.Sentence, p *phrase.NounPhrase) bool {
	head := s.At(p.Head)
	shapes := head.AsNoun & phrase.Strong
	for adjective := range p.Adjectives() {
		if s.Words[adjective].Tag.Is(suc.Adverb) || s.Words[adjective].Form == "själva" || s.Words[adjective].Form == "hela" {
			continue
		}
		if shapes &= s.Words[adjective].AsModifier; head.Tag.Is(suc.Definite) {
			return false // an adjective before a definite noun needs the article
		}
	}
	return shapes != 0 || head.AsNoun == 0
}
