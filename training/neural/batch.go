package neural

import (
	"math/rand/v2"

	"svlint/models/nn"
)

// A batch is some sequences, laid out as the rows of one matrix.
type batch struct {
	*multiplier
	order    []int // for each place, the index of its sequence
	steps    nn.Layout
	symbols  []uint8    // one a row, for a Network
	mirrored []int      // for a Labeller: each row's counterpart, were its sequence reversed
	random   *rand.Rand // nil unless a Network is being trained
}

func arrange(lengths []int, m *multiplier) *batch {
	b := &batch{multiplier: m, order: nn.LongestFirst(nil, lengths)}
	b.steps.Arrange(b.order, lengths)
	return b
}

// at returns the rows of step t.
func (b *batch) at(t int, m Matrix) Matrix { return m.slice(b.steps[t].First, b.steps[t].Count) }

// before returns the rows that precede those of step t in their sequences.
func (b *batch) before(t int, m Matrix) Matrix { return m.slice(b.steps[t-1].First, b.steps[t].Count) }

func newBatch(examples []Example, random *rand.Rand) *batch {
	lengths := make([]int, len(examples))
	for i, example := range examples {
		lengths[i] = len(example.Symbols)
	}
	b := arrange(lengths, new(multiplier))
	for t, step := range b.steps {
		for _, i := range b.order[:step.Count] {
			b.symbols = append(b.symbols, examples[i].Symbols[t])
		}
	}
	b.random = random
	return b
}
