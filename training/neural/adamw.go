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

// AdamW trains a network by Adam with decoupled weight decay.
type AdamW struct {
	network        Network
	decay          float64
	random         *rand.Rand
	means, squares [][]float32 // of each parameter's recent gradients
	steps          float64
}

// NewAdamW returns an optimiser, which with no decay is plain Adam. Dropout
// draws from random.
func NewAdamW(network Network, decay float64, random *rand.Rand) *AdamW {
	o := &AdamW{network: network, decay: decay, random: random}
	for _, p := range network.parameters() {
		o.means = append(o.means, make([]float32, len(p.Data)))
		o.squares = append(o.squares, make([]float32, len(p.Data)))
	}
	return o
}

// Step learns from one batch.
func (o *AdamW) Step(examples []Example, rate float64) {
	o.network.differentiate(examples, o.random)
	o.steps++
	stride := float32(rate / (1 - math.Pow(meanMemory, o.steps)))
	unbias := float32(1 / (1 - math.Pow(squareMemory, o.steps)))
	kept := float32(1 - rate*o.decay)
	for i, p := range o.network.parameters() {
		values, means, squares := p.Data, o.means[i], o.squares[i]
		for j, g := range p.gradient.Data {
			mean := meanMemory*means[j] + (1-meanMemory)*g
			square := squareMemory*squares[j] + (1-squareMemory)*g*g
			values[j] = kept*values[j] - stride*mean/(float32(math.Sqrt(float64(square*unbias)))+epsilon)
			means[j], squares[j] = mean, square
		}
		clear(p.gradient.Data)
	}
}

// OneCycle returns the share of the highest learning rate to use when a share
// of the training is done: it rises quickly from 0 to 1, and falls back slowly.
func OneCycle(done float64) float64 {
	const peak = 0.1
	return min(done/peak, (1-done)/(1-peak))
}
