package nn

import "golang.org/x/sys/cpu"

func multiply(sums []int32, weights []int8, x []int16) {
	if cpu.X86.HasAVX2 {
		multiplyAVX2(sums, weights[:len(sums)*len(x)], x)
	} else {
		multiplyPortable(sums, weights, x)
	}
}

// multiplyAVX2 takes four rows and sixteen columns at a time.
//
//go:noescape
func multiplyAVX2(sums []int32, weights []int8, x []int16)
