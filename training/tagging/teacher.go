package tagging

import (
	"slices"
	"strings"

	"svlint/models/suc"
	"svlint/models/tagger"
	"svlint/training/corpus"
	"svlint/training/saldo"
)

// What a tag gains when the backward tagger chose it, and when SALDO's phrases speak for it.
const (
	secondOpinion = 100
	phraseHint    = 200
)

// A teacher tags the running text that the shipped tagger learns from. It can
// afford what that one cannot: to read each sentence backwards too, and to look phrases up.
type teacher struct {
	forward, backward *tagger.Model
	phrases           phrases
}

func (r Resources) newTeacher(gold []corpus.Sentence, entries []saldo.Entry) teacher {
	mirrored := make([]corpus.Sentence, len(gold))
	for i, s := range gold {
		mirrored[i] = corpus.Sentence{Words: reversed(s.Words), Tags: reversed(s.Tags)}
	}
	return teacher{r.Train(gold), r.Train(mirrored), phrasesOf(entries)}
}

func reversed[T any](s []T) []T {
	s = slices.Clone(s)
	slices.Reverse(s)
	return s
}

// function is for one goroutine.
func (t teacher) function() Function {
	forward, backward, describer := t.forward.NewSearch(), t.backward.NewSearch(), newDescriber(t.forward)
	return func(written []string) []suc.Tag {
		// The two taggers have one dictionary, so they describe words alike.
		words, tags := describer.describe(written), make([]suc.Tag, len(written))
		backward.Tag(reversed(words), tags)
		slices.Reverse(tags)
		forward.Restart(tagger.Start)
		for at := range words {
			hint := t.phrases.classAt(words, at)
			forward.Advance(words, at, func(index tagger.Index) (bias int32) {
				tag := t.forward.Tags[index]
				if tag == tags[at] {
					bias += secondOpinion
				}
				if tag.Class() == hint {
					bias += phraseHint
				}
				return bias
			})
		}
		forward.Best(tags)
		return tags
	}
}

// phrases has the word class of the second word in SALDO's particle verbs, in each form, and its adverbs of two words.
type phrases map[[2]string]suc.Tag

func phrasesOf(entries []saldo.Entry) phrases {
	p := phrases{}
	for _, e := range entries {
		words := strings.Fields(e.Lemma)
		if len(words) != 2 {
			continue
		}
		switch e.PartOfSpeech {
		case "abm":
			p[[2]string(words)] = suc.Adverb
		case "vbm":
			for _, form := range e.Forms {
				if form.Written != words[1] && !strings.Contains(form.MSD, "_part") {
					p[[2]string{form.Written, words[1]}] = suc.Particle
				}
			}
		}
	}
	return p
}

// classAt returns the class that a phrase gives the word, or 0.
func (p phrases) classAt(words []*tagger.Word, at int) suc.Tag {
	const farthestVerb = 3 // words back: tog hon inte upp
	for back := 1; back <= min(at, farthestVerb); back++ {
		switch class := p[[2]string{words[at-back].Form, words[at].Form}]; {
		case class == suc.Particle:
			return class
		case class == suc.Adverb && back == 1 && words[at].Classes&(1<<suc.Verb) != 0: // i går; in i dag, SUC has a noun
			return class
		}
	}
	return 0
}
