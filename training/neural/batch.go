package neural

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// A batch lays sequences out as the rows of one matrix, without padding: first
// step 0 of every sequence, then step 1 of those that have one, and so on. The
// longest sequence comes first, so a sequence keeps its place in every step.
type batch struct {
	order   []int // for each place, the index of its example
	steps   []step
	symbols []uint8    // one a row
	random  *rand.Rand // nil unless the network is being trained
}

// A step is the rows that hold one position of the sequences.
type step struct{ first, count int }

func (s step) of(m Matrix) Matrix { return m.slice(s.first, s.count) }

// before returns the rows that precede those of step t in their sequences.
func (b *batch) before(t int) step { return step{b.steps[t-1].first, b.steps[t].count} }

func newBatch(examples []Example, random *rand.Rand) *batch {
	b := &batch{order: make([]int, len(examples)), random: random}
	for i := range b.order {
		b.order[i] = i
	}
	slices.SortStableFunc(b.order, func(i, j int) int {
		return cmp.Compare(len(examples[j].Symbols), len(examples[i].Symbols))
	})
	for t := range examples[b.order[0]].Symbols {
		first := len(b.symbols)
		for _, i := range b.order {
			if t < len(examples[i].Symbols) {
				b.symbols = append(b.symbols, examples[i].Symbols[t])
			}
		}
		b.steps = append(b.steps, step{first, len(b.symbols) - first})
	}
	return b
}
