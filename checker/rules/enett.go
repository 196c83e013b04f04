package rules

import (
	"svlint/checker/finding"
	"svlint/checker/phrase"
)

var enEtt = &Rule{
	Name:    "en-ett",
	Summary: finding.Text{English: "The article must match the noun's gender", Swedish: "Artikeln ska stämma med substantivets genus"},
	Explanation: finding.Text{
		English: "Every noun is an en-word or an ett-word, and the article follows it across adjectives, adverbs and " +
			"longer attributes. A compound has the gender of its last part. For a noun that no word list has, svlint " +
			"guesses from the letters and only warns. Nouns that take both articles, names and quoted words are left alone.",
		Swedish: "Varje substantiv är ett en-ord eller ett ett-ord, och artikeln följer det även när adjektiv, adverb eller " +
			"längre attribut står emellan. En sammansättning har efterledets genus. För substantiv som saknas i ordlistorna " +
			"gissar svlint utifrån bokstäverna och varnar bara. Ord som kan ha båda artiklarna, namn och citerade ord lämnas i fred.",
	},
	Examples: []Example{
		{"Vi hyr en hus vid sjön.", "Vi hyr ett hus vid sjön."},
		{"De bygger en stor sjukhus.", "De bygger ett stort sjukhus."},
		{"Ange ett giltig återställningskod.", "Ange en giltig återställningskod."},
	},
	suspect: func(found []Suspicion, s *phrase.Sentence) []Suspicion {
		for i := range s.Phrases {
			if !isArticle(s.At(s.Phrases[i].Start)) {
				continue
			}
			if c, wrong := disagreement(s, &s.Phrases[i]); wrong && changesArticle(s, &c) {
				c.Pattern = articlePattern
				found = append(found, c)
			}
		}
		return found
	},
}

var articlePattern = &Pattern{"article", 1, 5}

func isArticle(w *phrase.Word) bool {
	return w.Determiner != nil && w.Determiner.Kind == phrase.IndefiniteArticle
}

func changesArticle(s *phrase.Sentence, c *Suspicion) bool {
	return isArticle(s.At(c.Fixes[0][0].First))
}
