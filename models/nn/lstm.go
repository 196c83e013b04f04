// Package nn runs the LSTM that svlint ships. All its arithmetic is in
// integers, so every processor gives the same answer to the last bit, and it
// reads its weights in place.
package nn

import (
	"fmt"

	"svlint/models/modelfile"
)

// The fixed-point formats, as numbers of binary places.
const (
	LogOddsBits = 8  // of what goes into a sigmoid, and of the answer
	StateBits   = 12 // of what comes out of one, and of cells and outputs
	ScaleBits   = 24 // of the factors that turn sums of products into log odds
)

// Limits on a network's shape.
const (
	Lanes       = 16 // the number of units is a multiple of this
	MaxUnits    = 256
	SigmoidSize = 16 << LogOddsBits // log odds from -8 up to 8
)

// Sections is the number of sections that a network takes in a model file.
const Sections = 5

const gateCount = 4

// An LSTM reads a sequence of symbols, takes each unit's highest output, and
// weighs those into the log odds of yes. Gates are ordered input, forget,
// output, candidate, each for all units.
type LSTM struct {
	Inputs    []int16 // for each symbol, its share of each gate, bias included
	Recurrent []int8  // for each gate, a weight for each unit
	Readout   []int8  // a weight for each unit
	Sigmoid   []int16 // stored, since math.Exp differs between processors

	RecurrentScale, ReadoutScale, ReadoutBias int32
}

// Sections returns the network as Open reads it.
func (n *LSTM) Sections() [][]byte {
	return [][]byte{
		modelfile.Bytes(n.Inputs), modelfile.Bytes(n.Recurrent), modelfile.Bytes(n.Readout), modelfile.Bytes(n.Sigmoid),
		modelfile.Bytes([]int32{n.RecurrentScale, n.ReadoutScale, n.ReadoutBias}),
	}
}

// Open returns the network in the sections, which must know so many symbols.
func Open(sections [Sections][]byte, symbols int) (*LSTM, error) {
	n := &LSTM{
		Inputs:    modelfile.View[int16](sections[0]),
		Recurrent: modelfile.View[int8](sections[1]),
		Readout:   modelfile.View[int8](sections[2]),
		Sigmoid:   modelfile.View[int16](sections[3]),
	}
	units, scalars := len(n.Readout), modelfile.View[int32](sections[4])
	if units == 0 || units > MaxUnits || units%Lanes != 0 || len(scalars) != 3 || len(n.Sigmoid) != SigmoidSize ||
		len(n.Inputs) != symbols*gateCount*units || len(n.Recurrent) != units*gateCount*units {
		return nil, fmt.Errorf("%w: the parts of its network do not fit together", modelfile.ErrDamaged)
	}
	n.RecurrentScale, n.ReadoutScale, n.ReadoutBias = scalars[0], scalars[1], scalars[2]
	return n, nil
}

// LogOdds returns the network's answer to a sequence of at least one symbol.
func (n *LSTM) LogOdds(symbols []uint8) int32 {
	var (
		sums             [gateCount * MaxUnits]int32
		cells            [MaxUnits]int32
		outputs, highest [MaxUnits]int16
	)
	units, table := len(n.Readout), (*sigmoidTable)(n.Sigmoid)
	gates := sums[:gateCount*units]
	input, forget, output, candidate := gates[:units], gates[units:][:units], gates[2*units:][:units], gates[3*units:][:units]
	for u := range units {
		highest[u] = -1 << StateBits
	}
	for step, symbol := range symbols {
		if step > 0 {
			multiply(gates, n.Recurrent, outputs[:units])
		}
		for g, share := range n.Inputs[int(symbol)*len(gates):][:len(gates)] {
			gates[g] = rescale(gates[g], n.RecurrentScale) + int32(share)
		}
		for u := range units {
			cells[u] = (table.sigmoid(forget[u])*cells[u] + table.sigmoid(input[u])*table.tanh(candidate[u])) >> StateBits
			outputs[u] = int16(table.sigmoid(output[u]) * table.tanh(cells[u]>>(StateBits-LogOddsBits)) >> StateBits)
			highest[u] = max(highest[u], outputs[u])
		}
	}
	return rescale(dot(n.Readout, highest[:units]), n.ReadoutScale) + n.ReadoutBias
}

// Probability turns log odds into a probability.
func (n *LSTM) Probability(logOdds int32) float32 {
	return float32((*sigmoidTable)(n.Sigmoid).sigmoid(logOdds)) / (1 << StateBits)
}

func rescale(sum, scale int32) int32 { return int32(int64(sum) * int64(scale) >> ScaleBits) }

type sigmoidTable [SigmoidSize]int16

func (t *sigmoidTable) sigmoid(x int32) int32 {
	return int32(t[min(max(x+SigmoidSize/2, 0), SigmoidSize-1)])
}

func (t *sigmoidTable) tanh(x int32) int32 { return 2*t.sigmoid(2*x) - 1<<StateBits }
