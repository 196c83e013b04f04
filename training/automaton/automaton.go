// Package automaton stores the states of a minimal automaton, and lays them out for the processor's cache.
package automaton

import (
	"container/heap"
	"encoding/binary"
	"iter"
)

// An Edge leads to the state that Add returned as its Target, or has a number for a Target if it Ends a word.
type Edge struct {
	Label        byte
	Ends         bool
	Cost, Target int
}

// States stores equal states once. The zero value is ready, and state 0 has no edges.
type States struct {
	all     []state
	numbers map[string]int
}

type state struct {
	edges   []Edge
	traffic float64
	// place is that of its first edge, once it is placed.
	place  int
	placed bool
}

// Add returns the number of the state with these edges, and counts so much more traffic through it.
func (s *States) Add(edges []Edge, traffic float64) int {
	if s.numbers == nil {
		s.all, s.numbers = []state{{}}, map[string]int{"": 0}
	}
	var key []byte
	for _, e := range edges {
		key = binary.AppendUvarint(append(key, e.Label, byte(e.Cost)), uint64(e.Target))
	}
	number, stored := s.numbers[string(key)]
	if !stored {
		number = len(s.all)
		s.all, s.numbers[string(key)] = append(s.all, state{edges: edges}), number
	}
	s.all[number].traffic += traffic
	return number
}

// Lay yields the edges of a first state and of all that it leads to, with places for targets, and tells which
// edge is the last of its state. The first edge has the place start.
//
// A look-up spends most of its time waiting for memory. So the busy states come first, where they share cache
// lines and pages, and the targets of a state lie side by side, where a search finds them all at once.
func (s *States) Lay(first, start int) iter.Seq2[Edge, bool] {
	var order []*state
	var waiting queue
	place := func(st *state) {
		if !st.placed && st.edges != nil {
			st.place, st.placed = start, true
			start, order = start+len(st.edges), append(order, st)
			heap.Push(&waiting, st)
		}
	}
	for place(&s.all[first]); len(waiting) > 0; {
		for _, e := range heap.Pop(&waiting).(*state).edges {
			if !e.Ends {
				place(&s.all[e.Target])
			}
		}
	}
	return func(yield func(Edge, bool) bool) {
		for _, st := range order {
			for i, e := range st.edges {
				if !e.Ends {
					e.Target = s.all[e.Target].place
				}
				if !yield(e, i == len(st.edges)-1) {
					return
				}
			}
		}
	}
}

// A queue is a heap with the busiest state first. Of equals it takes the latest, which keeps the end of a word in one piece.
type queue []*state

func (q queue) Len() int      { return len(q) }
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(st any)  { *q = append(*q, st.(*state)) }

func (q queue) Less(i, j int) bool {
	return q[i].traffic > q[j].traffic || q[i].traffic == q[j].traffic && q[i].place > q[j].place
}

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
