//go:build !amd64 && !arm64

package kernel

const portable = 0

var levels = []int{portable}

func multiply(p *product) int                             { return multiplyPortable(p) }
func rectify(out []uint8, sums []int32, scales []float32) { rectifyPortable(out, sums, scales) }
func step(s *stepping, _ *[9]float32)                     { stepPortable(s) }
