package neural

import (
	"math"
	"math/rand/v2"
)

// The settings of Kingma and Ba.
const (
	meanMemory   = 0.9
	squareMemory = 0.999
	epsilon      = 1e-8
)

// moments are the running means of some numbers' gradients and of their squares.
type moments struct{ means, squares []float32 }

func newMoments(size int) moments { return moments{make([]float32, size), make([]float32, size)} }

func (m moments) from(i int) moments { return moments{m.means[i:], m.squares[i:]} }

// An adamStep is one step of Adam with decoupled weight decay.
type adamStep struct{ stride, unbias, kept float32 }

func newAdamStep(steps, rate, decay float64) adamStep {
	return adamStep{float32(rate / (1 - math.Pow(meanMemory, steps))), float32(1 / (1 - math.Pow(squareMemory, steps))), float32(1 - rate*decay)}
}

func (s adamStep) apply(values, gradient []float32, m moments) {
	n := whole(len(values))
	if n > 0 {
		adamVectors(values[:n], gradient[:n], m.means[:n], m.squares[:n],
			&[...]float32{meanMemory, 1 - meanMemory, squareMemory, 1 - squareMemory, epsilon, s.stride, s.unbias, s.kept})
	}
	for i := n; i < len(values); i++ {
		g := gradient[i]
		m.means[i] = meanMemory*m.means[i] + (1-meanMemory)*g
		m.squares[i] = squareMemory*m.squares[i] + (1-squareMemory)*g*g
		values[i] = s.kept*values[i] - s.stride*m.means[i]/(float32(math.Sqrt(float64(m.squares[i]*s.unbias)))+epsilon)
	}
}

// AdamW trains a network by Adam with decoupled weight decay.
type AdamW struct {
	network Network
	decay   float64
	random  *rand.Rand
	moments []moments // for each parameter
	steps   float64
}

// NewAdamW returns an optimiser, which with no decay is plain Adam. Dropout
// draws from random.
func NewAdamW(network Network, decay float64, random *rand.Rand) *AdamW {
	o := &AdamW{network: network, decay: decay, random: random}
	for _, p := range network.parameters() {
		o.moments = append(o.moments, newMoments(len(p.Data)))
	}
	return o
}

// Step learns from one batch.
func (o *AdamW) Step(examples []Example, rate float64) {
	o.network.differentiate(examples, o.random)
	o.steps++
	step := newAdamStep(o.steps, rate, o.decay)
	for i, p := range o.network.parameters() {
		step.apply(p.Data, p.gradient.Data, o.moments[i])
		clear(p.gradient.Data)
	}
}

// OneCycle returns the share of the highest learning rate to use when a share
// of the training is done: it rises quickly from 0 to 1, and falls back slowly.
func OneCycle(done float64) float64 {
	const peak = 0.1
	return min(done/peak, (1-done)/(1-peak))
}
