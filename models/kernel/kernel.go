// Package kernel is the arithmetic of the 8-bit networks. Each function has a
// portable twin and versions for AVX2, AVX-VNNI, AVX-512 VNNI and Arm, and all give the
// same answer to the last bit: products are summed in integers, and floats are
// only added, multiplied and divided, one rounded step at a time.
package kernel

// A signal is a byte from 0 to Highest. With seven bits, signed and unsigned
// instructions read it alike, and AVX2 can sum some products in 16 bits.
const (
	Highest = 127
	// Zero and One give the scale of a signal between -1 and 1: it is Zero + x·One.
	Zero = 64
	One  = 63
)

// Limits on shapes.
const (
	Panel = 32 // a matrix has a multiple of so many outputs
	Octet = 8  // and of so many inputs
	Quad  = 4  // of which so many lie side by side
	Lanes = 16 // an LSTM has a multiple of so many units
	Gates = 4  // of each unit: input, forget, output and candidate
)

// level is the instruction set in use.
var level = levels[len(levels)-1]

// A Matrix holds the weights from each input to each output.
type Matrix struct {
	Inputs, Outputs int
	// Weights are in the order that Index gives, and no output has more than MostLoad.
	Weights []int8
}

// Index returns the place of a weight: by panel of outputs, quad of inputs, output, and input.
func (m *Matrix) Index(input, output int) int {
	return output/Panel*Panel*m.Inputs + input/Quad*Quad*Panel + output%Panel*Quad + input%Quad
}

// Signals are rows of signals that start Stride bytes apart.
type Signals struct {
	Data   []uint8
	Stride int
}

// From returns the signals from a row and a column on.
func (s Signals) From(row, column int) Signals {
	return Signals{s.Data[row*s.Stride+column:], s.Stride}
}

// holds panics unless there are so many rows and columns, which the assembly relies on.
func (s Signals) holds(rows, columns int) { _ = s.Data[(rows-1)*s.Stride+columns-1] }

// Multiply sets each row of sums to the bias plus the product of a row of x
// and the matrix. With no bias it adds the product to what the sums hold.
func Multiply(sums []int32, x Signals, m *Matrix, bias []int32) {
	rows := len(sums) / m.Outputs
	x.holds(rows, m.Inputs)
	_ = m.Weights[m.Inputs*m.Outputs-1]
	start, startStride := sums, m.Outputs
	if bias != nil {
		start, startStride = bias[:m.Outputs], 0
	}
	for row := 0; row < rows; {
		row += multiply(&product{&sums[row*m.Outputs], &start[row*startStride], &x.Data[row*x.Stride], &m.Weights[0],
			rows - row, m.Inputs, m.Outputs, startStride, x.Stride})
	}
}

// A product is the operands of multiply, which does some of the first rows and returns how many.
type product struct {
	sums, start                                 *int32
	x                                           *uint8
	weights                                     *int8
	rows, inputs, outputs, startStride, xStride int
}

// Rectify scales each row of sums, and rounds it to the nearest signals.
func Rectify(out []uint8, sums []int32, scales []float32) {
	rectify(out[:len(sums)], sums[:len(sums)/len(scales)*len(scales)], scales[:len(scales)/Panel*Panel])
}

// Step takes an LSTM one step on in each of some sequences. A row of sums holds
// each gate for all units in turn; scaled, it is what goes into tanh, so the
// scales of the three sigmoid gates are halved. Step updates the cells, and
// writes the units' outputs to both state and out.
func Step(cells []float32, state []uint8, out Signals, sums []int32, scales []float32) {
	units, rows := len(scales)/Gates, len(sums)/len(scales)
	out.holds(rows, units)
	_, _ = cells[rows*units-1], state[rows*units-1]
	step(&stepping{&cells[0], &state[0], &out.Data[0], &sums[0], &scales[0], rows, units, out.Stride}, &constants)
}

type stepping struct {
	cells                  *float32
	state, out             *uint8
	sums                   *int32
	scales                 *float32
	rows, units, outStride int
}

// Tanh is the Padé approximant x(x⁴ + p1·x² + p0) / (q2·x⁴ + q1·x² + p0), which
// is within a tenth of a signal's step of it, and reaches 1 just past the limit.
const (
	limit  = 3.64
	p0, p1 = 945, 105
	q1, q2 = 420, 15
)

var constants = [...]float32{-limit, limit, p0, p1, q1, q2, 0.5, One, Zero + 0.5}
