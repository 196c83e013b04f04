package tagging

import (
	"svlint/models/suc"
	"svlint/models/tagger"
	"svlint/training/corpus"
)

// A Function tags the words of one sentence.
type Function func(words []string) []suc.Tag

// With returns a function that tags with the model alone. It is for one goroutine.
func With(model *tagger.Model) Function {
	search, describer := model.NewSearch(), newDescriber(model)
	return func(words []string) []suc.Tag {
		tags := make([]suc.Tag, len(words))
		search.Tag(describer.describe(words), tags)
		return tags
	}
}

// Accuracy is in percent.
type Accuracy struct {
	FullTag, WordClass float64
	Tokens             int
}

// Score measures the accuracy on the words that counts accepts, or on all if it is nil.
func (tag Function) Score(sentences []corpus.Sentence, counts func(word string) bool) Accuracy {
	var a Accuracy
	for _, sentence := range sentences {
		for i, guess := range tag(sentence.Words) {
			if counts != nil && !counts(sentence.Words[i]) {
				continue
			}
			a.Tokens++
			if guess == sentence.Tags[i] {
				a.FullTag++
			}
			if guess.Class() == sentence.Tags[i].Class() {
				a.WordClass++
			}
		}
	}
	return Accuracy{100 * a.FullTag / float64(a.Tokens), 100 * a.WordClass / float64(a.Tokens), a.Tokens}
}
