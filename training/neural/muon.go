package neural

import (
	"math"

	"gonum.org/v1/gonum/blas/blas32"
)

// muon is the optimiser of Jordan and others (2024) for one matrix of weights. It moves along
// the nearest orthogonal matrix to the momentum, so that rare directions are learnt as fast as common ones.
type muon struct {
	multiplier
	momentum                  []float32
	x, next, gram, polynomial Matrix
	factor                    factor
}

const muonMemory = 0.95

// update takes the matrix a block of columns at a time, which costs less and keeps an LSTM's gates apart.
func (o *muon) update(p *Parameter, blockCols int, rate, decay float64) {
	if o.momentum == nil {
		o.momentum = make([]float32, len(p.Data))
	}
	blend(o.momentum, p.gradient.Data, muonMemory, 1)
	blend(p.gradient.Data, o.momentum, 1, muonMemory) // Nesterov's look ahead
	// With this factor a step is about as long as Adam's at the same rate (Liu and others, 2025).
	stride := rate * 0.2 * math.Sqrt(float64(max(p.Rows, blockCols)))
	for first := 0; first < p.Cols; first += blockCols {
		o.x.resize(p.Rows, blockCols)
		for row := range p.Rows {
			copy(o.x.Row(row), p.gradient.Row(row)[first:])
		}
		o.orthogonalise()
		for row := range p.Rows {
			blend(p.Row(row)[first:][:blockCols], o.x.Row(row), float32(1-rate*decay), float32(-stride))
		}
	}
}

// orthogonalise brings the singular values of x close to 1, by Newton-Schulz iteration.
func (o *muon) orthogonalise() {
	const a, b, c, iterations = 3.4445, -4.7750, 2.0315, 5
	all := blas32.Vector{N: len(o.x.Data), Inc: 1, Data: o.x.Data}
	blas32.Scal(float32(1/math.Sqrt(float64(blas32.Dot(all, all))+1e-20)), all)
	n := o.x.Cols
	for range iterations {
		o.gram.zero(n, n)
		o.mulAddTransposed(o.gram, o.x, o.x)
		o.polynomial.zero(n, n)
		o.mulAddTransposed(o.polynomial, o.gram, o.gram)
		blend(o.polynomial.Data, o.gram.Data, c, b)
		for i := range n {
			o.polynomial.Row(i)[i] += a
		}
		o.prepare(&o.factor, o.polynomial)
		o.next.zero(o.x.Rows, n)
		o.mulAdd(o.next, o.x, &o.factor)
		o.x, o.next = o.next, o.x
	}
}
