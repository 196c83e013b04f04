package tagging

import (
	"slices"

	"svlint/models/modelset"
	"svlint/models/tagger"
	"svlint/training/corpus"
	"svlint/training/hen"
	"svlint/training/parallel"
	"svlint/training/planting"
	"svlint/training/progress"
	"svlint/training/running"
)

const (
	tokensEach   = 500_000 // of each running text
	plantedShare = 0.35    // of its sentences
	// The running text is learnt once, in so many portions, and the tagged corpora once with each.
	portions = 14
	// The final tagger is the mean of so many, which see the text in different orders.
	members = 2
)

// LoadGold returns the tagged training text: Talbanken, most of Eukalyptus, our own examples, and SUC if it is there.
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
	own, err := ownExamples()
	if err != nil {
		return nil, err
	}
	gold = append(gold, suc...)
	return append(gold, Complete(r.Train(gold), slices.Concat(eukalyptus, own))...), nil
}

// Build returns the tagger file for a set that has a lexicon and a usage
// model. A first tagger tags running text, errors are planted in some of it,
// and the final tagger learns from that as well as from the tagged corpora.
func Build(set *modelset.Set, gold []corpus.Sentence, texts []corpus.Text, display *progress.Display) []byte {
	r := Resources{set.Lexicon, set.Usage}
	gold = hen.Augment(gold, 1)
	teaching := *set
	teaching.Tagger = r.Train(gold)
	silver := running.Collect(&teaching, running.Sentences(texts, tokensEach), "tagging running text", display, appendSilver)

	describer := newDescriber(teaching.Tagger)
	goldExamples, silverExamples := describer.examples(gold), describer.examples(silver)
	job := display.Start("tagger", members*portions)
	defer job.Finish()
	perceptrons := parallel.Map(members, func() func(int) *perceptron {
		return func(seed int) *perceptron {
			p := r.newPerceptron(teaching.Tagger.Parts, uint64(seed))
			examples := masked(p.model, silverExamples, p.random)
			p.random.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
			for portion := range slices.Chunk(examples, len(examples)/portions+1) {
				p.epoch(slices.Concat(portion, goldExamples))
				job.Advance(1)
			}
			return p
		}
	})
	return average(perceptrons...).File(set.Basis(tagger.Format))
}

func appendSilver(silver []corpus.Sentence, r running.Reader, sentence string) []corpus.Sentence {
	tagged := corpus.TaggedSentence(r.Read(sentence))
	if r.Random.Float64() < plantedShare {
		if faulty, ok := planting.New(r.Models.Lexicon).One(planting.NewSentence(tagged), r.Random); ok {
			tagged = faulty.Tagged()
		}
	}
	if turned, changed := hen.Turn(tagged, hen.UsesHenom(r.Random)); changed && r.Random.IntN(2) == 0 {
		tagged = turned
	}
	return append(silver, tagged)
}
