package kernel

import "unsafe"

// The conversions to float32 below keep the compiler from fusing a product with a sum, which rounds differently.

func multiplyPortable(p *product) int {
	sums, start := unsafe.Slice(p.sums, p.outputs), unsafe.Slice(p.start, p.outputs)
	x, weights := unsafe.Slice(p.x, p.inputs), unsafe.Slice(p.weights, p.inputs*p.outputs)
	copy(sums, start)
	for ; len(sums) > 0; sums = sums[Panel:] {
		panel := (*[Panel]int32)(sums)
		for i := 0; i < len(x); i, weights = i+Quad, weights[Panel*Quad:] {
			a, b, c, d := int32(x[i]), int32(x[i+1]), int32(x[i+2]), int32(x[i+3])
			w := (*[Panel * Quad]int8)(weights)
			for j := range panel {
				panel[j] += a*int32(w[Quad*j]) + b*int32(w[Quad*j+1]) + c*int32(w[Quad*j+2]) + d*int32(w[Quad*j+3])
			}
		}
	}
	return 1
}

func rectifyPortable(out []uint8, sums []int32, scales []float32) {
	for ; len(sums) > 0; out, sums = out[len(scales):], sums[len(scales):] {
		for i, scale := range scales {
			out[i] = uint8(min(max(float32(float32(sums[i])*scale)+0.5, 0), Highest))
		}
	}
}

func stepPortable(s *stepping) {
	n := s.units
	cells, state := unsafe.Slice(s.cells, s.rows*n), unsafe.Slice(s.state, s.rows*n)
	sums, scales := unsafe.Slice(s.sums, s.rows*n*Gates), unsafe.Slice(s.scales, n*Gates)
	out := unsafe.Slice(s.out, (s.rows-1)*s.outStride+n)
	for row := range s.rows {
		for u := range n {
			gate := func(g int) float32 { return tanh(float32(sums[(row*Gates+g)*n+u]) * scales[g*n+u]) }
			cell := float32(sigmoid(gate(1))*cells[row*n+u]) + float32(sigmoid(gate(0))*gate(3))
			signal := uint8(float32(float32(sigmoid(gate(2))*tanh(cell))*One) + (Zero + 0.5))
			cells[row*n+u], state[row*n+u], out[row*s.outStride+u] = cell, signal, signal
		}
	}
}

// sigmoid takes the tanh of half its argument.
func sigmoid(tanh float32) float32 { return float32(tanh*0.5) + 0.5 }

func tanh(x float32) float32 {
	x = min(max(x, -limit), limit)
	xx := float32(x * x)
	return float32((float32((xx+p1)*xx)+p0)*x) / (float32((float32(xx*q2)+q1)*xx) + p0)
}
