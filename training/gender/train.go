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

// shipped was chosen on the validation part. More units did no better.
var shipped = recipe{
	Shape:  neural.Shape{Symbols: gender.Symbols, Width: 32, Units: 128, InputDropout: 0.25, OutputDropout: 0.3},
	epochs: 70, batch: 128, rate: 0.01, decay: 0.03,
}

func (r recipe) train(lessons *lessons, job *progress.Job) *nn.LSTM {
	defer job.Finish()
	random := rand.New(rand.NewPCG(1, 2))
	network := neural.NewClassifier(r.Shape, random)
	optimiser := neural.NewAdamW(network.Network, r.decay, random)
	for epoch := range r.epochs {
		examples := lessons.draw(random)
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
