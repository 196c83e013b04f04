package neural

import "golang.org/x/sys/cpu"

// A tile of the product fills twelve of the sixteen vector registers, and a
// panel of b fills half of the first-level cache.
const (
	tileRows   = 6
	tileCols   = 16
	panelDepth = 256
)

var hasKernels = cpu.X86.HasAVX2 && cpu.X86.HasFMA

// mulAddFast is mulAdd for as many leading columns as it returns.
func mulAddFast(c, a, b Matrix) int {
	if !hasKernels {
		return 0
	}
	var panel [panelDepth][tileCols]float32
	var surplus [tileCols]float32 // takes the rows of a tile that lie below c
	cols := c.Cols - c.Cols%tileCols
	for k := 0; k < a.Cols; k += panelDepth {
		depth := min(panelDepth, a.Cols-k)
		for j := 0; j < cols; j += tileCols {
			for d := range depth {
				row := [tileCols]float32(b.Data[(k+d)*b.Cols+j:])
				panel[d] = row
			}
			for i := 0; i < c.Rows; i += tileRows {
				var from, to [tileRows]*float32
				for r := range tileRows {
					if i+r < c.Rows {
						from[r], to[r] = &a.Data[(i+r)*a.Cols+k], &c.Data[(i+r)*c.Cols+j]
					} else {
						from[r], to[r] = from[0], &surplus[0]
					}
				}
				mulAddTile(&to, &from, &panel[0][0], depth)
			}
		}
	}
	return cols
}

// squashFast is squash for as many leading numbers as it returns.
func squashFast(xs []float32, s float32) int {
	count := len(xs) - len(xs)%8
	if !hasKernels || count == 0 {
		return 0
	}
	squashVectors(xs[:count], &[...]float32{s, 1 - s, -limit, limit, p0, p1, p2, q1, q2, q3})
	return count
}

//go:noescape
func mulAddTile(c, a *[tileRows]*float32, panel *float32, depth int)

//go:noescape
func squashVectors(xs []float32, constants *[10]float32)
