package nn

// multiplyPortable sets each sum to the product of a row of weights and x.
func multiplyPortable(sums []int32, weights []int8, x []int16) {
	for row := range sums {
		sums[row] = dot(weights[row*len(x):], x)
	}
}

// dot takes four numbers at a time, which divides Lanes.
func dot(weights []int8, x []int16) (sum int32) {
	for ; len(x) >= 4 && len(weights) >= 4; weights, x = weights[4:], x[4:] {
		sum += int32(weights[0])*int32(x[0]) + int32(weights[1])*int32(x[1]) +
			int32(weights[2])*int32(x[2]) + int32(weights[3])*int32(x[3])
	}
	return sum
}
