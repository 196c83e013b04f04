package sparse

import (
	"math/rand/v2"
	"testing"
)

func TestKernelsAddTheRows(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	table := make(Table, 256*Lanes)
	for _, weight := range []func() int8{
		func() int8 { return int8(random.Int()) }, func() int8 { return -128 }, func() int8 { return 127 },
	} {
		for i := range table {
			table[i] = weight()
		}
		for count := range MaxFeatures + 1 {
			features := make([]uint32, count)
			var want, fast, portable Sums
			for i := range features {
				features[i] = random.Uint32()
				for lane := range want {
					want[lane] += int16(table[table.Row(features[i])+lane])
				}
			}
			table.Sum(features, &fast)
			table.sumPortably(features, &portable)
			if fast != want || portable != want {
				t.Fatalf("%d features:\nfast     %v\nportable %v\nwant     %v", count, fast, portable, want)
			}
		}
	}
}
