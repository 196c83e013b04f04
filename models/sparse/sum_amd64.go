package sparse

import "golang.org/x/sys/cpu"

// Sum adds the rows of the features.
func (t Table) Sum(features []uint32, sums *Sums) {
	if cpu.X86.HasAVX2 {
		sumAVX2(&t[0], t.shift(), features, sums)
		return
	}
	t.sumPortably(features, sums)
}

//go:noescape
func sumAVX2(table *int8, shift uint, features []uint32, sums *Sums)
