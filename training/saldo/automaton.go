package saldo

import (
	"cmp"
	"maps"
	"slices"

	"svlint/models/lexicon"
	"svlint/models/modelfile"
)

type automatonBuilder struct {
	values map[string]int
	edges  lexicon.Automaton
	states map[string]int // from a state's edges to its place, so that equal states are stored once
}

func buildAutomaton(values map[string]int) lexicon.Automaton {
	const roomForFirstState = 1 + 256
	b := automatonBuilder{values, make(lexicon.Automaton, roomForFirstState), map[string]int{}}
	first := b.state(slices.Sorted(maps.Keys(values)), 0)
	copy(b.edges[1:], first)
	return b.edges
}

// state returns the edges that lead on from the beginning that the sorted forms share, the busiest first.
func (b *automatonBuilder) state(forms []string, depth int) []lexicon.Edge {
	type branch struct {
		label         byte
		target, forms int
	}
	var branches []branch
	for len(forms) > 0 {
		if len(forms[0]) == depth {
			branches, forms = append(branches, branch{lexicon.End, b.values[forms[0]], len(b.values)}), forms[1:]
			continue
		}
		label, count := forms[0][depth], 1
		for count < len(forms) && forms[count][depth] == label {
			count++
		}
		branches, forms = append(branches, branch{label, b.store(b.state(forms[:count], depth+1)), count}), forms[count:]
	}
	slices.SortStableFunc(branches, func(a, b branch) int { return cmp.Compare(b.forms, a.forms) })
	edges := make([]lexicon.Edge, len(branches))
	for i, branch := range branches {
		edges[i] = lexicon.NewEdge(branch.label, i == len(branches)-1, branch.target)
	}
	return edges
}

func (b *automatonBuilder) store(edges []lexicon.Edge) int {
	key := string(modelfile.Bytes(edges))
	if _, stored := b.states[key]; !stored {
		b.states[key] = len(b.edges)
		b.edges = append(b.edges, edges...)
	}
	return b.states[key]
}
