package tagging

import (
	"math/rand/v2"
	"slices"

	"svlint/models/suc"
	"svlint/models/tagger"
)

// A word with only one or two possible tags teaches the tagger nothing, yet
// its tag is nearly certain. Hidden behind a mask, it shows what surrounds that
// tag: “bilar” teaches when “barn” is plural, and “ofta” when “högt” is an adverb.

const (
	maskedShare    = 0.3
	mostCandidates = 2
)

// maskTags are the tags that open word classes are most often torn between.
func maskTags() (tags []suc.Tag) {
	const plainAdjective = suc.Adjective | suc.Positive | suc.Indefinite | suc.Nominative
	for _, gender := range []suc.Tag{suc.Common, suc.Neuter} {
		for _, number := range []suc.Tag{suc.Singular, suc.Plural} {
			noun := suc.Noun | gender | number | suc.Nominative
			tags = append(tags, noun|suc.Indefinite, noun|suc.Definite)
		}
		tags = append(tags, plainAdjective|gender|suc.Singular)
	}
	for _, form := range []suc.Tag{suc.Infinitive, suc.Present, suc.Past, suc.Supine} {
		tags = append(tags, suc.Verb|form|suc.Active)
	}
	return append(tags, suc.Verb|suc.Infinitive|suc.Passive, suc.Verb|suc.Present|suc.Passive,
		suc.Adverb, suc.Adverb|suc.Positive, suc.Preposition, plainAdjective|suc.Common|suc.Neuter|suc.Plural|suc.Definite,
		suc.Participle|suc.Perfect|suc.Common|suc.Singular|suc.Indefinite|suc.Nominative)
}

// masked returns the examples with some of their plain words hidden.
func masked(model *tagger.Model, examples []example, random *rand.Rand) []example {
	mask := &tagger.Word{ID: 1, Signature: 2, Shape: tagger.Letters}
	for _, tag := range maskTags() {
		if index, known := model.Index(tag); known {
			mask.Candidates = append(mask.Candidates, index)
		}
	}
	examples = slices.Clone(examples)
	for i, e := range examples {
		examples[i].words = slices.Clone(e.words)
		for at, word := range e.words {
			if len(word.Candidates) <= mostCandidates && slices.Contains(mask.Candidates, e.tags[at]) && random.Float64() < maskedShare {
				examples[i].words[at] = mask
			}
		}
	}
	return examples
}
