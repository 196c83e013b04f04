package neural

import "math/rand/v2"

// Embedding is the first layer: it gives each symbol a vector.
type Embedding struct {
	vectors *Parameter
	y       Matrix
}

// NewEmbedding returns vectors of the given width, with numbers up to bound.
func NewEmbedding(symbols, width int, bound float64, random *rand.Rand) *Embedding {
	return &Embedding{vectors: newParameter(symbols, width, bound, random)}
}

func (l *Embedding) parameters() []*Parameter { return []*Parameter{l.vectors} }

func (l *Embedding) forward(_ Matrix, b *batch) Matrix {
	l.y.resize(len(b.symbols), l.vectors.Cols)
	for row, symbol := range b.symbols {
		copy(l.y.Row(row), l.vectors.Row(int(symbol)))
	}
	return l.y
}

func (l *Embedding) backward(dy Matrix, b *batch) Matrix {
	for row, symbol := range b.symbols {
		add(l.vectors.gradient.Row(int(symbol)), dy.Row(row))
	}
	return Matrix{}
}

// Dense multiplies each row by its weights and adds its bias.
type Dense struct {
	weights, bias *Parameter
	x, y, dx      Matrix
}

// NewDense returns a layer with random weights and no bias.
func NewDense(inputs, outputs int, random *rand.Rand) *Dense {
	return &Dense{weights: newWeights(inputs, outputs, random), bias: newParameter(1, outputs, 0, random)}
}

func (l *Dense) parameters() []*Parameter { return []*Parameter{l.weights, l.bias} }

func (l *Dense) forward(x Matrix, b *batch) Matrix {
	l.x = x
	l.y.resize(x.Rows, l.weights.Cols)
	for row := range x.Rows {
		copy(l.y.Row(row), l.bias.Data)
	}
	b.mulAdd(l.y, x, l.weights.factor(b.multiplier))
	return l.y
}

func (l *Dense) backward(dy Matrix, b *batch) Matrix {
	for row := range dy.Rows {
		add(l.bias.gradient.Data, dy.Row(row))
	}
	b.mulAddTransposed(l.weights.gradient, l.x, dy)
	l.dx.zero(l.x.Rows, l.x.Cols)
	b.mulAdd(l.dx, dy, l.weights.transposedFactor(b.multiplier))
	return l.dx
}
