package spelling

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"

	"svlint/models/speller"
	"svlint/training/automaton"
)

// A word is the codes of its letters and then its End label, with its cost in bits.
type word struct {
	labels string
	bits   int
}

// words collects those of one root.
type words []word

// add leaves out a text that the speller has no letters for.
func (w *words) add(text string, end byte, bits int) {
	var labels []byte
	for form := range strings.SplitSeq(text, " ") {
		codes, ok := speller.Encode(nil, form)
		if !ok {
			return
		}
		labels = append(append(labels, codes...), speller.Space)
	}
	labels[len(labels)-1] = end
	*w = append(*w, word{string(labels), bits})
}

// buildAutomaton gives a word that is there twice its lower cost.
func buildAutomaton(roots [speller.Roots]words) (edges []speller.Edge, err error) {
	var states automaton.States
	var first []automaton.Edge
	for _, root := range roots {
		slices.SortFunc(root, func(a, b word) int { return cmp.Or(strings.Compare(a.labels, b.labels), a.bits-b.bits) })
		root = slices.CompactFunc(root, func(a, b word) bool { return a.labels == b.labels })
		first = append(first, automaton.Edge{Target: root.addState(&states, 0, 0)})
	}
	for e, last := range states.Lay(states.Add(first, 1), 0) {
		edges = append(edges, speller.NewEdge(e.Label, last, e.Cost, e.Target))
	}
	if len(edges) > speller.MaxTarget {
		return nil, errors.New("there are too many words for the speller")
	}
	return edges, nil
}

// addState stores what follows the beginning that the sorted words share, for which so many bits are paid.
func (w words) addState(states *automaton.States, depth, paid int) int {
	var endings, letters []automaton.Edge
	for len(w) > 0 {
		label, count, least := w[0].labels[depth], 0, w[0].bits
		for ; count < len(w) && w[count].labels[depth] == label; count++ {
			least = min(least, w[count].bits)
		}
		if label >= speller.Letters {
			endings = append(endings, automaton.Edge{Label: label, Ends: true, Target: least - paid})
		} else {
			bits := min(least-paid, speller.MaxBits)
			letters = append(letters, automaton.Edge{Label: label, Cost: bits, Target: w[:count].addState(states, depth+1, paid+bits)})
		}
		w = w[count:]
	}
	slices.SortStableFunc(letters, func(a, b automaton.Edge) int { return a.Cost - b.Cost })
	return states.Add(append(endings, letters...), math.Ldexp(1, -paid))
}
