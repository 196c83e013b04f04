// Package classifier trains the networks of package sparse.
package classifier

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/blas/gonum"

	"svlint/models/modelfile"
	"svlint/models/sparse"
	"svlint/training/progress"
)

const lanes = sparse.Lanes

// An Example is some features and their class.
type Example struct {
	Features []uint32
	Class    uint8
}

// Settings describe a network and its training.
type Settings struct {
	Rows int
	// Outputs is the number of classes, or 1 for the log odds of class 1 against class 0.
	Outputs int
	Epochs  int
	Rate    float32
	// Dropout is the share of an example's features that is hidden each time.
	Dropout float32
}

type network struct {
	Settings
	layout         sparse.Table
	table, outputs []float32
	// squares sums each row's squared gradients, for AdaGrad.
	squares []float32
	random  *rand.Rand

	rows             []int
	hidden, gradient [lanes]float32
	errors           []float32
}

var blas gonum.Implementation

// Train returns the sections of a network that has learnt the examples.
func Train(name string, examples []Example, settings Settings, display *progress.Display) [][]byte {
	n := &network{Settings: settings, layout: make(sparse.Table, settings.Rows*lanes), table: make([]float32, settings.Rows*lanes),
		outputs: make([]float32, settings.Outputs*lanes), squares: make([]float32, settings.Rows),
		errors: make([]float32, settings.Outputs), random: rand.New(rand.NewPCG(1, 0))}
	for i := range n.table {
		n.table[i] = (n.random.Float32() - 0.5) / 32
	}
	for i := range n.outputs {
		n.outputs[i] = (n.random.Float32() - 0.5) / 2
	}
	steps := settings.Epochs * len(examples)
	job := display.Start(name, settings.Epochs)
	defer job.Finish()
	for epoch := range settings.Epochs {
		for step, i := range n.random.Perm(len(examples)) {
			n.learn(examples[i], settings.Rate*(1-float32(epoch*len(examples)+step)/float32(steps)))
		}
		job.Advance(1)
	}
	return [][]byte{
		modelfile.Bytes(quantise[int8](n.table, sparse.TableScale, math.MaxInt8)),
		modelfile.Bytes(quantise[int16](n.outputs, sparse.OutputScale, math.MaxInt16)),
	}
}

func (n *network) learn(example Example, rate float32) {
	n.forward(example.Features)
	if n.Outputs == 1 {
		n.errors[0] = 1/(1+exp(-n.errors[0])) - float32(example.Class)
	} else {
		softmax(n.errors)
		n.errors[example.Class]--
	}
	clear(n.gradient[:])
	for output, err := range n.errors {
		weights := n.outputs[output*lanes:][:lanes]
		blas.Saxpy(lanes, err, weights, 1, n.gradient[:], 1)
		blas.Saxpy(lanes, -err*rate/32, n.hidden[:], 1, weights, 1)
	}
	for lane, value := range n.hidden {
		if value == 0 {
			n.gradient[lane] = 0
		}
	}
	square := blas.Sdot(lanes, n.gradient[:], 1, n.gradient[:], 1) / lanes
	if square < 1e-8 { // the example is learnt already
		return
	}
	for _, row := range n.rows {
		n.squares[row/lanes] += square
		step := rate / float32(math.Sqrt(float64(n.squares[row/lanes])+0.1))
		blas.Saxpy(lanes, -step, n.gradient[:], 1, n.table[row:], 1)
	}
}

// forward leaves the logits in errors.
func (n *network) forward(features []uint32) {
	n.rows = n.rows[:0]
	for _, feature := range features {
		if n.random.Float32() >= n.Dropout {
			n.rows = append(n.rows, n.layout.Row(feature))
		}
	}
	clear(n.hidden[:])
	for _, row := range n.rows {
		blas.Saxpy(lanes, 1/(1-n.Dropout), n.table[row:], 1, n.hidden[:], 1)
	}
	for lane, value := range n.hidden {
		n.hidden[lane] = max(value, 0)
	}
	for output := range n.errors {
		n.errors[output] = blas.Sdot(lanes, n.hidden[:], 1, n.outputs[output*lanes:], 1)
	}
}

func exp(x float32) float32 { return float32(math.Exp(float64(x))) }

func softmax(values []float32) {
	highest, sum := slices.Max(values), float32(0)
	for i := range values {
		values[i] = exp(values[i] - highest)
		sum += values[i]
	}
	for i := range values {
		values[i] /= sum
	}
}

func quantise[T int8 | int16](weights []float32, scale, limit float64) []T {
	rounded := make([]T, len(weights))
	for i, weight := range weights {
		rounded[i] = T(max(-limit, min(limit, math.Round(scale*float64(weight)))))
	}
	return rounded
}
