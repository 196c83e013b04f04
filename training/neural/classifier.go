package neural

import (
	"math"
	"math/rand/v2"

	"svlint/models/nn"
)

// A Classifier is the one shape of network that svlint can run: an LSTM whose
// highest outputs are weighed into the answer.
type Classifier struct {
	Network
	embedding      *Embedding
	gates, readout *Dense
	lstm           *LSTM
}

// A Shape describes a Classifier.
type Shape struct {
	Symbols, Width, Units       int // the embedding has a vector of Width for each symbol
	InputDropout, OutputDropout float32
}

// NewClassifier returns an untrained network.
func NewClassifier(s Shape, random *rand.Rand) *Classifier {
	c := &Classifier{
		embedding: NewEmbedding(s.Symbols, s.Width, 1, random),
		gates:     NewDense(s.Width, LSTMGates*s.Units, random),
		lstm:      NewLSTM(s.Units, random),
		readout:   NewDense(s.Units, 1, random),
	}
	c.Network = Network{
		c.embedding, &Dropout{Rate: s.InputDropout}, c.gates, c.lstm,
		&MaxPool{}, &Dropout{Rate: s.OutputDropout}, c.readout,
	}
	return c
}

// Quantize returns the network in integers. The embedding and the layer after
// it become one table, since there are so few symbols.
func (c *Classifier) Quantize() *nn.LSTM {
	n := &nn.LSTM{ReadoutBias: fixed(float64(c.readout.bias.Data[0]), nn.LogOddsBits)}
	for _, share := range c.gates.forward(c.embedding.vectors.Matrix, &batch{multiplier: new(multiplier)}).Data {
		n.Inputs = append(n.Inputs, int16(min(max(fixed(float64(share), nn.LogOddsBits), math.MinInt16), math.MaxInt16)))
	}
	var byGate Matrix
	byGate.transposeOf(c.lstm.weights.Matrix)
	n.Recurrent, n.RecurrentScale = eightBits(byGate.Data)
	n.Readout, n.ReadoutScale = eightBits(c.readout.weights.Data)
	for i := range nn.SigmoidSize {
		logOdds := float64(i-nn.SigmoidSize/2) / (1 << nn.LogOddsBits)
		n.Sigmoid = append(n.Sigmoid, int16(fixed(1/(1+math.Exp(-logOdds)), nn.StateBits)))
	}
	return n
}

// eightBits rounds weights, and returns the scale that turns the sum of their
// products with outputs into log odds.
func eightBits(weights []float32) (rounded []int8, scale int32) {
	var step float64
	for _, w := range weights {
		step = max(step, math.Abs(float64(w))/math.MaxInt8)
	}
	for _, w := range weights {
		rounded = append(rounded, int8(math.Round(float64(w)/step)))
	}
	return rounded, fixed(step, nn.ScaleBits+nn.LogOddsBits-nn.StateBits)
}

func fixed(x float64, places int) int32 { return int32(math.Round(math.Ldexp(x, places))) }
