package detecting

import (
	"math/rand/v2"
	"slices"

	"svlint/models/detector"
	"svlint/models/suc"
	"svlint/training/neural"
	"svlint/training/planting"
)

// A writer makes sentences with errors in them, each one afresh.
type writer struct {
	*sampler
	planter   *planting.Planter
	strangers *planting.Strangers
}

func (w *writer) write() (s planting.Sentence, noise float32) {
	tagged, noise := w.next()
	return w.planter.Plant(w.planter.Vary(planting.NewSentence(tagged), w.strangers, w.random), w.random), noise
}

// count returns how often each word and tag is written in so many tokens.
func (w *writer) count(tokens int) (words map[string]int, tags map[suc.Tag]int) {
	words, tags = map[string]int{}, map[suc.Tag]int{}
	for tokens > 0 {
		s, _ := w.write()
		for _, word := range s {
			words[word.Text]++
			tags[word.Correct]++
		}
		tokens -= len(s)
	}
	return words, tags
}

// A lesson is a sentence as the networks are taught it.
type lesson struct {
	words  []neural.Word
	errors []detector.Kind
	noise  float32
}

const (
	// A word's own features are now and then hidden, so that the networks can read words that
	// have none. The rarer it is the more often, or they would learn its few sentences by heart.
	leastHidden, mostHidden = 0.08, 0.4
	// The commonest words are never strange, and keep theirs.
	neverStrange = 1500
)

func (v *vocabulary) lesson(s planting.Sentence, noise float32, random *rand.Rand) lesson {
	l := lesson{make([]neural.Word, len(s)), make([]detector.Kind, len(s)), noise}
	for i, word := range s {
		e := v.entry(word.Text)
		if e.lexical > 0 && e.rows[0] >= neverStrange &&
			random.Float64() < leastHidden+(mostHidden-leastHidden)*float64(e.rows[0])/float64(v.size) {
			e.rows = e.rows[1+random.IntN(e.lexical):]
		}
		l.words[i], l.errors[i] = neural.Word{Features: e.rows, Tag: v.tagIndex[word.Correct]}, word.Error
	}
	return l
}

// A batch has about so many tokens, which keeps the work on it in the cache.
const batchTokens = 300

// A supply hands out batches of sentences that are about equally long, since the kernels are fastest on those.
type supply struct {
	writer
	vocabulary *vocabulary
	batches    [][]lesson
}

func (s *supply) batch() []lesson {
	if len(s.batches) == 0 {
		s.refill()
	}
	batch := s.batches[0]
	s.batches = s.batches[1:]
	return batch
}

func (s *supply) refill() {
	const sentences, together = 1024, 8
	lessons := make([]lesson, sentences)
	for i := range lessons {
		sentence, noise := s.write()
		lessons[i] = s.vocabulary.lesson(sentence, noise, s.random)
	}
	slices.SortStableFunc(lessons, func(a, b lesson) int { return len(b.words) - len(a.words) })
	for len(lessons) > 0 {
		count := min(max((batchTokens/len(lessons[0].words)+together/2)/together, 1)*together, len(lessons))
		s.batches, lessons = append(s.batches, lessons[:count]), lessons[count:]
	}
	s.random.Shuffle(len(s.batches), func(i, j int) { s.batches[i], s.batches[j] = s.batches[j], s.batches[i] })
}
