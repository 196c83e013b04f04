package neural

// Dropout zeroes a share of its input during training, and scales the rest up
// to make good the loss.
type Dropout struct {
	stateless
	Rate    float32
	mask, y Matrix
}

func (l *Dropout) forward(x Matrix, b *batch) Matrix {
	if b.random == nil {
		return x
	}
	l.mask.zero(x.Rows, x.Cols)
	l.y.resize(x.Rows, x.Cols)
	scale := 1 / (1 - l.Rate)
	for i := range x.Data {
		if b.random.Float32() >= l.Rate {
			l.mask.Data[i] = scale
		}
		l.y.Data[i] = x.Data[i] * l.mask.Data[i]
	}
	return l.y
}

func (l *Dropout) backward(dy Matrix, _ *batch) Matrix {
	for i, kept := range l.mask.Data {
		dy.Data[i] *= kept
	}
	return dy
}
