package neural

import "math"

// Each function here lets a kernel take the whole vectors, and does the rest itself.

// whole returns how many of so many numbers a kernel can take.
func whole(count int) int {
	if !hasKernels {
		return 0
	}
	return count - count%8
}

// add adds x to sum.
func add(sum, x []float32) {
	n := whole(len(sum))
	if n > 0 {
		addVectors(sum[:n], x[:n])
	}
	for i := n; i < len(sum); i++ {
		sum[i] += x[i]
	}
}

// addProducts adds the products of a and b to sum.
func addProducts(sum, a, b []float32) {
	n := whole(len(sum))
	if n > 0 {
		addProductVectors(sum[:n], a[:n], b[:n])
	}
	for i := n; i < len(sum); i++ {
		sum[i] += a[i] * b[i]
	}
}

// blend sets y to a·y + b·x.
func blend(y, x []float32, a, b float32) {
	n := whole(len(y))
	if n > 0 {
		blendVectors(y[:n], x[:n], a, b)
	}
	for i := n; i < len(y); i++ {
		y[i] = a*y[i] + b*x[i]
	}
}

// clip keeps each number between the bounds.
func clip(xs []float32, low, high float32) {
	n := whole(len(xs))
	if n > 0 {
		clipVectors(xs[:n], low, high)
	}
	for i := n; i < len(xs); i++ {
		xs[i] = min(max(xs[i], low), high)
	}
}

// unclip zeroes the gradient of each number that clip has moved.
func unclip(dy, y []float32, low, high float32) {
	n := whole(len(dy))
	if n > 0 {
		unclipVectors(dy[:n], y[:n], low, high)
	}
	for i := n; i < len(dy); i++ {
		if y[i] <= low || y[i] >= high {
			dy[i] = 0
		}
	}
}

// expReach bounds what goes into exponentiate, so that nothing overflows.
const expReach = 30

// exponentiate replaces each x with exp(x − shift), and returns their sum.
func exponentiate(xs []float32, shift float32) (sum float32) {
	n := whole(len(xs))
	if n > 0 {
		sum = expVectors(xs[:n], &[...]float32{shift, -expReach, expReach, 1. / 64, 1. / 24, 1. / 6, 1. / 2, 1})
	}
	for i := n; i < len(xs); i++ {
		xs[i] = float32(math.Exp(float64(min(max(xs[i]-shift, -expReach), expReach))))
		sum += xs[i]
	}
	return sum
}
