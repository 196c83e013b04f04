package spelling

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"svlint/models/modelfile"
	"svlint/models/speller"
)

// A word is the codes of its letters and then its End label, with its cost in bits.
type word struct {
	labels string
	bits   int
}

// words collects those of one root.
type words []word

// add leaves out a form that the speller has no letters for.
func (w *words) add(form string, end byte, bits int) {
	if codes, ok := speller.Encode(nil, form); ok {
		*w = append(*w, word{string(append(codes, end)), bits})
	}
}

type automatonBuilder struct {
	edges  []speller.Edge
	states map[string]int // from a state's edges to its place, so that equal states are stored once
}

// buildAutomaton gives a word that is there twice its lower cost.
func buildAutomaton(roots [speller.Roots]words) ([]speller.Edge, error) {
	b := automatonBuilder{make([]speller.Edge, speller.Roots), map[string]int{}}
	for i, root := range roots {
		slices.SortFunc(root, func(a, b word) int { return cmp.Or(strings.Compare(a.labels, b.labels), a.bits-b.bits) })
		root = slices.CompactFunc(root, func(a, b word) bool { return a.labels == b.labels })
		state := b.state(root, 0, 0)
		b.edges[i] = speller.NewEdge(0, true, 0, state)
	}
	if len(b.edges) > speller.MaxTarget {
		return nil, errors.New("there are too many words for the speller")
	}
	return b.edges, nil
}

// state stores what follows the beginning that the sorted words share, for which so many bits are paid.
func (b *automatonBuilder) state(sorted words, depth, paid int) int {
	type branch struct {
		label               byte
		order, bits, target int
	}
	var branches []branch
	for len(sorted) > 0 {
		label, count, least := sorted[0].labels[depth], 0, sorted[0].bits
		for ; count < len(sorted) && sorted[count].labels[depth] == label; count++ {
			least = min(least, sorted[count].bits)
		}
		if label >= speller.Letters {
			branches = append(branches, branch{label, -1, 0, least - paid})
		} else {
			bits := min(least-paid, speller.MaxBits)
			branches = append(branches, branch{label, bits, bits, b.state(sorted[:count], depth+1, paid+bits)})
		}
		sorted = sorted[count:]
	}
	if branches == nil {
		return 0
	}
	slices.SortStableFunc(branches, func(a, b branch) int { return a.order - b.order })
	edges := make([]speller.Edge, len(branches))
	for i, branch := range branches {
		edges[i] = speller.NewEdge(branch.label, i == len(branches)-1, branch.bits, branch.target)
	}
	key := string(modelfile.Bytes(edges))
	if _, stored := b.states[key]; !stored {
		b.states[key] = len(b.edges)
		b.edges = append(b.edges, edges...)
	}
	return b.states[key]
}
