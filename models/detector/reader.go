package detector

import (
	"math"
	"slices"

	"svlint/models/kernel"
	"svlint/models/nn"
	"svlint/models/suc"
)

// A Reader runs the networks for one goroutine. What it says of a sentence does
// not depend on the others in the call, but it is faster with eight or more.
type Reader struct {
	model       *Model
	gate, large *nn.Pass

	lengths   []int
	doubts    []float32
	words     []Scores
	sentences [][]Scores
	tagSums   []int32
}

// NewReader returns a reader, which allocates nothing large until it is used.
func (m *Model) NewReader() *Reader {
	return &Reader{model: m, gate: m.parts.Gate.NewPass(), large: m.parts.Large.NewPass()}
}

func (r *Reader) measure(sentences [][]*Input) (words int) {
	r.lengths = r.lengths[:0]
	for _, sentence := range sentences {
		r.lengths, words = append(r.lengths, len(sentence)), words+len(sentence)
	}
	return words
}

// Doubts asks the gate. For each sentence it returns the highest log odds, over
// its words, that Read would find an error there. The result is valid until Doubts is next called.
func (r *Reader) Doubts(sentences [][]*Input) []float32 {
	r.measure(sentences)
	r.doubts = r.doubts[:0]
	for range sentences {
		r.doubts = append(r.doubts, -math.MaxFloat32)
	}
	pass, layer, label := r.gate, &r.model.parts.Gate.Labels, r.model.labels[None]
	for group := range pass.Groups(r.lengths) {
		for place, i := range group {
			for at, word := range sentences[i] {
				*(*[GateWidth]uint8)(pass.Word(pass.Row(place, at))) = word.gate
			}
		}
		pass.Run()
		for place, i := range group {
			for at := range sentences[i] {
				r.doubts[i] = max(r.doubts[i], layer.Output(pass.Labels(pass.Row(place, at)), label))
			}
		}
	}
	return r.doubts
}

// Scores are what the large network says of a word. They are log odds in text
// where several words in a hundred are wrong, so a finding needs far more than 0.
//
// Where either of two neighbours could be the one to change, as in “min
// vänner”, they share the probability: add theirs to judge the phrase.
type Scores struct {
	logOdds [Kinds]float32
	hidden  [LargeHidden]uint8
}

// Of returns the log odds that the word has this kind of error.
func (s *Scores) Of(kind Kind) float32 { return s.logOdds[kind] }

// Highest returns the log odds of the likeliest of some kinds.
func (s *Scores) Highest(kinds []Kind) float32 {
	highest := s.logOdds[kinds[0]]
	for _, kind := range kinds[1:] {
		highest = max(highest, s.logOdds[kind])
	}
	return highest
}

// Any returns the log odds that it has any kind but Misspelling, which is the speller's to judge.
func (s *Scores) Any() float32 { return s.logOdds[None] }

// Likeliest returns the kind with the highest log odds.
func (s *Scores) Likeliest() Kind {
	kinds := s.logOdds[None+1:]
	return None + 1 + Kind(max(slices.Index(kinds, slices.Max(kinds)), 0))
}

// Read asks the large network for the scores of each word. The result is valid
// until Read is next called; a copy of a word's Scores stays valid.
func (r *Reader) Read(sentences [][]*Input) [][]Scores {
	count := r.measure(sentences)
	r.words, r.sentences = slices.Grow(r.words[:0], count)[:count], r.sentences[:0]
	rest := r.words
	for _, length := range r.lengths {
		r.sentences, rest = append(r.sentences, rest[:length:length]), rest[length:]
	}
	pass, network := r.large, r.model.parts.Large
	for group := range pass.Groups(r.lengths) {
		for place, i := range group {
			for at, word := range sentences[i] {
				if signals := pass.Word(pass.Row(place, at)); word.large != nil {
					copy(signals, word.large[:])
				} else {
					network.Embed(signals, word.rows[:word.count])
				}
			}
		}
		pass.Run()
		for place, i := range group {
			for at := range sentences[i] {
				scores, row := &r.sentences[i][at], pass.Row(place, at)
				sums := pass.Labels(row)
				for kind, label := range &r.model.labels {
					scores.logOdds[kind] = network.Labels.Output(sums, label)
				}
				copy(scores.hidden[:], pass.Hidden(row))
			}
		}
	}
	return r.sentences
}

// Tag returns the likeliest tag that fits the pattern for the word that should
// stand here, right or wrong as it is written; the pattern 0 fits all. The
// difference between the scores of two patterns is their log odds against each
// other. If no tag fits, it returns 0 and the lowest score there is.
func (r *Reader) Tag(s *Scores, pattern suc.Tag) (best suc.Tag, score float32) {
	layer := &r.model.parts.Large.Tags
	r.tagSums = slices.Grow(r.tagSums[:0], layer.Outputs)[:layer.Outputs]
	kernel.Multiply(r.tagSums, kernel.Signals{Data: s.hidden[:]}, &layer.Matrix, layer.Bias)
	score = -math.MaxFloat32
	for i, tag := range r.model.parts.Tags {
		if output := layer.Output(r.tagSums, i); output > score && tag.Is(pattern) {
			best, score = tag, output
		}
	}
	return best, score
}
