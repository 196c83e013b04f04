package detecting

import (
	"svlint/models/detector"
	"svlint/training/neural"
)

// A student is one goroutine's part of the training.
type student struct {
	supply
	large, gate *neural.Labeller

	sentences [][]neural.Word
	starts    []int                     // of each sentence in beliefs
	beliefs   [][detector.Kinds]float32 // the large network's, with an empty word around each sentence
}

// learn teaches a batch to the large network and, if asked, what that makes of it to the gate.
func (s *student) learn(withGate bool) {
	lessons := s.batch()
	s.sentences, s.starts = s.sentences[:0], s.starts[:0]
	end := 1
	for _, l := range lessons {
		s.sentences, s.starts = append(s.sentences, l.words), append(s.starts, end)
		end += len(l.words) + 1
	}
	s.beliefs = append(s.beliefs[:0], make([][detector.Kinds]float32, end)...)
	s.large.Learn(s.sentences, func(i, at int, p []float32) {
		copy(s.beliefs[s.starts[i]+at][:], p)
		correct(p, lessons[i].errors[at], lessons[i].noise)
	})
	if withGate {
		s.gate.Learn(s.sentences, func(i, at int, p []float32) { imitate(p, s.beliefs[s.starts[i]+at-1:]) })
	}
}

// correct turns a word's probabilities into the gradient of its loss.
func correct(p []float32, planted detector.Kind, noise float32) {
	clear(p[detector.Kinds:])
	switch {
	case planted == detector.None && noise > 0:
		// The word may be wrong all the same. If so many errors go unmarked, the
		// chance of no mark is 1 − p·(1 − noise), and a sure alarm is hardly punished.
		for kind := range detector.Kinds {
			marked := p[kind] * (1 - noise)
			p[kind] = marked * (1 - p[kind]) / (1 - marked)
		}
	case planted == detector.Misspelling:
		p[planted]--
	case planted != detector.None:
		p[planted]--
		p[detector.None]--
	}
}

// imitate does the same for the gate, given the large network's beliefs from the word
// before on. The gate need only doubt where that is nearly sure of an error close by.
func imitate(p []float32, beliefs [][detector.Kinds]float32) {
	const kindWeight = 0.3
	clear(p[detector.Kinds:])
	for kind := detector.None + 1; kind < detector.Kinds; kind++ {
		p[kind] = kindWeight * (p[kind] - beliefs[1][kind])
	}
	sure := min(beliefs[0][detector.None]+beliefs[1][detector.None]+beliefs[2][detector.None], 1)
	sure *= sure
	p[detector.None] -= beliefs[1][detector.None] * sure * sure
}
