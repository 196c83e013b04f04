package reproduce

import (
	"math"
	"math/rand/v2"
	"slices"

	letters "svlint/models/gender"
	"svlint/training/gender"
	"svlint/training/neural"
)

// The paper's settings, but for its patience of 50 epochs.
const (
	wordLength = 19
	width      = 60
	units      = 64
	hidden     = 128
	batchSize  = 32
	rate       = 0.001
	patience   = 10
	mostEpochs = 100
)

// An architecture is the layers between the embedding and the output, and the
// number of features that they hand on.
type architecture func(random *rand.Rand) (layers neural.Network, features int)

func dense(r *rand.Rand) (neural.Network, int) {
	return neural.Network{&neural.Flatten{}, neural.NewDense(wordLength*width, hidden, r), &neural.Tanh{}}, hidden
}

func gru(r *rand.Rand) (neural.Network, int) {
	return neural.Network{neural.NewDense(width, neural.GRUGates*units, r), neural.NewGRU(units, r), &neural.Flatten{}}, wordLength * units
}

func lstm(r *rand.Rand) (neural.Network, int) {
	return neural.Network{neural.NewDense(width, neural.LSTMGates*units, r), neural.NewLSTM(units, r), &neural.Flatten{}}, wordLength * units
}

func cnn(r *rand.Rand) (neural.Network, int) {
	return neural.Network{neural.NewConvolution(width, 5, hidden, r), &neural.Tanh{}, &neural.MaxPool{}}, hidden
}

// An answer is what a network makes of a test noun.
type answer struct {
	gender.Noun
	neuter   bool
	features []float32
}

func (a answer) right() bool { return a.neuter == (a.Target() == 1) }

// train goes on until the validation loss stops falling. It returns the epoch
// with the best validation accuracy, and its answers to the test part.
func (a architecture) train(parts gender.Parts) (answers []answer, bestEpoch int) {
	random := rand.New(rand.NewPCG(1, 2))
	layers, features := a(random)
	body := slices.Concat(neural.Network{neural.NewEmbedding(letters.Symbols, width, math.Sqrt(3), random)}, layers)
	network := slices.Concat(body, neural.Network{neural.NewDense(features, 1, random)})
	optimiser := neural.NewAdamW(network, 0, random)
	training, validation, test := padded(parts.Training), padded(parts.Validation), padded(parts.Test)

	var best [][]float32
	lowestLoss, lowestEpoch, mostRight := math.Inf(1), 0, -1
	for epoch := 1; epoch <= min(lowestEpoch+patience, mostEpochs); epoch++ {
		random.Shuffle(len(training), func(i, j int) { training[i], training[j] = training[j], training[i] })
		for batch := range slices.Chunk(training, batchSize) {
			optimiser.Step(batch, rate)
		}
		loss, right := network.Test(validation)
		if loss < lowestLoss {
			lowestLoss, lowestEpoch = loss, epoch
		}
		if right > mostRight {
			best, mostRight, bestEpoch = network.Save(), right, epoch
		}
	}
	network.Restore(best)

	logOdds := network.Apply(test)
	for i, row := range body.Apply(test) {
		answers = append(answers, answer{parts.Test[i], logOdds[i][0] > 0, row})
	}
	return answers, bestEpoch
}

// padded spells the nouns forwards and fills them out with zeroes.
func padded(nouns []gender.Noun) []neural.Example {
	examples := make([]neural.Example, len(nouns))
	for i, noun := range nouns {
		examples[i] = neural.Example{Symbols: make([]uint8, wordLength), Target: noun.Target()}
		runes := []rune(noun.Word)
		for at, r := range runes[max(0, len(runes)-wordLength):] {
			examples[i].Symbols[at] = letters.Symbol(r)
		}
	}
	return examples
}
