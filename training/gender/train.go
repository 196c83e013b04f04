package gender

import (
	"math/rand/v2"
	"slices"

	"svlint/models/gender"
	"svlint/models/nn"
	"svlint/training/neural"
	"svlint/training/progress"
)

// A recipe says how to train the LSTM.
type recipe struct {
	neural.Shape
	epochs, batch int
	rate, decay   float64
}

// shipped was chosen on the validation part.
var shipped = recipe{
	Shape:  neural.Shape{Symbols: gender.Symbols, Width: 32, Units: 128, InputDropout: 0.1, OutputDropout: 0.25},
	epochs: 8, batch: 128, rate: 0.01, decay: 0.1,
}

func (r recipe) train(nouns []Noun, job *progress.Job) *nn.LSTM {
	defer job.Finish()
	random := rand.New(rand.NewPCG(1, 2))
	network := neural.NewClassifier(r.Shape, random)
	optimiser := neural.NewAdamW(network.Network, r.decay, random)
	for epoch := range r.epochs {
		examples := drawEpoch(nouns, random)
		done := 0
		for batch := range slices.Chunk(examples, r.batch) {
			elapsed := float64(epoch) + float64(done)/float64(len(examples))
			optimiser.Step(batch, r.rate*neural.OneCycle(elapsed/float64(r.epochs)))
			done += len(batch)
		}
		job.Advance(1)
	}
	return network.Quantize()
}

// drawEpoch shuffles the nouns, and leaves out most of those whose suffix
// settles the matter: they are a third of all and teach little.
func drawEpoch(nouns []Noun, random *rand.Rand) []neural.Example {
	const keepOneIn = 5
	var examples []neural.Example
	for _, i := range random.Perm(len(nouns)) {
		noun := nouns[i]
		if !endsIn(noun.Word, "het", "ning", "ande", "tion", "are") || random.IntN(keepOneIn) == 0 {
			examples = append(examples, neural.Example{Symbols: gender.Encode(nil, noun.Word), Target: noun.Target()})
		}
	}
	return examples
}
