package nn

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"svlint/models/modelfile"
)

const symbols = 7

func noise[T int8 | int16](random *rand.Rand, count, bound int) []T {
	numbers := make([]T, count)
	for i := range numbers {
		numbers[i] = T(random.IntN(2*bound) - bound)
	}
	return numbers
}

// randomNetwork is made without floating point, so it is the same everywhere.
func randomNetwork(units int) *LSTM {
	random := rand.New(rand.NewPCG(1, 2))
	n := &LSTM{
		Inputs:         noise[int16](random, symbols*gateCount*units, 2<<LogOddsBits),
		Recurrent:      noise[int8](random, units*gateCount*units, 128),
		Readout:        noise[int8](random, units, 128),
		RecurrentScale: 2000, ReadoutScale: 9000, ReadoutBias: -40,
	}
	for i := range SigmoidSize {
		n.Sigmoid = append(n.Sigmoid, int16(min(max(4*i-6144, 0), 1<<StateBits)))
	}
	return n
}

func TestMultiplyAgreesWithThePortableCode(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for units := Lanes; units <= MaxUnits; units += Lanes {
		weights, x := noise[int8](random, gateCount*units*units, 128), noise[int16](random, units, 1<<15)
		got, want := make([]int32, gateCount*units), make([]int32, gateCount*units)
		multiply(got, weights, x)
		multiplyPortable(want, weights, x)
		if !slices.Equal(got, want) {
			t.Errorf("the sums differ with %d units", units)
		}
	}
}

// That the answers are right is tested against the trainer's layers; this pins
// their last bits.
func TestAnswersAreTheSameOnEveryProcessor(t *testing.T) {
	n, err := Open([Sections][]byte(randomNetwork(48).Sections()), symbols)
	if err != nil {
		t.Fatal(err)
	}
	got := []int32{n.LogOdds([]uint8{3}), n.LogOdds([]uint8{0, 6, 2}), n.LogOdds([]uint8{5, 5, 1, 4, 0, 2, 6, 3})}
	if want := []int32{-343, -57, -778}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOpenRefusesASectionOfTheWrongSize(t *testing.T) {
	for i := range Sections {
		sections := [Sections][]byte(randomNetwork(32).Sections())
		sections[i] = sections[i][4:]
		if _, err := Open(sections, symbols); !errors.Is(err, modelfile.ErrDamaged) {
			t.Errorf("section %d cut short: got %v", i, err)
		}
	}
}

func BenchmarkLogOdds(b *testing.B) {
	for _, units := range []int{128, 160, 192} {
		n := randomNetwork(units)
		b.Run(fmt.Sprint(units, " units"), func(b *testing.B) {
			for b.Loop() {
				n.LogOdds([]uint8{0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1})
			}
		})
	}
}
