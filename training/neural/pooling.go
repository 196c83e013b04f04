package neural

import "slices"

// MaxPool gives one row a sequence: the largest value of each column.
type MaxPool struct {
	stateless
	y, dx   Matrix
	winners []int // for each number of y, its index in the input
}

func (l *MaxPool) forward(x Matrix, b *batch) Matrix {
	l.dx.resize(x.Rows, x.Cols)
	l.y.copyOf(b.at(0, x))
	l.winners = slices.Grow(l.winners[:0], len(l.y.Data))[:len(l.y.Data)]
	for i := range l.winners {
		l.winners[i] = i
	}
	for _, s := range b.steps[1:] {
		for i, value := range x.slice(s.First, s.Count).Data {
			if value > l.y.Data[i] {
				l.y.Data[i], l.winners[i] = value, s.First*x.Cols+i
			}
		}
	}
	return l.y
}

func (l *MaxPool) backward(dy Matrix, _ *batch) Matrix {
	clear(l.dx.Data)
	for i, winner := range l.winners {
		l.dx.Data[winner] = dy.Data[i]
	}
	return l.dx
}

// Flatten gives one row a sequence: its steps side by side. All sequences must
// be equally long.
type Flatten struct {
	stateless
	y, dx Matrix
}

func (l *Flatten) forward(x Matrix, b *batch) Matrix {
	l.dx.resize(x.Rows, x.Cols)
	l.y.resize(len(b.order), len(b.steps)*x.Cols)
	for t, s := range b.steps {
		for place := range s.Count {
			copy(l.y.Row(place)[t*x.Cols:], x.Row(s.First+place))
		}
	}
	return l.y
}

func (l *Flatten) backward(dy Matrix, b *batch) Matrix {
	for t, s := range b.steps {
		for place := range s.Count {
			copy(l.dx.Row(s.First+place), dy.Row(place)[t*l.dx.Cols:])
		}
	}
	return l.dx
}
