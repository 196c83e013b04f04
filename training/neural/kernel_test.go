package neural

import (
	"math"
	"slices"
	"testing"
)

func TestMulAddAgreesWithGonum(t *testing.T) {
	random := seeded()
	for range 60 {
		rows, depth, cols := 1+random.IntN(20), 1+random.IntN(600), 1+random.IntN(70)
		a, b := newParameter(rows, depth, 1, random).Matrix, newParameter(depth, cols, 1, random).Matrix
		got := newParameter(rows, cols, 1, random).Matrix
		var want Matrix
		want.copyOf(got)
		mulAdd(got, a, b)
		mulAddPortable(want, a, b, 0)
		if !slices.EqualFunc(got.Data, want.Data, func(x, y float32) bool { return math.Abs(float64(x-y)) < 1e-3 }) {
			t.Fatalf("the products of %d×%d and %d×%d differ", rows, depth, depth, cols)
		}
	}
}

func TestActivationsAreCloseToTheExactOnes(t *testing.T) {
	xs := newParameter(1, 1003, 15, seeded()).Data
	logistic := func(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
	for name, c := range map[string]struct {
		fast  func([]float32)
		exact func(float64) float64
	}{
		"tanh":             {tanh, math.Tanh},
		"sigmoid":          {sigmoid, logistic},
		"portable tanh":    {func(xs []float32) { squashPortable(xs, tanhStretch) }, math.Tanh},
		"portable sigmoid": {func(xs []float32) { squashPortable(xs, sigmoidStretch) }, logistic},
	} {
		ys := slices.Clone(xs)
		c.fast(ys)
		for i, x := range xs {
			if want := c.exact(float64(x)); math.Abs(float64(ys[i])-want) > 1e-4 {
				t.Fatalf("%s(%g) = %g, want %g", name, x, ys[i], want)
			}
		}
	}
}

func BenchmarkMulAdd(b *testing.B) {
	random := seeded()
	x, weights, y := newWeights(128, 128, random), newWeights(128, 512, random), newWeights(128, 512, random)
	for b.Loop() {
		mulAdd(y.Matrix, x.Matrix, weights.Matrix)
	}
	b.ReportMetric(2*128*128*512*float64(b.N)/b.Elapsed().Seconds()/1e9, "GFLOP/s")
}

func TestTrainingIsAlikeWithoutKernels(t *testing.T) {
	defer func(kernels, bfloat bool) { hasKernels, hasBfloat = kernels, bfloat }(hasKernels, hasBfloat)
	hasBfloat = false
	e := drawEchoes(20, seeded())
	before, fast := e.loss(trainOnEchoes(0)), e.loss(trainOnEchoes(6))
	hasKernels = false
	if portable := e.loss(trainOnEchoes(6)); math.Abs(portable-fast) > 0.01*(before-fast) {
		t.Errorf("from %g, the loss fell to %g with kernels and to %g without", before, fast, portable)
	}
}
