package nn

import (
	"iter"
	"slices"

	"svlint/models/kernel"
)

// A group of sentences is as large as lets the gates' sums stay in the second-level cache.
const mostSums = 64 << 10

// A Pass runs a Labeller over groups of sentences. It is for one goroutine.
type Pass struct {
	network *Labeller
	order   []int
	layout  Layout

	seen          kernel.Signals // for each word, its own signals and then those of each layer
	sums          []int32
	cells         []float32
	state, hidden []uint8
}

// NewPass returns a pass that allocates as it needs.
func (n *Labeller) NewPass() *Pass { return &Pass{network: n, seen: kernel.Signals{Stride: n.Seen()}} }

// Groups divides sentences with these lengths into groups, and yields the
// indices of each. For each group the caller fills in Word, calls Run, and reads the results.
func (p *Pass) Groups(lengths []int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		p.order = LongestFirst(p.order, lengths)
		mostRows := mostSums / (kernel.Gates * slices.Max(p.network.Units))
		for rest := p.order; len(rest) > 0 && lengths[rest[0]] > 0; {
			const fewest = 4 // sentences, below which the kernels are slow
			count := min(max(mostRows/lengths[rest[0]]/fewest, 1)*fewest, len(rest))
			p.layout.Arrange(rest[:count], lengths)
			p.seen.Data = resize(p.seen.Data, p.layout.Rows()*p.seen.Stride)
			if !yield(rest[:count]) {
				return
			}
			rest = rest[count:]
		}
	}
}

func resize[T any](buffer []T, size int) []T { return slices.Grow(buffer[:0], size)[:size] }

// Row returns the row of a word in the sentence that has this place in the group.
func (p *Pass) Row(place, word int) int { return p.layout[word].First + place }

// Word returns where a word's signals go.
func (p *Pass) Word(row int) []uint8 { return p.seen.Data[row*p.seen.Stride:][:p.network.Width] }

// Hidden returns the hidden layer's signals for a word.
func (p *Pass) Hidden(row int) []uint8 {
	return p.hidden[row*p.network.Shape.Hidden:][:p.network.Shape.Hidden]
}

// Labels returns the sums of the layer Labels for a word.
func (p *Pass) Labels(row int) []int32 {
	return p.sums[row*p.network.Shape.Labels:][:p.network.Shape.Labels]
}

// Run reads the group.
func (p *Pass) Run() {
	n := p.network
	below, out := 0, n.Width
	for i := range n.Layers {
		p.read(&n.Layers[i][0], below, out, false)
		p.read(&n.Layers[i][1], below, out+n.Units[i], true)
		below, out = out, out+2*n.Units[i]
	}
	p.multiply(&n.Hidden, p.seen)
	p.hidden = resize(p.hidden, len(p.sums))
	kernel.Rectify(p.hidden, p.sums, n.Hidden.Scales)
	p.multiply(&n.Labels, kernel.Signals{Data: p.hidden, Stride: n.Shape.Hidden})
}

func (p *Pass) multiply(layer *Dense, x kernel.Signals) {
	p.sums = resize(p.sums, p.layout.Rows()*layer.Outputs)
	kernel.Multiply(p.sums, x, &layer.Matrix, layer.Bias)
}

// read runs one direction of an LSTM from the columns at below to those at out.
func (p *Pass) read(d *Direction, below, out int, backward bool) {
	p.multiply(&d.Dense, p.seen.From(0, below))
	units := d.Recurrent.Inputs
	p.cells, p.state = resize(p.cells, p.layout[0].Count*units), resize(p.state, p.layout[0].Count*units)
	clear(p.cells)
	p.state[0] = kernel.Zero
	for filled := 1; filled < len(p.state); filled *= 2 {
		copy(p.state[filled:], p.state[:filled])
	}
	for t, step := range p.layout {
		if backward {
			step = p.layout[len(p.layout)-1-t]
		}
		sums := p.sums[step.First*d.Outputs:][:step.Count*d.Outputs]
		kernel.Multiply(sums, kernel.Signals{Data: p.state, Stride: units}, &d.Recurrent, nil)
		kernel.Step(p.cells, p.state, p.seen.From(step.First, out), sums, d.Scales)
	}
}
