package kernel

import "math"

// MostLoad is the highest Load that Multiply allows.
const MostLoad = math.MaxInt16 / Highest

// Load returns the largest sum of weights of one sign, among the fours to an output whose products AVX2 adds in 16 bits:
// those of the first two inputs in both quads of an octet, and those of the last two.
func (m *Matrix) Load(output int) (load int) {
	for octet := 0; octet < m.Inputs; octet += Octet {
		for _, pair := range [...]int{octet, octet + 2} {
			positive, negative := 0, 0
			for _, input := range [...]int{pair, pair + 1, pair + Quad, pair + Quad + 1} {
				weight := int(m.Weights[m.Index(input, output)])
				positive, negative = positive+max(weight, 0), negative+max(-weight, 0)
			}
			load = max(load, positive, negative)
		}
	}
	return load
}
