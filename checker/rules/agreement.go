package rules

import (
	"svlint/checker/finding"
	"svlint/checker/phrase"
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
			switch changed := c.Fixes[0][0].First; {
			case s.Words[changed].Determiner != nil || changed == c.Last:
				c.Pattern = determinerPattern
			case s.Phrases[i].Determined:
				c.Pattern = adjectivePattern
			default:
				c.Pattern = bareAdjectivePattern
			}
			found = append(found, c)
		}
		return found
	},
}

var (
	determinerPattern    = &Pattern{"determiner", 2, 6}
	adjectivePattern     = &Pattern{"adjective", 2, 6}
	bareAdjectivePattern = &Pattern{"adjective without determiner", 2, never}
)
