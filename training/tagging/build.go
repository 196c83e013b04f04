package tagging

import (
	"math/rand/v2"
	"slices"

	"svlint/checker/token"
	"svlint/models/detector"
	"svlint/models/modelset"
	"svlint/models/tagger"
	"svlint/training/corpus"
	"svlint/training/hen"
	"svlint/training/parallel"
	"svlint/training/planting"
	"svlint/training/progress"
	"svlint/training/running"
	"svlint/training/saldo"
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
// model. A teacher tags running text, errors are planted in some of it,
// and the final tagger learns from that as well as from the tagged corpora.
func Build(set *modelset.Set, gold []corpus.Sentence, entries []saldo.Entry, texts []corpus.Text, display *progress.Display) []byte {
	r := Resources{set.Lexicon, set.Usage}
	gold = hen.Augment(gold, 1)
	teacher := r.newTeacher(gold, entries)
	silver := r.silver(teacher, running.Sentences(texts, tokensEach), display)

	describer := newDescriber(teacher.forward)
	goldExamples, silverExamples := describer.examples(gold), describer.examples(silver)
	job := display.Start("tagger", members*portions)
	defer job.Finish()
	perceptrons := parallel.Map(members, func() func(int) *perceptron {
		return func(seed int) *perceptron {
			p := r.newPerceptron(teacher.forward.Parts, uint64(seed))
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

// plantedKinds are the errors after which each word still has one right tag, that of its form.
var plantedKinds = []detector.Kind{
	detector.Article, detector.Determiner, detector.Attribute, detector.SurplusDefinite, detector.MissingDefinite, detector.Number,
	detector.Predicative, detector.DemForDe, detector.DeForDem, detector.ObjectForSubject, detector.SubjectForObject,
	detector.Infinitive, detector.Supine, detector.Finite, detector.Split,
}

// silver returns the sentences as the teacher tags them, some with an error and some with hen.
func (r Resources) silver(t teacher, sentences []string, display *progress.Display) []corpus.Sentence {
	const batchSize = 2000
	batches, planter := slices.Collect(slices.Chunk(sentences, batchSize)), planting.New(r.Lexicon)
	job := display.Start("tagging running text", len(batches))
	defer job.Finish()
	return slices.Concat(parallel.Map(len(batches), func() func(int) []corpus.Sentence {
		tag := t.function()
		return func(batch int) (silver []corpus.Sentence) {
			random := rand.New(rand.NewPCG(2, uint64(batch)))
			for _, sentence := range batches[batch] {
				for _, words := range token.Words(sentence) {
					silver = append(silver, varied(corpus.Sentence{Words: words, Tags: tag(words)}, planter, random))
				}
			}
			job.Advance(1)
			return silver
		}
	})...)
}

func varied(sentence corpus.Sentence, planter *planting.Planter, random *rand.Rand) corpus.Sentence {
	if random.Float64() < plantedShare {
		if faulty, planted := planter.One(planting.NewSentence(sentence), random, plantedKinds...); planted {
			sentence = faulty.Tagged()
		}
	}
	if turned, changed := hen.Turn(sentence, hen.UsesHenom(random)); changed && random.IntN(2) == 0 {
		return turned
	}
	return sentence
}
