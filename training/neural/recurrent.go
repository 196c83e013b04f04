package neural

import "math/rand/v2"

// recurrent is what the LSTM and the GRU share: an output at each step, and
// weights from it to the gates of the next step. Their own input is the gates'
// share of the symbols, so a Dense layer as wide as the gates comes before them.
type recurrent struct {
	weights  *Parameter
	y        Matrix
	previous Matrix
}

func newRecurrent(units, gates int, random *rand.Rand) recurrent {
	return recurrent{weights: newWeights(units, gates*units, random)}
}

func (r *recurrent) parameters() []*Parameter { return []*Parameter{r.weights} }

// feedBack adds the previous step's share to the gates of step t.
func (r *recurrent) feedBack(gates Matrix, b *batch, t int) {
	if t > 0 {
		b.mulAdd(b.at(t, gates), b.before(t, r.y), r.weights.factor(b.multiplier))
	}
}

// unroll is the reverse of feedBack at every step. It calls fill, last step
// first, to work out a step's rows of dGates once its rows of dy are complete.
func (r *recurrent) unroll(dy, dGates Matrix, b *batch, fill func(t int)) {
	second := b.steps[0].Count // the first row that has a predecessor
	r.previous.resize(dy.Rows-second, dy.Cols)
	transposed := r.weights.transposedFactor(b.multiplier)
	for t := len(b.steps) - 1; t > 0; t-- {
		fill(t)
		b.mulAdd(b.before(t, dy), b.at(t, dGates), transposed)
		copy(r.previous.Data[(b.steps[t].First-second)*dy.Cols:], b.before(t, r.y).Data)
	}
	fill(0)
	b.mulAddTransposed(r.weights.gradient, r.previous, dGates.slice(second, r.previous.Rows))
}

// earlier returns the row of m that precedes a place at step t, and at the
// first step the zeroes that it is given.
func earlier(m Matrix, b *batch, t, place int, zeroes []float32) []float32 {
	if t == 0 {
		return zeroes
	}
	return m.Row(b.steps[t-1].First + place)
}
