package lexicon

// An Automaton is the smallest one that accepts the forms. A state is a run of
// edges, and the first state starts at index 1. Compound analysis makes many
// look-ups that fail within a few letters, and these cost next to nothing.
type Automaton []Edge

// An Edge has a label, a flag on the last edge of its state, and a target. The
// edge labelled End comes first in its state, and has the form's value for a target.
type Edge uint32

const firstState = 1

// End is the label that ends a form.
const End = 0

// MaxTarget is the highest target that an edge can hold.
const MaxTarget = 1<<23 - 1

// NewEdge packs an edge.
func NewEdge(label byte, last bool, target int) Edge {
	edge := Edge(target)<<9 | Edge(label)
	if last {
		edge |= 1 << 8
	}
	return edge
}

// follow returns the target of the state's edge with the label, or 0.
func (a Automaton) follow(state int, label byte) int {
	for ; state < len(a); state++ {
		if edge := a[state]; byte(edge) == label {
			return int(edge >> 9)
		} else if edge&(1<<8) != 0 {
			break
		}
	}
	return 0
}

// read returns the state that the letters lead to from a state, or 0.
func (a Automaton) read(state int, letters string) int {
	for i := 0; i < len(letters) && state != 0; i++ {
		if state = a.follow(state, letters[i]); letters[i] == End {
			return 0
		}
	}
	return state
}

// value returns the form's value, or 0.
func (a Automaton) value(form string) int {
	if state := a.read(firstState, form); state != 0 {
		return a.follow(state, End)
	}
	return 0
}
