package nn

import (
	"encoding/binary"
	"fmt"

	"svlint/models/kernel"
	"svlint/models/modelfile"
)

// A Labeller scores every word of a sentence. A word is the sum of its
// features' vectors; bidirectional LSTMs read the words, each what the one
// before it gave; and a hidden layer that sees all of these feeds two outputs.
type Labeller struct {
	Shape
	// Vectors has Width numbers for each feature, each stored as VectorZero + x·VectorOne.
	Vectors []uint8
	// Layers holds the forward and the backward direction of each LSTM.
	Layers               [][2]Direction
	Hidden, Labels, Tags Dense

	weights []int8
	biases  []int32
	scales  []float32
}

// A Shape is the sizes of a Labeller. Width is a multiple of kernel.Lanes, as
// are the Units of each layer, and the rest but Features of kernel.Panel.
type Shape struct {
	Features, Width      int
	Hidden, Labels, Tags int
	Units                []int
}

// The scale of the features' vectors, which is twice as fine as that of their sum.
const (
	VectorZero = 128
	VectorOne  = 2 * kernel.One
)

// Dense is a layer whose outputs are (product + bias) · scale.
type Dense struct {
	kernel.Matrix
	Bias   []int32
	Scales []float32
}

// A Direction of an LSTM has weights from the layer below and from its own last output, on one scale.
type Direction struct {
	Dense
	Recurrent kernel.Matrix
}

// Seen is the number of signals that the hidden layer sees.
func (s Shape) Seen() int {
	seen := s.Width
	for _, units := range s.Units {
		seen += 2 * units
	}
	return seen
}

// NewLabeller returns a network for a trainer to fill in.
func NewLabeller(shape Shape) *Labeller {
	n := &Labeller{Shape: shape, Vectors: make([]uint8, shape.Features*shape.Width)}
	weights, outputs := n.divide()
	n.weights, n.biases, n.scales = make([]int8, weights), make([]int32, outputs), make([]float32, outputs)
	n.divide()
	return n
}

// divide gives each layer its part of the weights, biases and scales, if there are enough, and returns how many are needed.
func (n *Labeller) divide() (weights, outputs int) {
	matrix := func(in, out int) kernel.Matrix {
		weights += in * out
		return kernel.Matrix{Inputs: in, Outputs: out, Weights: last(n.weights, weights, in*out)}
	}
	dense := func(in, out int) Dense {
		outputs += out
		return Dense{matrix(in, out), last(n.biases, outputs, out), last(n.scales, outputs, out)}
	}
	n.Layers = make([][2]Direction, len(n.Units))
	below := n.Width
	for i, units := range n.Units {
		for d := range n.Layers[i] {
			n.Layers[i][d] = Direction{dense(below, kernel.Gates*units), matrix(units, kernel.Gates*units)}
		}
		below = 2 * units
	}
	n.Hidden, n.Labels, n.Tags = dense(n.Seen(), n.Shape.Hidden), dense(n.Shape.Hidden, n.Shape.Labels), dense(n.Shape.Hidden, n.Shape.Tags)
	return weights, outputs
}

func last[T any](all []T, end, count int) []T {
	if end > len(all) {
		return nil
	}
	return all[end-count : end]
}

// LabellerSections is the number of sections that a Labeller takes in a model file.
const LabellerSections = 5

// Sections returns the network as OpenLabeller reads it.
func (n *Labeller) Sections() [][]byte {
	var sizes []uint16
	for _, size := range append([]int{n.Features, n.Width, n.Shape.Hidden, n.Shape.Labels, n.Shape.Tags}, n.Units...) {
		sizes = append(sizes, uint16(size))
	}
	return [][]byte{modelfile.Bytes(sizes), n.Vectors, modelfile.Bytes(n.weights), modelfile.Bytes(n.biases), modelfile.Bytes(n.scales)}
}

// OpenLabeller uses the network in the sections in place.
func OpenLabeller(sections [LabellerSections][]byte) (*Labeller, error) {
	errMisfit := fmt.Errorf("%w: the parts of its network do not fit together", modelfile.ErrDamaged)
	var sizes []int
	for _, size := range modelfile.View[uint16](sections[0]) {
		sizes = append(sizes, int(size))
	}
	if len(sizes) < 6 {
		return nil, errMisfit
	}
	n := &Labeller{Shape: Shape{sizes[0], sizes[1], sizes[2], sizes[3], sizes[4], sizes[5:]}, Vectors: sections[1],
		weights: modelfile.View[int8](sections[2]), biases: modelfile.View[int32](sections[3]), scales: modelfile.View[float32](sections[4])}
	fits := multiples(kernel.Lanes, n.Width) && multiples(kernel.Lanes, n.Units...) &&
		multiples(kernel.Panel, n.Shape.Hidden, n.Shape.Labels, n.Shape.Tags+kernel.Panel)
	if weights, outputs := n.divide(); !fits || weights != len(n.weights) || outputs != len(n.biases) || outputs != len(n.scales) ||
		len(n.Vectors) != n.Features*n.Width {
		return nil, errMisfit
	}
	return n, nil
}

func multiples(of int, sizes ...int) bool {
	for _, size := range sizes {
		if size == 0 || size%of != 0 {
			return false
		}
	}
	return true
}

// Embed writes the Width signals of a word with these features, of which there are at most 128.
func (n *Labeller) Embed(signals []uint8, features []uint16) {
	// Eight numbers are added at a time, as four 16-bit lanes in each of two words.
	const lanes, lowBytes = 0x0001_0001_0001_0001, 0x00ff_00ff_00ff_00ff
	// With this start, a lane's top bit tells that the signal is not below 0.
	start := uint64(1<<15+2*kernel.Zero+1-VectorZero*len(features)) * lanes
	clip := func(sums uint64) uint64 {
		sums &= sums >> 15 & lanes * 0x7fff
		tooHigh := (sums + 0x7f00*lanes) >> 15 & lanes
		return (sums | tooHigh*0xff) >> 1 & (kernel.Highest * lanes)
	}
	vectors, width := n.Vectors, n.Width
	for at := 0; at < width; at += 16 {
		even, odd, nextEven, nextOdd := start, start, start, start
		for _, feature := range features {
			numbers := (*[16]uint8)(vectors[int(feature)*width+at:])
			eight, next := binary.LittleEndian.Uint64(numbers[:]), binary.LittleEndian.Uint64(numbers[8:])
			even, odd = even+eight&lowBytes, odd+eight>>8&lowBytes
			nextEven, nextOdd = nextEven+next&lowBytes, nextOdd+next>>8&lowBytes
		}
		binary.LittleEndian.PutUint64(signals[at:], clip(even)|clip(odd)<<8)
		binary.LittleEndian.PutUint64(signals[at+8:], clip(nextEven)|clip(nextOdd)<<8)
	}
}

// Output returns one output of the layer, given its sums.
func (d *Dense) Output(sums []int32, i int) float32 { return float32(float32(sums[i]) * d.Scales[i]) }
