package neural

import (
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas32"
)

// A Matrix holds its numbers row by row.
type Matrix struct {
	Rows, Cols int
	Data       []float32
}

// Row returns row i without copying it.
func (m Matrix) Row(i int) []float32 { return m.Data[i*m.Cols:][:m.Cols] }

// slice returns count rows, from the first on, without copying them.
func (m Matrix) slice(first, count int) Matrix {
	return Matrix{count, m.Cols, m.Data[first*m.Cols:][:count*m.Cols]}
}

// resize gives m a shape and undefined content. Layers keep their matrices
// from batch to batch, so that training does not allocate.
func (m *Matrix) resize(rows, cols int) {
	*m = Matrix{rows, cols, slices.Grow(m.Data[:0], rows*cols)[:rows*cols]}
}

func (m *Matrix) zero(rows, cols int) {
	m.resize(rows, cols)
	clear(m.Data)
}

func (m *Matrix) copyOf(source Matrix) {
	m.resize(source.Rows, source.Cols)
	copy(m.Data, source.Data)
}

func (m *Matrix) transposeOf(source Matrix) {
	m.resize(source.Cols, source.Rows)
	const band = 16 // rows that fill one cache line of the result
	for first := 0; first < source.Rows; first += band {
		rows := source.slice(first, min(band, source.Rows-first))
		for j := range rows.Cols {
			column := m.Row(j)[first:][:rows.Rows]
			for i := range column {
				column[i] = rows.Data[i*rows.Cols+j]
			}
		}
	}
}

// mulAdd adds the product of a and b to c.
func mulAdd(c, a, b Matrix) { mulAddPortable(c, a, b, mulAddFast(c, a, b)) }

// mulAddPortable is mulAdd for the columns from the first on.
func mulAddPortable(c, a, b Matrix, first int) {
	if first == c.Cols || a.Rows == 0 || a.Cols == 0 {
		return
	}
	columns := func(m Matrix, first int) blas32.General {
		return blas32.General{Rows: m.Rows, Cols: m.Cols - first, Stride: m.Cols, Data: m.Data[first:]}
	}
	blas32.Gemm(blas.NoTrans, blas.NoTrans, 1, columns(a, 0), columns(b, first), 1, columns(c, first))
}
