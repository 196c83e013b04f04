package tagging

import (
	"slices"

	"svlint/models/modelset"
	"svlint/models/tagger"
	"svlint/training/corpus"
	"svlint/training/hen"
	"svlint/training/parallel"
	"svlint/training/plant"
	"svlint/training/progress"
	"svlint/training/running"
)

// GoldEpochs is how many times a tagger goes through the tagged corpora.
const GoldEpochs = 10

var (
	TokensEach   = 500_000
	PlantedShare = 0.3
	Passes       = 4
)

// LoadGold returns the tagged training text: Talbanken, most of Eukalyptus, and SUC if it is there.
func (r Resources) LoadGold(data string) ([]corpus.Sentence, error) {
	gold, err := corpus.LoadTalbanken(data, "train")
	if err != nil {
		return nil, err
	}
	eukalyptus, _, err := LoadEukalyptus(data)
	if err != nil {
		return nil, err
	}
	suc, err := corpus.LoadSUC(data)
	if err != nil {
		return nil, err
	}
	gold = append(gold, suc...)
	return slices.Concat(gold, Complete(r.Train(gold, GoldEpochs), eukalyptus)), nil
}

// Build returns the tagger file for a set that has a lexicon and a usage
// model. A first tagger tags running text, errors are planted in some of it,
// and the final tagger learns from that as well as from the tagged corpora.
func Build(set *modelset.Set, gold []corpus.Sentence, texts []corpus.Text, display *progress.Display) []byte {
	r := Resources{set.Lexicon, set.Usage}
	gold = hen.Augment(gold, 1)
	teaching := *set
	teaching.Tagger, teaching.Role = r.Train(gold, GoldEpochs), nil
	silver := running.Collect(&teaching, running.Sentences(texts, TokensEach), "tagging running text", display, appendSilver)

	parts := teaching.Tagger.Parts
	job := display.Start("tagger", 2*Passes*4)
	defer job.Finish()
	describer := newDescriber(teaching.Tagger)
	goldExamples, silverExamples := describer.examples(gold), describer.examples(silver)
	perceptrons := parallel.Map(1, func() func(int) *perceptron {
		return func(seed int) *perceptron {
			p := r.newPerceptron(parts, uint64(seed))
			for range 2 {
				for part := range slices.Chunk(silverExamples, len(silverExamples)/Passes+1) {
					p.epoch(slices.Concat(part, goldExamples))
					job.Advance(1)
				}
			}
			return p
		}
	})
	return average(perceptrons...).File(set.Basis(tagger.Format))
}

func appendSilver(silver []corpus.Sentence, r running.Reader, sentence string) []corpus.Sentence {
	s := r.Read(sentence)
	var planted plant.Error
	if r.Random.Float64() < PlantedShare {
		if errors := plant.Errors(s, r.Random); errors != nil {
			planted = errors[r.Random.IntN(len(errors))]
		}
	}
	tagged := planted.Tagged(s)
	if turned, changed := hen.Turn(tagged, hen.UsesHenom(r.Random)); changed && r.Random.IntN(2) == 0 {
		tagged = turned
	}
	return append(silver, tagged)
}
