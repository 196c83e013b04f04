package kernel

import "golang.org/x/sys/cpu"

// The instruction sets.
const (
	portable = iota
	avx2
	avxVNNI
	avx512
)

// levels are those that the processor has, the fastest last.
var levels = func() []int {
	all := []int{portable}
	for level, has := range []bool{avx2: true, avxVNNI: cpu.X86.HasAVXVNNI, avx512: cpu.X86.HasAVX512F && cpu.X86.HasAVX512VNNI} {
		if has && cpu.X86.HasAVX2 {
			all = append(all, level)
		}
	}
	return all
}()

func multiply(p *product) int {
	switch level {
	case avx512:
		return multiplyAVX512(p)
	case avxVNNI:
		return multiplyAVXVNNI(p)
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
	case avx512:
		stepAVX512(s, c)
	case avx2, avxVNNI:
		stepAVX2(s, c)
	default:
		stepPortable(s)
	}
}

//go:noescape
func multiplyAVX512(p *product) int

//go:noescape
func multiplyAVXVNNI(p *product) int

//go:noescape
func multiplyAVX2(p *product) int

//go:noescape
func rectifyAVX2(out []uint8, sums []int32, scales []float32)

//go:noescape
func stepAVX512(s *stepping, c *[9]float32)

//go:noescape
func stepAVX2(s *stepping, c *[9]float32)
