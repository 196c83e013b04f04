package neural

import "slices"

// Products in bfloat16 are twice as fast as in float32, and exact enough to learn from. The
// instruction multiplies pairs of numbers, so both factors are stored as pairs along their shared side.
const (
	panelCols  = 32
	bfloatRows = 8
)

// panels is a matrix with each two rows joined into pairs, panelCols columns at a time.
type panels struct {
	pairs []uint32
	depth int // half its rows
}

func (p *panels) panel(col int) []uint32 { return p.pairs[col*p.depth:] }

func (p *panels) round(m Matrix) {
	p.depth = (m.Rows + 1) / 2
	p.pairs = slices.Grow(p.pairs[:0], p.depth*m.Cols)[:p.depth*m.Cols]
	for row := 0; row+1 < m.Rows; row += 2 {
		roundTwoRows(&p.pairs[row/2*panelCols], p.depth*panelCols, m.Row(row), m.Row(row+1))
	}
	if m.Rows%2 == 1 {
		roundTwoRows(&p.pairs[m.Rows/2*panelCols], p.depth*panelCols, m.Row(m.Rows-1), make([]float32, m.Cols))
	}
}

// A multiplier has the room that products need. If it is coarse, they are in
// bfloat16 and every matrix has a multiple of panelCols columns.
type multiplier struct {
	coarse      bool
	left, right panels
	transposed  Matrix
}

// A factor is a matrix made ready to be the right side of many products.
type factor struct {
	Matrix
	panels
}

func (m *multiplier) prepare(f *factor, b Matrix) {
	if f.Matrix = b; m.coarse {
		f.round(b)
	}
}

// mulAdd adds the product of a and b to c.
func (m *multiplier) mulAdd(c, a Matrix, b *factor) {
	if !m.coarse || a.Rows == 0 {
		mulAdd(c, a, b.Matrix)
		return
	}
	size := (a.Rows + bfloatRows) * b.depth
	m.left.pairs = slices.Grow(m.left.pairs[:0], size)[:size]
	roundPairs(&m.left.pairs[0], a.Data)
	const band = 8 * bfloatRows // rows of c that stay in the cache while it is filled
	for first := 0; first < c.Rows; first += band {
		for col := 0; col < c.Cols; col += panelCols {
			for row := first; row < min(first+band, c.Rows); row += bfloatRows {
				mulAddBfloat(&c.Row(row)[col], c.Cols, &m.left.pairs[row*b.depth], b.depth, 1, &b.panel(col)[0], b.depth, c.Rows-row)
			}
		}
	}
}

// mulAddTransposed adds the product of a's transpose and b to c.
func (m *multiplier) mulAddTransposed(c, a, b Matrix) {
	if !m.coarse || a.Rows == 0 {
		m.transposed.transposeOf(a)
		mulAdd(c, m.transposed, b)
		return
	}
	const band = 256 // rows, so that a panel of each stays in the first-level cache
	for first := 0; first < a.Rows; first += band {
		m.left.round(a.slice(first, min(band, a.Rows-first)))
		m.right.round(b.slice(first, min(band, a.Rows-first)))
		for col := 0; col < c.Cols; col += panelCols {
			for row := 0; row < c.Rows; row += bfloatRows {
				left := &m.left.panel(row - row%panelCols)[row%panelCols]
				mulAddBfloat(&c.Row(row)[col], c.Cols, left, 1, panelCols, &m.right.panel(col)[0], m.right.depth, bfloatRows)
			}
		}
	}
}
