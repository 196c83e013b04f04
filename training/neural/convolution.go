package neural

import "math/rand/v2"

// Convolution applies a dense layer to a window of steps that starts at each
// step. Past the end of a sequence the window holds zeroes.
type Convolution struct {
	*Dense
	width       int
	windows, dx Matrix
}

// NewConvolution returns so many filters, each width steps wide.
func NewConvolution(inputs, width, filters int, random *rand.Rand) *Convolution {
	return &Convolution{Dense: NewDense(width*inputs, filters, random), width: width}
}

func (l *Convolution) forward(x Matrix, b *batch) Matrix {
	l.windows.zero(x.Rows, l.width*x.Cols)
	l.eachPart(l.windows, x, b, func(part, row []float32) { copy(part, row) })
	return l.Dense.forward(l.windows, b)
}

func (l *Convolution) backward(dy Matrix, b *batch) Matrix {
	l.dx.zero(dy.Rows, l.windows.Cols/l.width)
	l.eachPart(l.Dense.backward(dy, b), l.dx, b, func(part, row []float32) { add(row, part) })
	return l.dx
}

// eachPart pairs each part of each window with the row of x that it stands for.
func (l *Convolution) eachPart(windows, x Matrix, b *batch, visit func(part, row []float32)) {
	for t, start := range b.steps {
		for offset, s := range b.steps[t:min(t+l.width, len(b.steps))] {
			for place := range s.Count {
				visit(windows.Row(start.First + place)[offset*x.Cols:][:x.Cols], x.Row(s.First+place))
			}
		}
	}
}
