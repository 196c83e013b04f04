package neural

import "math/rand/v2"

// GRUGates is the number of gates of a GRU unit. A row holds all units' reset
// gates, then their update gates and candidates.
const GRUGates = 3

// GRU is a layer of gated recurrent units, in the variant that applies the
// reset gate after the recurrent weights.
type GRU struct {
	recurrent
	gates, fed Matrix // fed is the previous step's share of the gates
	zeroes     []float32
}

// NewGRU returns a layer that takes GRUGates numbers for each unit.
func NewGRU(units int, random *rand.Rand) *GRU {
	return &GRU{recurrent: newRecurrent(units, GRUGates, random), zeroes: make([]float32, units)}
}

func thirds(row []float32) (reset, update, candidate []float32) {
	n := len(row) / GRUGates
	return row[:n], row[n : 2*n], row[2*n:]
}

func (l *GRU) forward(x Matrix, b *batch) Matrix {
	units := len(l.zeroes)
	l.gates.copyOf(x)
	l.fed.zero(x.Rows, x.Cols)
	l.y.resize(x.Rows, units)
	for t, s := range b.steps {
		l.feedBack(l.fed, b, t)
		for place := range s.Count {
			gates, fed, y := l.gates.Row(s.First+place), l.fed.Row(s.First+place), l.y.Row(s.First+place)
			add(gates[:2*units], fed)
			sigmoid(gates[:2*units])
			reset, update, candidate := thirds(gates)
			for u, share := range fed[2*units:] {
				candidate[u] += reset[u] * share
			}
			tanh(candidate)
			for u, old := range earlier(l.y, b, t, place, l.zeroes) {
				y[u] = update[u]*old + (1-update[u])*candidate[u]
			}
		}
	}
	return l.y
}

// backward overwrites the gates and what was fed to them with their gradients.
func (l *GRU) backward(dy Matrix, b *batch) Matrix {
	unused := make([]float32, dy.Cols)
	l.unroll(dy, l.fed, b, func(t int) {
		for place := range b.steps[t].Count {
			row := b.steps[t].First + place
			reset, update, candidate := thirds(l.gates.Row(row))
			fedReset, fedUpdate, fedCandidate := thirds(l.fed.Row(row))
			old, dOld := earlier(l.y, b, t, place, l.zeroes), earlier(dy, b, t, place, unused)
			for u, d := range dy.Row(row) {
				r, z, c := reset[u], update[u], candidate[u]
				candidate[u] = d * (1 - z) * (1 - c*c)
				update[u] = d * (old[u] - c) * z * (1 - z)
				reset[u] = candidate[u] * fedCandidate[u] * r * (1 - r)
				fedReset[u], fedUpdate[u], fedCandidate[u] = reset[u], update[u], candidate[u]*r
				dOld[u] += d * z
			}
		}
	})
	return l.gates
}
