// Package neural trains two families of small networks: a Network reads a
// sequence of symbols and answers yes or no, and a Labeller scores every word of
// a sentence. A seed gives the same weights whatever the number of cores.
package neural

import (
	"math"
	"math/rand/v2"
	"slices"
)

// An Example is a sequence of at least one symbol, and the probability of yes
// that it should be given.
type Example struct {
	Symbols []uint8
	Target  float32
}

// A Layer is a differentiable function of a matrix. It owns the matrices that
// it returns, until its next call.
type Layer interface {
	forward(x Matrix, b *batch) Matrix
	// backward takes the gradient of the last output, which it may overwrite,
	// adds to the gradients of the parameters, and returns that of the input.
	backward(dy Matrix, b *batch) Matrix
	parameters() []*Parameter
}

type stateless struct{}

func (stateless) parameters() []*Parameter { return nil }

// A Parameter is a matrix that is learnt.
type Parameter struct {
	*values
	gradient Matrix
}

// values are the part of a parameter that the members of a Team share.
type values struct {
	Matrix
	straight, transposed factor
	// kept tells that a Team keeps the factors up to date; otherwise they are made at each use.
	kept bool
}

func (v *values) refresh(m *multiplier) {
	if v.Rows > 1 && v.Cols > 0 { // no bias is a factor
		v.kept = false
		v.factor(m)
		v.transposedFactor(m)
	}
	v.kept = true
}

func (v *values) factor(m *multiplier) *factor {
	if !v.kept {
		m.prepare(&v.straight, v.Matrix)
	}
	return &v.straight
}

func (v *values) transposedFactor(m *multiplier) *factor {
	if !v.kept {
		v.transposed.transposeOf(v.Matrix)
		m.prepare(&v.transposed, v.transposed.Matrix)
	}
	return &v.transposed
}

// newParameter draws each number evenly from between -bound and bound.
func newParameter(rows, cols int, bound float64, random *rand.Rand) *Parameter {
	p := Parameter{values: new(values)}
	p.resize(rows, cols)
	p.gradient.zero(rows, cols)
	for i := range p.Data {
		p.Data[i] = float32(bound * (2*random.Float64() - 1))
	}
	return &p
}

// newWeights scales a matrix so that signals neither grow nor fade through it.
func newWeights(inputs, outputs int, random *rand.Rand) *Parameter {
	return newParameter(inputs, outputs, math.Sqrt(6/float64(inputs+outputs)), random)
}

// A Network starts with an Embedding. One that is to be trained ends in a
// single number for each sequence: the log odds of yes.
type Network []Layer

func (n Network) forward(b *batch) Matrix {
	var x Matrix
	for _, layer := range n {
		x = layer.forward(x, b)
	}
	return x
}

func (n Network) parameters() []*Parameter {
	var all []*Parameter
	for _, layer := range n {
		all = append(all, layer.parameters()...)
	}
	return all
}

// Save returns a copy of what the network has learnt.
func (n Network) Save() [][]float32 {
	var saved [][]float32
	for _, p := range n.parameters() {
		saved = append(saved, slices.Clone(p.Data))
	}
	return saved
}

// Restore takes the network back to what Save returned.
func (n Network) Restore(saved [][]float32) {
	for i, p := range n.parameters() {
		copy(p.Data, saved[i])
	}
}

// Apply returns the last layer's output for each example. The network, which
// may be the first layers of another, must give one row a sequence.
func (n Network) Apply(examples []Example) [][]float32 {
	var outputs [][]float32
	for chunk := range slices.Chunk(examples, 128) {
		b := newBatch(chunk, nil)
		y, rows := n.forward(b), make([][]float32, len(chunk))
		for place, i := range b.order {
			rows[i] = slices.Clone(y.Row(place))
		}
		outputs = append(outputs, rows...)
	}
	return outputs
}

// Test returns the mean cross-entropy of the examples, and how many are answered right.
func (n Network) Test(examples []Example) (loss float64, right int) {
	for i, output := range n.Apply(examples) {
		loss += crossEntropy(output[0], examples[i].Target)
		if (output[0] > 0) == (examples[i].Target > 0.5) {
			right++
		}
	}
	return loss / float64(len(examples)), right
}

func crossEntropy(logOdds, target float32) float64 {
	z := float64(logOdds)
	return max(z, 0) + math.Log1p(math.Exp(-math.Abs(z))) - z*float64(target)
}

// differentiate adds the gradient of the examples' loss to the parameters.
func (n Network) differentiate(examples []Example, random *rand.Rand) {
	b := newBatch(examples, random)
	var d Matrix
	d.copyOf(n.forward(b))
	for place, i := range b.order {
		yes := float32(1 / (1 + math.Exp(-float64(d.Data[place]))))
		d.Data[place] = (yes - examples[i].Target) / float32(len(examples))
	}
	for _, layer := range slices.Backward(n) {
		d = layer.backward(d, b)
	}
}
