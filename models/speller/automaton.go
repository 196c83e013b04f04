package speller

// An automaton accepts words at a cost. A state is a run of edges: first those that end a
// word, then the letters, cheapest first. Each cost is paid as early as it can be, so what
// a path has cost so far is the cost of the likeliest word that it leads to.
type automaton []Edge

// An Edge has a label, a flag on the last edge of its state, a cost in bits, and a target.
type Edge uint32

// The labels after the letters end a word, and tell what it is.
const (
	EndWord    = Letters + iota
	EndPart    // of a compound, with more to follow
	EndName    // written with a capital
	EndSlip    // often written, and near a far commoner word; only among the Strangers
	EndEnglish // only among the Strangers
)

// The roots are the targets of the first edges in the file.
const (
	Words     = iota // whole words, and the first parts of compounds
	LaterPart        // the other parts of compounds
	Strangers        // words in use that are never suggested: English ones, rare names, jargon and misspellings
	Phrases          // words that writers run together, with a Space between them
	Roots
)

// The limits of an edge.
const (
	MaxBits   = 1<<4 - 1
	MaxTarget = 1<<21 - 1
)

// NewEdge packs an edge. One that ends a word has its cost for a target, where there is more room.
func NewEdge(label byte, last bool, bits, target int) Edge {
	edge := Edge(target)<<11 | Edge(bits)<<7 | Edge(label)
	if last {
		edge |= 1 << 6
	}
	return edge
}

func (e Edge) label() byte { return byte(e & 63) }
func (e Edge) last() bool  { return e&64 != 0 }
func (e Edge) cost() Cost  { return Cost(e>>7&MaxBits) * Bit }
func (e Edge) target() int { return int(e >> 11) }

// endCost is the cost of an edge that ends a word.
func (e Edge) endCost() Cost { return Cost(e>>11) * Bit }

func (a automaton) root(which int) int { return a[which].target() }

// follow returns the state's edge with the label, or 0.
func (a automaton) follow(state int, label byte) Edge {
	for ; state < len(a); state++ {
		if edge := a[state]; edge.label() == label {
			return edge
		} else if edge.last() {
			break
		}
	}
	return 0
}

// read follows letters from a state. The state that it returns is 0 if they lead nowhere.
func (a automaton) read(state int, letters []byte) (int, Cost) {
	var cost Cost
	for _, letter := range letters {
		edge := a.follow(state, letter)
		if edge == 0 {
			return 0, impossible
		}
		state, cost = edge.target(), cost+edge.cost()
	}
	return state, cost
}

func (a automaton) endsNothing(state int) bool { return state >= len(a) || a[state].label() < Letters }

// ending returns what it costs to end a word in the state.
func (a automaton) ending(state int, end byte) Cost {
	for ; state != 0 && state < len(a) && a[state].label() >= Letters; state++ {
		if edge := a[state]; edge.label() == end {
			return edge.endCost()
		} else if edge.last() {
			break
		}
	}
	return impossible
}

// costOf returns the cost of a word under one of the roots.
func (a automaton) costOf(root int, word []byte, end byte) Cost {
	state, cost := a.read(a.root(root), word)
	return min(cost+a.ending(state, end), impossible)
}
