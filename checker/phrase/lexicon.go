package phrase

import (
	"svlint/models/lexicon"
)

// Lexicon returns the lexicon that the words' readings belong to.
func (s *Sentence) Lexicon() *lexicon.Lexicon { return s.analyzer.Models.Lexicon }

// GenderOf returns the gender of a noun that need not stand in the sentence, given in its base form.
func (s *Sentence) GenderOf(lemma string) lexicon.Gender {
	return s.analyzer.Models.Gender.Of(lemma, s.analyzer.own.Nouns).Gender
}
