//go:build !amd64

package neural

func mulAddFast(_, _, _ Matrix) int         { return 0 }
func squashFast(_ []float32, _ float32) int { return 0 }
