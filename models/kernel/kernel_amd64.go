package kernel

import "golang.org/x/sys/cpu"

// The instruction sets, each of which needs those before it.
const (
	portable = iota
	avx2
	vnni
)

var level = func() int {
	switch {
	case cpu.X86.HasAVX2 && cpu.X86.HasAVX512VNNI:
		return vnni
	case cpu.X86.HasAVX2:
		return avx2
	}
	return portable
}()

func multiply(p *product) int {
	switch level {
	case vnni:
		return multiplyVNNI(p)
	case avx2:
		return multiplyAVX2(p)
	}
	return multiplyPortable(p)
}

func rectify(out []uint8, sums []int32, scales []float32) {
	if level >= avx2 {
		rectifyAVX2(out, sums, scales)
	} else {
		rectifyPortable(out, sums, scales)
	}
}

func step(s *stepping, c *[9]float32) {
	switch level {
	case vnni:
		stepAVX512(s, c)
	case avx2:
		stepAVX2(s, c)
	default:
		stepPortable(s)
	}
}

//go:noescape
func multiplyVNNI(p *product) int

//go:noescape
func multiplyAVX2(p *product) int

//go:noescape
func rectifyAVX2(out []uint8, sums []int32, scales []float32)

//go:noescape
func stepAVX512(s *stepping, c *[9]float32)

//go:noescape
func stepAVX2(s *stepping, c *[9]float32)
