// Package tagging trains the tagger.
package tagging

import (
	"math"
	"math/rand/v2"
	"slices"

	"svlint/models/lexicon"
	"svlint/models/sparse"
	"svlint/models/tagger"
	"svlint/models/usage"
	"svlint/training/corpus"
)

const (
	rows = 1 << 16
	// The right tag must win by this much.
	margin = 180
	// The stored weights are the averaged ones times this.
	scale = 2

	goldEpochs = 10
)

// Resources are the models that a tagger looks words up in.
type Resources struct {
	Lexicon *lexicon.Lexicon
	Usage   *usage.Model
}

// An example is a sentence in the model's own terms.
type example struct {
	words []*tagger.Word
	tags  []tagger.Index
}

// A describer remembers each distinct word's description.
type describer struct {
	model *tagger.Model
	known map[string]*tagger.Word
}

func newDescriber(model *tagger.Model) describer { return describer{model, map[string]*tagger.Word{}} }

func (d describer) describe(written []string) []*tagger.Word {
	words := make([]*tagger.Word, len(written))
	for i, text := range written {
		if words[i] = d.known[text]; words[i] == nil {
			word := d.model.Describe(text)
			d.known[text], words[i] = &word, &word
		}
	}
	return words
}

func (d describer) examples(sentences []corpus.Sentence) []example {
	examples := make([]example, len(sentences))
	for i, sentence := range sentences {
		e := example{words: d.describe(sentence.Words)}
		for at, tag := range sentence.Tags {
			index, known := d.model.Index(tag)
			if !known {
				index = e.words[at].Candidates[0]
			}
			if !slices.Contains(e.words[at].Candidates, index) {
				widened := *e.words[at]
				widened.Candidates = append(slices.Clip(widened.Candidates), index)
				e.words[at] = &widened
			}
			e.tags = append(e.tags, index)
		}
		examples[i] = e
	}
	return examples
}

// A perceptron trains a model's weights where they lie, so that it can use the model's own search.
type perceptron struct {
	model  *tagger.Model
	search *tagger.Search
	// late sums each change times the clock when it was made. With it the average needs no pass over the weights.
	late     []int64
	clock    int64
	random   *rand.Rand
	features []uint32
}

func (r Resources) newPerceptron(parts tagger.Parts, seed uint64) *perceptron {
	parts.Weights = make(sparse.Table, rows*sparse.Lanes)
	model := tagger.New(parts, r.Lexicon, r.Usage)
	return &perceptron{model: model, search: &tagger.Search{Model: model, Width: 2 * margin},
		late: make([]int64, len(parts.Weights)), random: rand.New(rand.NewPCG(seed, 0))}
}

func (p *perceptron) epoch(examples []example) {
	for _, i := range p.random.Perm(len(examples)) {
		p.learn(examples[i])
		p.clock++
	}
}

// learn updates the weights each time the right path drops out of the beam, and goes on from there.
func (p *perceptron) learn(e example) {
	s := p.search
	s.Restart(tagger.Start)
	from, right, state := 0, 0, tagger.Start
	for at, tag := range e.tags {
		s.Advance(e.words, at, func(candidate tagger.Index) int32 {
			if candidate == tag {
				return 0
			}
			return margin
		})
		rank := slices.IndexFunc(s.Paths[s.Beam:], func(path tagger.Path) bool { return int(path.Previous) == right && path.Tag == tag })
		right = s.Beam + rank
		if rank < 0 || rank > 0 && at == len(e.tags)-1 {
			state = p.update(e, from, at+1, state)
			s.Restart(state)
			from, right = at+1, 0
		}
	}
}

// update moves the weights from the best path toward the right one, and returns the state after that.
func (p *perceptron) update(e example, from, to int, state tagger.State) tagger.State {
	guesses := make([]tagger.Index, to-from)
	for i, path := len(guesses)-1, int32(p.search.Beam); i >= 0; i, path = i-1, p.search.Paths[path].Previous {
		guesses[i] = p.search.Paths[path].Tag
	}
	guessed := state
	for at := from; at < to; at++ {
		word, tag, guess := e.words[at], e.tags[at], guesses[at-from]
		if tag != guess {
			p.features = tagger.WordFeatures(p.features[:0], e.words, at)
			p.change(tag, 1)
			p.change(guess, -1)
		}
		if tag != guess || state != guessed {
			p.features = p.model.HistoryFeatures(p.features[:0], word, state)
			p.change(tag, 1)
			p.features = p.model.HistoryFeatures(p.features[:0], word, guessed)
			p.change(guess, -1)
		}
		state, guessed = p.model.After(state, word, tag), p.model.After(guessed, word, guess)
	}
	return state
}

func (p *perceptron) change(tag tagger.Index, step int8) {
	for _, feature := range p.features {
		row := p.model.Weights.Row(feature)
		for _, lane := range p.model.Lanes(tag) {
			if weight := &p.model.Weights[row+int(lane)]; *weight != step*math.MaxInt8 {
				*weight += step
				p.late[row+int(lane)] += int64(step) * p.clock
			}
		}
	}
}

// average returns the mean of the perceptrons' weights over all their training.
func average(perceptrons ...*perceptron) tagger.Parts {
	parts := perceptrons[0].model.Parts
	parts.Weights = make(sparse.Table, len(parts.Weights))
	for i := range parts.Weights {
		sum := 0.0
		for _, p := range perceptrons {
			sum += float64(p.model.Weights[i]) - float64(p.late[i])/float64(max(p.clock, 1))
		}
		parts.Weights[i] = int8(max(-math.MaxInt8, min(math.MaxInt8, math.Round(scale*sum/float64(len(perceptrons))))))
	}
	return parts
}

// Train returns a tagger trained on the sentences alone.
func (r Resources) Train(sentences []corpus.Sentence) *tagger.Model {
	p := r.newPerceptron(r.dictionary(sentences), 1)
	examples := newDescriber(p.model).examples(sentences)
	for range goldEpochs {
		p.epoch(examples)
	}
	return tagger.New(average(p), r.Lexicon, r.Usage)
}
