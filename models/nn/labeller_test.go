package nn

import (
	"errors"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"testing"

	"svlint/models/kernel"
	"svlint/models/modelfile"
)

func randomLabeller(random *rand.Rand) *Labeller {
	n := NewLabeller(Shape{Features: 50, Width: 48, Units: []int{32, 16}, Hidden: 64, Labels: 32})
	for i := range n.Vectors {
		n.Vectors[i] = uint8(random.IntN(256))
	}
	for i := range n.weights {
		n.weights[i] = int8(random.IntN(127) - 63) // within kernel.MostLoad
	}
	for i := range n.scales {
		n.scales[i] = float32(1+random.IntN(100)) / 1e6
	}
	for i := range n.Hidden.Scales {
		n.Hidden.Scales[i] *= 20
	}
	return n
}

func TestEmbedRoundsAndClipsTheSum(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	n := randomLabeller(random)
	for count := range 40 {
		features, got := make([]uint16, count), make([]uint8, n.Width)
		for i := range features {
			features[i] = uint16(random.IntN(1 + count%7*7))
		}
		n.Embed(got, features)
		for i := range got {
			sum := 0
			for _, feature := range features {
				sum += int(n.Vectors[int(feature)*n.Width+i]) - VectorZero
			}
			if want := min(max(kernel.Zero+(sum+1)>>1, 0), kernel.Highest); int(got[i]) != want {
				t.Fatalf("the sum %d gives %d, want %d", sum, got[i], want)
			}
		}
	}
}

// label returns the sums of each sentence's labels. A word has one feature.
func label(pass *Pass, sentences ...[]uint16) [][]int32 {
	lengths, sums := make([]int, len(sentences)), make([][]int32, len(sentences))
	for i, sentence := range sentences {
		lengths[i] = len(sentence)
	}
	for group := range pass.Groups(lengths) {
		for place, i := range group {
			for at := range sentences[i] {
				pass.network.Embed(pass.Word(pass.Row(place, at)), sentences[i][at:at+1])
			}
		}
		pass.Run()
		for place, i := range group {
			for at := range sentences[i] {
				sums[i] = append(sums[i], pass.Labels(pass.Row(place, at))...)
			}
		}
	}
	return sums
}

func TestLabelsDependOnNeitherTheBatchNorTheProcessor(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	n := randomLabeller(random)
	sentences := make([][]uint16, 70)
	for i := range sentences {
		for range []int{0, 1, 250, random.IntN(30)}[min(i, 3)] {
			sentences[i] = append(sentences[i], uint16(random.IntN(n.Features)))
		}
	}
	pass := n.NewPass()
	together := label(pass, sentences...)
	for i, sentence := range sentences {
		if alone := label(pass, sentence)[0]; !slices.Equal(alone, together[i]) || len(alone) != len(sentence)*n.Shape.Labels {
			t.Fatalf("sentence %d has other labels alone than in a batch", i)
		}
	}
	if got, want := crc32.ChecksumIEEE(modelfile.Bytes(slices.Concat(together...))), uint32(0x9dcab010); got != want {
		t.Errorf("the labels have the checksum %#x, and on other processors %#x", got, want)
	}
}

func TestOpenLabellerRefusesPartsThatDoNotFit(t *testing.T) {
	whole := [LabellerSections][]byte(randomLabeller(rand.New(rand.NewPCG(1, 2))).Sections())
	if _, err := OpenLabeller(whole); err != nil {
		t.Fatal(err)
	}
	for i := range whole {
		cut := whole
		cut[i] = cut[i][:len(cut[i])-2]
		if _, err := OpenLabeller(cut); !errors.Is(err, modelfile.ErrDamaged) {
			t.Errorf("with section %d cut short: got %v", i, err)
		}
	}
}
