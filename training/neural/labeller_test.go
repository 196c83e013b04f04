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

var smallShape = nn.Shape{Features: 6, Width: 32, Units: []int{32, 32}, Hidden: 32, Labels: 32, Tags: 32}

// echoes draws sentences, and labels each word that has the same feature as the one
// two places on (label 0) or back (label 1). A word's tag is the feature of the one before it.
type echoes [][]Word

func drawEchoes(count int, random *rand.Rand) echoes {
	sentences := make(echoes, count)
	for i := range sentences {
		tag := 0
		for range 1 + random.IntN(9) {
			feature := random.IntN(smallShape.Features - 1)
			sentences[i], tag = append(sentences[i], Word{[]uint16{uint16(feature), uint16(smallShape.Features - 1)}, tag}), feature
		}
	}
	return sentences
}

func (e echoes) target(i, at, label int) float32 {
	if other := at + 2 - 4*label; label < 2 && other >= 0 && other < len(e[i]) && e[i][other].Features[0] == e[i][at].Features[0] {
		return 1
	}
	return 0
}

func (e echoes) teach(i, at int, p []float32) {
	for label := range p {
		p[label] -= e.target(i, at, label)
	}
}

func (e echoes) loss(n *Labeller) (sum float64) {
	b, words := n.arrange(e)
	hidden := n.forward(words, b)
	labels, tags := n.labels.forward(hidden, b), n.tags.forward(hidden, b)
	for place, i := range b.order {
		for at, word := range e[i] {
			row := b.steps[at].First + place
			for label, logOdds := range labels.Row(row) {
				sum += crossEntropy(logOdds, e.target(i, at, label))
			}
			var total float64
			for _, score := range tags.Row(row) {
				total += math.Exp(float64(score - tags.Row(row)[word.Tag]))
			}
			sum += float64(n.tagWeight) * math.Log(total)
		}
	}
	return sum
}

// gradients returns those of a new network, with that of the vectors as a whole matrix.
func gradients(e echoes, coarse bool) (*Labeller, []*Parameter) {
	random := seeded()
	vectors := newParameter(smallShape.Features, smallShape.Width, 0.45, random)
	n := newLabeller(smallShape, vectors.Matrix, 0.3, random)
	n.multiplier.coarse = coarse
	// Some numbers are clipped and the rest not, but none lies near the bend, where finite differences fail.
	vectors.Row(smallShape.Features - 1)[0] = 2
	for i := range n.hidden.bias.Data {
		n.hidden.bias.Data[i] = [...]float32{-2, 2, 2, 6}[i%4]
	}
	n.Learn(e, e.teach)
	n.words.drain(func(feature uint16, d []float32) { copy(vectors.gradient.Row(int(feature)), d) })
	return n, append(n.parameters(), vectors)
}

func TestLabellerGradientsMatchFiniteDifferences(t *testing.T) {
	e, random := drawEchoes(5, seeded()), seeded()
	n, parameters := gradients(e, false)
	for number, p := range parameters {
		checkSlopes(t, number, p, random.Perm(len(p.Data))[:min(len(p.Data), 60)], 0.02, func() float64 { return e.loss(n) })
	}
}

func TestBfloatGradientsAreCloseToTheExactOnes(t *testing.T) {
	if !hasBfloat {
		t.Skip("the processor has no bfloat16")
	}
	e := drawEchoes(61, seeded())
	_, exact := gradients(e, false)
	_, coarse := gradients(e, true)
	for number, p := range exact {
		var wrong, size float64
		for i, want := range p.gradient.Data {
			wrong, size = math.Hypot(wrong, float64(coarse[number].gradient.Data[i]-want)), math.Hypot(size, float64(want))
		}
		if wrong == 0 || wrong > 0.04*size {
			t.Errorf("parameter %d: a gradient of size %g is off by %g", number, size, wrong)
		}
	}
}

func trainOnEchoes(steps int) *Labeller {
	random := seeded()
	team := NewTeam(smallShape, 2, 0.3, 0.01, random)
	for step := range steps {
		for _, member := range team.Members {
			e := drawEchoes(16, random)
			member.Learn(e, e.teach)
		}
		team.Step(0.04 * OneCycle(float64(step+1)/float64(steps)))
	}
	return team.Members[0]
}

func TestTeamLearnsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	first := trainOnEchoes(5).Quantize()
	runtime.GOMAXPROCS(4)
	if !reflect.DeepEqual(trainOnEchoes(5).Quantize(), first) {
		t.Error("four cores gave other weights than one")
	}
}

func TestQuantizedLabellerKnowsWhatWasLearnt(t *testing.T) {
	trained := trainOnEchoes(250)
	n, err := nn.OpenLabeller([nn.LabellerSections][]byte(trained.Quantize().Sections()))
	if err != nil {
		t.Fatal(err)
	}
	e := drawEchoes(100, rand.New(rand.NewPCG(7, 7)))
	var lengths []int
	for _, sentence := range e {
		lengths = append(lengths, len(sentence))
	}
	b, words := trained.arrange(e)
	exact := trained.labels.forward(trained.forward(words, b), b)
	pass, wrong, drift := n.NewPass(), 0, 0.0
	for group := range pass.Groups(lengths) {
		for place, i := range group {
			for at, word := range e[i] {
				n.Embed(pass.Word(pass.Row(place, at)), word.Features)
			}
		}
		pass.Run()
		for place, i := range group {
			for at := range e[i] {
				for label := range 2 {
					logOdds := n.Labels.Output(pass.Labels(pass.Row(place, at)), label)
					drift += math.Abs(float64(logOdds - exact.Row(b.steps[at].First + slices.Index(b.order, i))[label]))
					if (logOdds > 0) != (e.target(i, at, label) == 1) {
						wrong++
					}
				}
			}
		}
	}
	if drift /= float64(2 * len(words)); wrong > len(words)/100 || drift > 0.15 {
		t.Errorf("%d labels of %d words are wrong, and the log odds are off by %.2f on average", wrong, len(words), drift)
	}
}
