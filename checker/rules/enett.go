package rules

import (
	"strings"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/swedish"
	"svlint/models/gender"
	"svlint/models/suc"
	"svlint/models/tagger"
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
	needs: swedish.Article,
	suspect: func(found []Suspicion, s *phrase.Sentence) []Suspicion {
		for i := range s.Phrases {
			if !s.At(s.Phrases[i].Start).Is(swedish.Article) {
				continue
			}
			if c, wrong := disagreement(s, &s.Phrases[i]); wrong && changesArticle(s, &c) {
				c.Pattern = enEttPattern(s, &c)
				// The noun may be left out before a verb: priset på en begagnad steg.
				c.guess = c.guess || c.Last > c.First+1 && s.At(c.Last).Can(suc.Verb|suc.Past)
				found = append(found, c)
			}
		}
		for at := range s.Words {
			if !s.Words[at].Is(swedish.Article) {
				continue
			}
			if c, wrong := partitive(s, at); wrong {
				found = append(found, c)
			}
		}
		return found
	},
}

var (
	articlePattern = &Pattern{"article", 1.5, 3}
	// Before two nouns the article may belong to the second, in a compound that is split.
	twoNounsPattern = &Pattern{"article before two nouns", 0, never}
	// Where an adjective agrees with the article, the writer may know better, or the noun may be left out: en tioårig steg.
	wholePhrasePattern = &Pattern{"article and adjective", 1, never}
	homographPattern   = &Pattern{"article and adjective before a homograph", 5, never}
	partitivePattern   = &Pattern{"en av", 2, never}
)

// isPeople reports whether “en” may stand for one of them whatever the noun's gender: en av barnen.
func isPeople(s *phrase.Sentence, noun int) bool {
	lemma := s.Lemma(noun)
	return strings.HasSuffix(lemma, "barn") || endsIn(s, lemma, swedish.NeuterPerson)
}

// partitive suspects an en or ett that does not match the things that it is one of: ett av filerna.
func partitive(s *phrase.Sentence, at int) (Suspicion, bool) {
	whole := s.Partitive(at)
	if whole < 0 || !isCommonNoun(s, whole) {
		return Suspicion{}, false
	}
	verdict := s.Gender(whole)
	shape := phrase.GenderAgreement(verdict.Gender) & phrase.Strong
	if !verdict.Sure || verdict.Source == gender.Letters || s.Words[at].AsModifier&shape != 0 || isPeople(s, whole) {
		return Suspicion{}, false
	}
	return Suspicion{Pattern: partitivePattern, First: at, Last: whole, Fixes: [][]Change{{change(at, s.Inflect(at, shape))}},
		reason: genderReason(shape, false), cause: whole}, true
}

func enEttPattern(s *phrase.Sentence, c *Suspicion) *Pattern {
	head := s.At(c.Last)
	switch {
	case s.At(c.Last+1).Tag.IsAny(suc.Noun, suc.Foreign) || s.At(c.Last+1).Origin == tagger.Unknown && s.At(c.Last+1).Shape == tagger.Letters:
		return twoNounsPattern
	case len(c.Fixes[0]) > 1 && head.Classes&(1<<suc.Verb|1<<suc.Adjective|1<<suc.Participle) != 0:
		return homographPattern
	case len(c.Fixes[0]) > 1:
		return wholePhrasePattern
	}
	return articlePattern
}

func changesArticle(s *phrase.Sentence, c *Suspicion) bool {
	return s.At(c.Fixes[0][0].First).Is(swedish.Article)
}
