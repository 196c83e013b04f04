package neural

// The activations are a Padé approximant of tanh, which is within 0.0001 of
// it and many times faster than math.Tanh. It reaches 1 at the limit.
const (
	limit          = 4.97
	p0, p1, p2     = 135135, 17325, 378
	q1, q2, q3     = 62370, 3150, 28
	tanhStretch    = 1
	sigmoidStretch = 0.5
)

func tanh(xs []float32)    { squash(xs, tanhStretch) }
func sigmoid(xs []float32) { squash(xs, sigmoidStretch) }

// squash replaces each x with s·tanh(s·x) + 1 − s.
func squash(xs []float32, s float32) {
	n := whole(len(xs))
	if n > 0 {
		squashVectors(xs[:n], &[...]float32{s, 1 - s, -limit, limit, p0, p1, p2, q1, q2, q3})
	}
	squashPortable(xs[n:], s)
}

func squashPortable(xs []float32, s float32) {
	for i, x := range xs {
		x = min(max(s*x, -limit), limit)
		xx := x * x
		xs[i] = s*x*(((xx+p2)*xx+p1)*xx+p0)/(((q3*xx+q2)*xx+q1)*xx+p0) + 1 - s
	}
}

// Tanh is the layer that applies tanh to each number.
type Tanh struct {
	stateless
	y Matrix
}

func (l *Tanh) forward(x Matrix, _ *batch) Matrix {
	l.y.copyOf(x)
	tanh(l.y.Data)
	return l.y
}

func (l *Tanh) backward(dy Matrix, _ *batch) Matrix {
	for i, y := range l.y.Data {
		dy.Data[i] *= 1 - y*y
	}
	return dy
}
