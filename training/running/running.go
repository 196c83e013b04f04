// Package running walks through the running text, a sentence at a time, on all cores.
package running

import (
	"math/rand/v2"
	"slices"

	"svlint/checker/phrase"
	"svlint/checker/proofread"
	"svlint/checker/rules"
	"svlint/checker/token"
	"svlint/models/modelset"
	"svlint/training/corpus"
	"svlint/training/parallel"
	"svlint/training/progress"
)

const (
	longestSentence = 60 // tokens; longer ones are lists and tables
	batchSize       = 2000
)

// Sentences returns the distinct sentences of the texts in a random order, up to so many tokens from each text.
func Sentences(texts []corpus.Text, tokensEach int) []string {
	random := rand.New(rand.NewPCG(1, 0))
	var sentences []string
	var buffer []token.Token
	seen := map[string]bool{}
	for _, text := range texts {
		taken := 0
		for _, i := range random.Perm(len(text.Lines)) {
			for tokens := range token.Sentences(text.Lines[i], &buffer) {
				sentence := text.Lines[i][tokens[0].Start:tokens[len(tokens)-1].End]
				if len(tokens) > 1 && len(tokens) <= longestSentence && taken < tokensEach && !seen[sentence] {
					sentences, seen[sentence] = append(sentences, sentence), true
					taken += len(tokens)
				}
			}
		}
	}
	random.Shuffle(len(sentences), func(i, j int) { sentences[i], sentences[j] = sentences[j], sentences[i] })
	return sentences
}

// A Reader is one goroutine's means of analysing sentences.
type Reader struct {
	*phrase.Analyzer
	// Proofreader is nil until the set has a judge.
	Proofreader *proofread.Proofreader
	// Random depends only on which sentences are being read.
	Random *rand.Rand
}

// Read returns the analysis of a text's first sentence. It is valid until the next.
func (r Reader) Read(text string) *phrase.Sentence {
	for s := range r.Sentences(text) {
		return s
	}
	return new(phrase.Sentence)
}

// Collect gathers what visit appends for each sentence, in order.
func Collect[T any](set *modelset.Set, sentences []string, name string, display *progress.Display,
	visit func(collected []T, r Reader, sentence string) []T,
) []T {
	batches := slices.Collect(slices.Chunk(sentences, batchSize))
	job := display.Start(name, len(batches))
	defer job.Finish()
	dictionary := phrase.NewDictionary(set)
	return slices.Concat(parallel.Map(len(batches), func() func(int) []T {
		analyzer := phrase.NewAnalyzer(dictionary, phrase.Vocabulary{})
		var proofreader *proofread.Proofreader
		if set.Judge != nil {
			proofreader = proofread.New(set, rules.All, analyzer)
		}
		return func(batch int) (collected []T) {
			reader := Reader{analyzer, proofreader, rand.New(rand.NewPCG(2, uint64(batch)))}
			for _, sentence := range batches[batch] {
				collected = visit(collected, reader, sentence)
			}
			job.Advance(1)
			return collected
		}
	})...)
}

// AppendTagged is a visit for Collect that gathers the words and their tags.
func AppendTagged(sentences []corpus.Sentence, r Reader, text string) []corpus.Sentence {
	for s := range r.Tagged(text) {
		sentences = append(sentences, corpus.TaggedSentence(s))
	}
	return sentences
}
