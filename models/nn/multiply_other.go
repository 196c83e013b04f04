//go:build !amd64

package nn

func multiply(sums []int32, weights []int8, x []int16) { multiplyPortable(sums, weights, x) }
