// Package detecting trains the context network on running text with planted errors.
package detecting

import (
	"errors"
	"math/rand/v2"

	"svlint/models/detector"
	"svlint/models/kernel"
	"svlint/models/modelset"
	"svlint/models/nn"
	"svlint/training/corpus"
	"svlint/training/neural"
	"svlint/training/parallel"
	"svlint/training/planting"
	"svlint/training/progress"
)

type settings struct {
	// The networks read so many tokens, or the text so many times if that is less.
	tokens, readings int
	// The vocabulary is the commonest features in the first tokens.
	features, countedTokens int
	large, gate             nn.Shape
	// A step is so many batches for each student.
	students, batches int
	rate, gateRate    float64
	decay             float64
	tagWeight         float32
}

var defaults = settings{
	tokens: 270_000_000, readings: 40,
	features: 44_000, countedTokens: 12_000_000,
	large:    nn.Shape{Width: detector.LargeWidth, Units: []int{96, 96}, Hidden: detector.LargeHidden, Labels: kernel.Panel, Tags: 128},
	gate:     nn.Shape{Width: detector.GateWidth, Units: []int{32}, Hidden: 32, Labels: kernel.Panel},
	students: 2, batches: 12,
	rate: 0.006, gateRate: 0.008, decay: 0.06, tagWeight: 0.15,
}

const (
	// A short training takes smaller steps, so that it has about this many.
	fewestSteps = 500
	// The gate starts when this share of the training is done, and its teacher is worth imitating.
	gateStart = 0.5
)

// Build returns the detector file for a set that has a lexicon, a usage model and a tagger.
func Build(set *modelset.Set, texts []corpus.Text, display *progress.Display) ([]byte, error) {
	text := newLibrary(set, texts, display)
	if text.sources == nil {
		return nil, errors.New("the running text has no sentence for the detector to learn from")
	}
	return defaults.train(set, text, display).File(), nil
}

func (s settings) train(set *modelset.Set, text *library, display *progress.Display) detector.Parts {
	tokens := min(s.tokens, s.readings*text.tokens())
	s.batches = min(s.batches, tokens/(s.students*batchTokens*fewestSteps)+1)
	steps := tokens/(s.students*s.batches*batchTokens) + 1
	job := display.Start("detector", steps)
	defer job.Finish()

	planter := planting.New(set.Lexicon)
	strangers := planter.FindStrangers(text.all)
	newWriter := func(seed int) *writer {
		return &writer{text.newSampler(rand.New(rand.NewPCG(3, uint64(seed)))), planter, strangers}
	}
	words, tags := newWriter(0).count(min(s.countedTokens, tokens))
	vocabulary := newVocabulary(set, words, tags, s.features, s.large.Tags)

	random := rand.New(rand.NewPCG(4, 0))
	s.large.Features, s.gate.Features = vocabulary.size, vocabulary.size
	large, gate := neural.NewTeam(s.large, s.students, s.tagWeight, s.decay, random), neural.NewTeam(s.gate, s.students, 0, s.decay, random)
	students := make([]student, s.students)
	for i := range students {
		students[i] = student{supply: supply{writer: *newWriter(1 + i), vocabulary: vocabulary}, large: large.Members[i], gate: gate.Members[i]}
	}
	for step := range steps {
		done := (float64(step) + 0.5) / float64(steps)
		gateDone := (done - gateStart) / (1 - gateStart)
		parallel.Map(len(students), func() func(int) struct{} {
			return func(i int) struct{} {
				for range s.batches {
					students[i].learn(gateDone > 0)
				}
				return struct{}{}
			}
		})
		large.Step(s.rate * schedule(done))
		if gateDone > 0 {
			gate.Step(s.gateRate * schedule(gateDone))
		}
		job.Advance(1)
	}
	return detector.Parts{Vocabulary: vocabulary.features, Tags: vocabulary.tags, Gate: gate.Members[0].Quantize(), Large: large.Members[0].Quantize()}
}

// schedule is the share of the learning rate to use when a share of the training is done.
func schedule(done float64) float64 {
	const warm = 0.01
	return min(done/warm, (1-done)/(1-warm))
}
