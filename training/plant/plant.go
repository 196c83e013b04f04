// Package plant makes errors in correct text, so that the models can learn what errors look like.
package plant

import (
	"math/rand/v2"
	"slices"
	"strings"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rules"
	"svlint/models/suc"
	"svlint/training/corpus"
)

// An Error changes some words of a sentence.
type Error struct {
	Changes []rules.Change
	// Tags are those of the new words, for what they do in the sentence and the form that they now have.
	Tags []suc.Tag
}

// A kind makes one class of error at a word, if the word allows it.
type kind struct {
	// rate is the share of its chances that a kind takes. It evens out how often each class is seen.
	rate  float64
	plant func(p planter, at int) Error
}

var kinds = []kind{
	{0.4, planter.article},
	{0.15, planter.wholeGender},
	{0.4, planter.determiner},
	{0.4, planter.attribute},
	{0.25, planter.definiteNoun},
	{1, planter.predicative},
	{0.7, planter.pronoun},
	{0.4, planter.verb},
	{0.6, planter.split},
}

type planter struct {
	*phrase.Sentence
	random *rand.Rand
}

// Errors returns a random choice of errors, each of which can be made in the sentence by itself.
func Errors(s *phrase.Sentence, random *rand.Rand) []Error {
	var errors []Error
	for at := range s.Words {
		for _, kind := range kinds {
			if random.Float64() >= kind.rate {
				continue
			}
			if e := kind.plant(planter{s, random}, at); e.Changes != nil {
				errors = append(errors, e)
			}
		}
	}
	return errors
}

func (p planter) replace(at int, form string, tags ...suc.Tag) Error {
	if form == "" || form == p.Words[at].Form {
		return Error{}
	}
	return Error{Changes: []rules.Change{{First: at, Last: at, Text: form}}, Tags: tags}
}

// Text returns the sentence's text with the error in it.
func (e Error) Text(s *phrase.Sentence) string {
	return finding.Apply(s.Text, rules.Edits(s, e.Changes))
}

// Tagged returns the sentence's words and tags with the error in them.
func (e Error) Tagged(s *phrase.Sentence) corpus.Sentence {
	var tagged corpus.Sentence
	edits, tags := rules.Edits(s, e.Changes), e.Tags
	for at := range s.Words {
		change := slices.IndexFunc(e.Changes, func(c rules.Change) bool { return c.First == at })
		if change < 0 {
			tagged.Words, tagged.Tags = append(tagged.Words, s.Words[at].Text), append(tagged.Tags, s.Words[at].Tag)
			continue
		}
		for word := range strings.FieldsSeq(edits[change].NewText) {
			tagged.Words, tagged.Tags, tags = append(tagged.Words, word), append(tagged.Tags, tags[0]), tags[1:]
		}
	}
	return tagged
}
