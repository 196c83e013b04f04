package neural

import (
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"svlint/models/nn"
)

const (
	symbols = 5
	width   = 6
	units   = 16 // wide enough for the kernels
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

// around puts layers between an embedding and the output.
func around(random *rand.Rand, outputs int, layers ...Layer) Network {
	return slices.Concat(Network{NewEmbedding(symbols, width, 1, random)}, layers, Network{NewDense(outputs, 1, random)})
}

func TestGradientsMatchFiniteDifferences(t *testing.T) {
	even := []Example{{[]uint8{0, 1, 2}, 1}, {[]uint8{3, 3, 4}, 0}, {[]uint8{4, 0, 1}, 0.3}}
	ragged := []Example{{[]uint8{0, 1}, 1}, {[]uint8{3, 2, 4, 1}, 0}, {[]uint8{2}, 1}, {[]uint8{4, 0, 1}, 0}}
	r := seeded()
	lstm := []Layer{NewDense(width, LSTMGates*units, r), NewLSTM(units, r)}
	gru := []Layer{NewDense(width, GRUGates*units, r), NewGRU(units, r)}
	for _, c := range []struct {
		name     string
		network  Network
		examples []Example
	}{
		{"embedding, flatten and dense", around(r, 3*width, &Flatten{}), even},
		{"tanh", around(r, units, &Flatten{}, NewDense(3*width, units, r), &Tanh{}), even},
		{"dropout", around(r, 3*width, &Dropout{Rate: 0.4}, &Flatten{}), even},
		{"pooling", around(r, width, &MaxPool{}), ragged},
		{"convolution", around(r, units, NewConvolution(width, 3, units, r), &MaxPool{}), ragged},
		{"LSTM", around(r, 3*units, append(lstm, &Flatten{})...), even},
		{"LSTM on uneven lengths", around(r, units, append(lstm, &MaxPool{})...), ragged},
		{"GRU", around(r, 3*units, append(gru, &Flatten{})...), even},
		{"GRU on uneven lengths", around(r, units, append(gru, &MaxPool{})...), ragged},
	} {
		t.Run(c.name, func(t *testing.T) { checkGradients(t, c.network, c.examples) })
	}
}

func checkGradients(t *testing.T, network Network, examples []Example) {
	loss := func() (sum float64) {
		b := newBatch(examples, seeded()) // the same dropout every time
		y := network.forward(b)
		for place, i := range b.order {
			sum += crossEntropy(y.Data[place], examples[i].Target)
		}
		return sum / float64(len(examples))
	}
	for _, p := range network.parameters() {
		clear(p.gradient.Data)
	}
	network.differentiate(examples, seeded())
	for number, p := range network.parameters() {
		checkSlopes(t, number, p, seeded().Perm(len(p.Data)), 1e-3, loss)
	}
}

// checkSlopes compares some numbers of a gradient with finite differences.
func checkSlopes(t *testing.T, number int, p *Parameter, indices []int, nudge float32, loss func() float64) {
	var wrong, size float64
	for _, i := range indices {
		value := p.Data[i]
		p.Data[i] = value + nudge
		above := loss()
		p.Data[i] = value - nudge
		slope := (above - loss()) / float64(2*nudge)
		p.Data[i] = value
		wrong, size = math.Hypot(wrong, slope-float64(p.gradient.Data[i])), math.Hypot(size, slope)
	}
	if size == 0 || wrong > 0.02*size {
		t.Errorf("parameter %d: a gradient of size %g is off by %g", number, size, wrong)
	}
}

// trainOnOrder teaches a network whether symbol 0 comes before symbol 1, which
// takes memory.
func trainOnOrder() (*Classifier, []Example) {
	random := seeded()
	draw := func(count int) []Example {
		examples := make([]Example, count)
		for i := range examples {
			sequence := []uint8{0, 1, 2, 3, 4}[:2+random.IntN(4)]
			random.Shuffle(len(sequence), func(i, j int) { sequence[i], sequence[j] = sequence[j], sequence[i] })
			examples[i].Symbols = sequence
			if slices.Index(sequence, 0) < slices.Index(sequence, 1) {
				examples[i].Target = 1
			}
		}
		return examples
	}
	network := NewClassifier(Shape{symbols, width, units, 0.05, 0.1}, random)
	optimiser := NewAdamW(network.Network, 0.01, random)
	const steps = 150
	for step := range steps {
		optimiser.Step(draw(32), 0.03*OneCycle(float64(step)/steps))
	}
	return network, draw(300)
}

func TestTrainingLearnsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	network, examples := trainOnOrder()
	loss, right := network.Test(examples)
	if loss > 0.02 || right != len(examples) {
		t.Errorf("the loss is still %g, with %d of %d right", loss, right, len(examples))
	}
	runtime.GOMAXPROCS(4)
	if again, _ := trainOnOrder(); !reflect.DeepEqual(again.Save(), network.Save()) {
		t.Error("four cores gave other weights than one")
	}
}

func TestFirstStepOfAdamWMovesByTheRateAndDecays(t *testing.T) {
	random := seeded()
	network := around(random, width, &MaxPool{})
	vectors := network.parameters()[0]
	seen, unseen := vectors.Row(0)[0], vectors.Row(1)[0]
	NewAdamW(network, 0.5, random).Step([]Example{{[]uint8{0}, 1}}, 0.1)
	if moved := math.Abs(float64(vectors.Row(0)[0] - 0.95*seen)); math.Abs(moved-0.1) > 1e-5 {
		t.Errorf("a weight with a gradient moved by %g, want 0.1", moved)
	}
	if got := vectors.Row(1)[0]; got != 0.95*unseen {
		t.Errorf("a weight without one went from %g to %g, want 95%% of it", unseen, got)
	}
}

func TestQuantizedNetworkGivesNearlyTheSameAnswers(t *testing.T) {
	network, examples := trainOnOrder()
	quantized := network.Quantize()
	for i, want := range network.Apply(examples) {
		got := float64(quantized.LogOdds(examples[i].Symbols)) / (1 << nn.LogOddsBits)
		if math.Abs(got-float64(want[0])) > 0.15 {
			t.Fatalf("%v has log odds %g in integers and %g in floating point", examples[i].Symbols, got, want[0])
		}
	}
}
