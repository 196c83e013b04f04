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

//go:noescape
func mulAddTile(c, a *[tileRows]*float32, panel *float32, depth int)

//go:noescape
func squashVectors(xs []float32, constants *[10]float32)

//go:noescape
func addVectors(sum, x []float32)

//go:noescape
func addProductVectors(sum, a, b []float32)

//go:noescape
func blendVectors(y, x []float32, a, b float32)

//go:noescape
func clipVectors(xs []float32, low, high float32)

//go:noescape
func unclipVectors(dy, y []float32, low, high float32)

//go:noescape
func expVectors(xs []float32, constants *[8]float32) float32

//go:noescape
func adamVectors(values, gradient, means, squares []float32, constants *[8]float32)

//go:noescape
func unstepVectors(dy, gates, old, squashed, dCell []float32)
