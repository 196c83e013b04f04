package neural

import (
	"math"

	"svlint/models/kernel"
	"svlint/models/nn"
)

// A signalScale tells that a signal is zero + x·one.
type signalScale struct{ zero, one float64 }

var (
	signed    = signalScale{kernel.Zero, kernel.One}
	rectified = signalScale{0, kernel.Highest / float64(hiddenCeiling)}
)

// Quantize returns the network in integers.
func (n *Labeller) Quantize() *nn.Labeller {
	q := nn.NewLabeller(n.shape)
	for i, x := range n.words.vectors.Data {
		q.Vectors[i] = uint8(math.Round(nn.VectorZero + nn.VectorOne*float64(x)))
	}
	for i, layer := range n.layers {
		for d, l := range layer {
			to := &q.Layers[i][d]
			quantize(&to.Dense, l.gates.bias.Data, signed, 1, rounding{l.gates.weights.Matrix, &to.Matrix}, rounding{l.lstm.weights.Matrix, &to.Recurrent})
			sigmoids := to.Scales[:3*n.shape.Units[i]]
			blend(sigmoids, sigmoids, sigmoidStretch, 0)
		}
	}
	dense := func(to *nn.Dense, from *Dense, input signalScale, outputOne float64) {
		quantize(to, from.bias.Data, input, outputOne, rounding{from.weights.Matrix, &to.Matrix})
	}
	dense(&q.Hidden, n.hidden, signed, rectified.one)
	dense(&q.Labels, n.labels, rectified, 1)
	dense(&q.Tags, n.tags, rectified, 1)
	return q
}

type rounding struct {
	from Matrix
	to   *kernel.Matrix
}

// quantize rounds the matrices that feed a layer, with one step for each output.
func quantize(layer *nn.Dense, bias []float32, input signalScale, outputOne float64, matrices ...rounding) {
	for out := range bias {
		step := 1e-6
		for _, m := range matrices {
			for in := range m.from.Rows {
				step = max(step, math.Abs(float64(m.from.Row(in)[out]))/math.MaxInt8)
			}
		}
		offset := math.Round(float64(bias[out]) * input.one / step)
		for _, m := range matrices {
			for in := range m.from.Rows {
				weight := math.Round(float64(m.from.Row(in)[out]) / step)
				m.to.Weights[m.to.Index(in, out)] = int8(weight)
				offset -= input.zero * weight
			}
		}
		layer.Bias[out], layer.Scales[out] = int32(offset), float32(outputOne*step/input.one)
		lighten(layer, out, input.zero, matrices)
	}
}

// lighten gives a coarser step to the few outputs whose weights are too large together for the kernels.
func lighten(layer *nn.Dense, out int, zero float64, matrices []rounding) {
	load := 0
	for _, m := range matrices {
		load = max(load, m.to.Load(out))
	}
	if load <= kernel.MostLoad {
		return
	}
	const roundingOfFour = 2
	factor := float64(kernel.MostLoad-roundingOfFour) / float64(load)
	offset := float64(layer.Bias[out]) * factor
	for _, m := range matrices {
		for in := range m.to.Inputs {
			weight := &m.to.Weights[m.to.Index(in, out)]
			exact := float64(*weight) * factor
			*weight = int8(math.Round(exact))
			offset -= zero * (float64(*weight) - exact)
		}
	}
	layer.Bias[out], layer.Scales[out] = int32(math.Round(offset)), layer.Scales[out]/float32(factor)
}
