package saldo

import (
	"cmp"
	"maps"
	"slices"

	"svlint/models/lexicon"
	"svlint/training/automaton"
)

func buildAutomaton(values map[string]int) lexicon.Automaton {
	var states automaton.States
	edges := make(lexicon.Automaton, 1)
	for e, last := range states.Lay(addState(&states, values, slices.Sorted(maps.Keys(values)), 0), len(edges)) {
		edges = append(edges, lexicon.NewEdge(e.Label, last, e.Target))
	}
	return edges
}

// addState stores the edges that lead on from the beginning that the sorted forms share, the busiest first.
func addState(states *automaton.States, values map[string]int, forms []string, depth int) int {
	var edges []automaton.Edge
	var busy [256]int
	traffic := float64(len(forms))
	for len(forms) > 0 {
		if len(forms[0]) == depth {
			edges, forms = append(edges, automaton.Edge{Label: lexicon.End, Ends: true, Target: values[forms[0]]}), forms[1:]
			busy[lexicon.End] = len(values)
			continue
		}
		label, count := forms[0][depth], 1
		for count < len(forms) && forms[count][depth] == label {
			count++
		}
		edges, forms = append(edges, automaton.Edge{Label: label, Target: addState(states, values, forms[:count], depth+1)}), forms[count:]
		busy[label] = count
	}
	slices.SortStableFunc(edges, func(a, b automaton.Edge) int { return cmp.Compare(busy[b.Label], busy[a.Label]) })
	return states.Add(edges, traffic)
}
