//go:build !amd64

package sparse

// Sum adds the rows of the features.
func (t Table) Sum(features []uint32, sums *Sums) { t.sumPortably(features, sums) }
