package kernel

import (
	"hash/crc32"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"svlint/models/modelfile"
)

// onEachLevel runs a test with the portable code and with each instruction set that the processor has.
func onEachLevel(t *testing.T, test func(t *testing.T, random *rand.Rand)) {
	for _, level = range levels {
		t.Run(string(rune('0'+level)), func(t *testing.T) { test(t, rand.New(rand.NewPCG(1, 2))) })
	}
}

// draw prefers the ends of the range, where sums could overflow.
func draw[T int8 | uint8 | int32](count, low, high int, random *rand.Rand) []T {
	numbers := make([]T, count)
	for i := range numbers {
		numbers[i] = T([]int{low, high, low + random.IntN(high-low), low + random.IntN(high-low)}[random.IntN(4)])
	}
	return numbers
}

func drawScales(count int, random *rand.Rand) []float32 {
	scales := make([]float32, count)
	for i := range scales {
		scales[i] = float32(1+random.IntN(1000)) / 1e7
	}
	return scales
}

func TestMultiplyIsExact(t *testing.T) {
	onEachLevel(t, func(t *testing.T, random *rand.Rand) {
		for rows := 1; rows < 20; rows++ {
			m := Matrix{Inputs: Octet * (1 + random.IntN(20)), Outputs: Panel * (1 + random.IntN(4))}
			m.Weights = draw[int8](m.Inputs*m.Outputs, -128, 127, random)
			for output := range m.Outputs {
				for m.Load(output) > MostLoad {
					m.Weights[m.Index(random.IntN(m.Inputs), output)] /= 2
				}
			}
			x := Signals{Stride: m.Inputs + random.IntN(9)}
			x.Data = draw[uint8]((rows-1)*x.Stride+m.Inputs, 0, Highest, random)
			bias, got := draw[int32](m.Outputs, -1e6, 1e6, random), make([]int32, rows*m.Outputs)
			Multiply(got, x, &m, bias)
			Multiply(got, x, &m, nil)
			for i, sum := range got {
				want := bias[i%m.Outputs]
				for in := range m.Inputs {
					want += 2 * int32(x.Data[i/m.Outputs*x.Stride+in]) * int32(m.Weights[m.Index(in, i%m.Outputs)])
				}
				if sum != want {
					t.Fatalf("%d rows: sum %d is %d, want %d", rows, i, sum, want)
				}
			}
		}
	})
}

func TestMultiplyIsExactAtTheMostLoad(t *testing.T) {
	m := Matrix{Octet, Panel, make([]int8, Octet*Panel)}
	for input, weight := range [Octet]int8{127, 127, -128, -128, 2, 2, -1, -1} {
		m.Weights[m.Index(input, 1)] = weight
	}
	if load := m.Load(1); load != MostLoad {
		t.Fatalf("the load is %d", load)
	}
	onEachLevel(t, func(t *testing.T, _ *rand.Rand) {
		sums := make([]int32, 2*Panel)
		Multiply(sums, Signals{[]uint8{Highest, Highest, 0, 0, Highest, Highest, 0, 0, 0, 0, Highest, Highest, 0, 0, Highest, Highest}, Octet}, &m, nil)
		if sums[1] != MostLoad*Highest || sums[Panel+1] != -MostLoad*Highest {
			t.Errorf("the sums are %d and %d", sums[1], sums[Panel+1])
		}
	})
}

func TestRectifyRoundsAndClips(t *testing.T) {
	onEachLevel(t, func(t *testing.T, random *rand.Rand) {
		sums, scales := draw[int32](7*2*Panel, -1e6, 4e6, random), drawScales(2*Panel, random)
		got := make([]uint8, len(sums))
		Rectify(got, sums, scales)
		for i, sum := range sums {
			if want := min(max(math.Round(float64(sum)*float64(scales[i%len(scales)])), 0), Highest); float64(got[i]) != want {
				t.Fatalf("signal %d is %d, want %g", i, got[i], want)
			}
		}
	})
}

func TestStepIsAnLSTMAndTheSameEverywhere(t *testing.T) {
	const rows, units, stride = 5, 3 * Lanes, 3*Lanes + 7
	onEachLevel(t, func(t *testing.T, random *rand.Rand) {
		cells, state := make([]float32, rows*units), make([]uint8, rows*units)
		out, scales := Signals{make([]uint8, rows*stride), stride}, drawScales(Gates*units, random)
		var checksum uint32
		for range 50 {
			sums, before := draw[int32](rows*Gates*units, -1e5, 1e5, random), slices.Clone(cells)
			Step(cells, state, out, sums, scales)
			for i, old := range before {
				row, u := i/units, i%units
				gate := func(g int) float64 {
					return math.Tanh(float64(sums[(row*Gates+g)*units+u]) * float64(scales[g*units+u]))
				}
				cell := (gate(1)+1)/2*float64(old) + (gate(0)+1)/2*gate(3)
				want := Zero + One*(gate(2)+1)/2*math.Tanh(cell)
				if math.Abs(float64(state[i])-want) > 0.7 || out.Data[row*stride+u] != state[i] {
					t.Fatalf("output %d is %d, want %.2f", i, state[i], want)
				}
			}
			checksum = crc32.Update(checksum, crc32.IEEETable, slices.Concat(modelfile.Bytes(cells), out.Data))
		}
		if want := uint32(0x32cc9e80); checksum != want {
			t.Errorf("the cells and outputs have the checksum %#x, and on other processors %#x", checksum, want)
		}
	})
}

func BenchmarkMultiply(b *testing.B) {
	const rows = 48
	m := Matrix{256, 512, make([]int8, 256*512)}
	sums, x := make([]int32, rows*m.Outputs), Signals{make([]uint8, rows*m.Inputs), m.Inputs}
	for b.Loop() {
		Multiply(sums, x, &m, nil)
	}
	b.ReportMetric(float64(rows*len(m.Weights)*b.N)/b.Elapsed().Seconds()/1e9, "GMAC/s")
}
