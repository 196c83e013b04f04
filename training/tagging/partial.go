package tagging

import (
	"slices"

	"svlint/models/suc"
	"svlint/models/tagger"
	"svlint/training/corpus"
)

// A PartialSentence has, for each word, patterns of which its tag must fit one.
type PartialSentence struct {
	Words   []string
	Allowed [][]suc.Tag
	// Foreign tells that the labels were made by other conventions than SUC's.
	Foreign bool
}

// A word this frequent keeps to the tags that Talbanken gives it, whatever a foreign label says.
const conventionalFrequency = 11

// Complete gives each word the model's choice among its allowed tags.
func Complete(model *tagger.Model, partial []PartialSentence) []corpus.Sentence {
	const forbidden = -1 << 20
	search, describer := model.NewSearch(), newDescriber(model)
	sentences := make([]corpus.Sentence, len(partial))
	for i, sentence := range partial {
		words := describer.describe(sentence.Words)
		search.Restart(tagger.Start)
		for at, allowed := range sentence.Allowed {
			fits := func(tag tagger.Index) bool { return model.Tags[tag].IsAny(allowed...) }
			keeps := sentence.Foreign && words[at].Profile.Frequency() >= conventionalFrequency
			if !keeps && !slices.ContainsFunc(words[at].Candidates, fits) {
				words[at] = widened(model, words[at], allowed)
			}
			search.Advance(words, at, func(tag tagger.Index) int32 {
				if fits(tag) {
					return 0
				}
				return forbidden
			})
		}
		sentences[i] = corpus.Sentence{Words: sentence.Words, Tags: make([]suc.Tag, len(words))}
		search.Best(sentences[i].Tags)
	}
	return sentences
}

// widened lets a word have the allowed tags that it lacks.
func widened(model *tagger.Model, word *tagger.Word, allowed []suc.Tag) *tagger.Word {
	copied := *word
	copied.Candidates = slices.Clip(copied.Candidates)
	for index, tag := range model.Tags {
		if tag.IsAny(allowed...) {
			copied.Candidates = append(copied.Candidates, tagger.Index(index))
		}
	}
	return &copied
}
