package neural

import "math/rand/v2"

// LSTMGates is the number of gates of an LSTM unit. A row holds all units'
// input gates, then their forget gates, output gates and candidates.
const LSTMGates = 4

// LSTM is a long short-term memory.
type LSTM struct {
	recurrent
	gates, cells, squashed, dCells Matrix
	zeroes                         []float32
}

// NewLSTM returns a layer that takes LSTMGates numbers for each unit.
func NewLSTM(units int, random *rand.Rand) *LSTM {
	return &LSTM{recurrent: newRecurrent(units, LSTMGates, random), zeroes: make([]float32, units)}
}

func (l *LSTM) gatesOf(row int) (input, forget, output, candidate []float32) {
	n, gates := len(l.zeroes), l.gates.Row(row)
	return gates[:n], gates[n:][:n], gates[2*n:][:n], gates[3*n:][:n]
}

// forward overwrites x with the gates.
func (l *LSTM) forward(x Matrix, b *batch) Matrix {
	units := len(l.zeroes)
	l.gates = x
	l.cells.resize(x.Rows, units)
	l.squashed.resize(x.Rows, units)
	l.y.resize(x.Rows, units)
	for t, s := range b.steps {
		l.feedBack(l.gates, b, t)
		for place := range s.Count {
			row := s.First + place
			input, forget, output, candidate := l.gatesOf(row)
			sigmoid(l.gates.Row(row)[:3*units])
			tanh(candidate)
			cell, squashed, y := l.cells.Row(row), l.squashed.Row(row), l.y.Row(row)
			clear(cell)
			addProducts(cell, forget, earlier(l.cells, b, t, place, l.zeroes))
			addProducts(cell, input, candidate)
			copy(squashed, cell)
			tanh(squashed)
			clear(y)
			addProducts(y, output, squashed)
		}
	}
	return l.y
}

// backward overwrites the gates with their gradients.
func (l *LSTM) backward(dy Matrix, b *batch) Matrix {
	l.dCells.zero(len(b.order), dy.Cols)
	l.unroll(dy, l.gates, b, func(t int) {
		for place := range b.steps[t].Count {
			row := b.steps[t].First + place
			input, forget, output, candidate := l.gatesOf(row)
			old, squashed, dCell := earlier(l.cells, b, t, place, l.zeroes), l.squashed.Row(row), l.dCells.Row(place)
			n := whole(dy.Cols)
			if n > 0 {
				unstepVectors(dy.Row(row)[:n], l.gates.Row(row), old, squashed, dCell)
			}
			for u := n; u < dy.Cols; u++ {
				d, i, f, o, c, s := dy.Row(row)[u], input[u], forget[u], output[u], candidate[u], squashed[u]
				dc := dCell[u] + d*o*(1-s*s)
				input[u] = dc * c * i * (1 - i)
				forget[u] = dc * old[u] * f * (1 - f)
				output[u] = d * s * o * (1 - o)
				candidate[u] = dc * i * (1 - c*c)
				dCell[u] = dc * f
			}
		}
	})
	return l.gates
}
