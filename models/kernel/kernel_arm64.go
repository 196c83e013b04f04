package kernel

import "golang.org/x/sys/cpu"

// The instruction sets, each of which needs those before it.
const (
	portable = iota
	neon
	dotProduct
)

// levels are those that the processor has, the fastest last.
var levels = func() []int {
	if cpu.ARM64.HasASIMDDP {
		return []int{portable, neon, dotProduct}
	}
	return []int{portable, neon}
}()

func multiply(p *product) int {
	switch level {
	case dotProduct:
		return multiplyDot(p)
	case neon:
		return multiplyNEON(p)
	}
	return multiplyPortable(p)
}

func rectify(out []uint8, sums []int32, scales []float32) {
	if level >= neon {
		rectifyNEON(out, sums, scales)
	} else {
		rectifyPortable(out, sums, scales)
	}
}

func step(s *stepping, c *[9]float32) {
	if level >= neon {
		stepNEON(s, c)
	} else {
		stepPortable(s)
	}
}

//go:noescape
func multiplyDot(p *product) int

//go:noescape
func multiplyNEON(p *product) int

//go:noescape
func rectifyNEON(out []uint8, sums []int32, scales []float32)

//go:noescape
func stepNEON(s *stepping, c *[9]float32)
