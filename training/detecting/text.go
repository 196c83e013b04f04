package detecting

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"svlint/models/modelset"
	"svlint/models/suc"
	"svlint/training/corpus"
	"svlint/training/progress"
	"svlint/training/running"
)

// A character is how a source differs from edited, modern prose.
type character struct {
	// weight scales how often it is drawn.
	weight float64
	// noise is how many errors it has of its own, for each that is planted.
	noise float32
}

// characters are by the start of a source's name; the first that fits counts.
var characters = []struct {
	name string
	character
}{
	{"microsoft-docs", character{1.2, 0.1}}, // the one large source that speaks to the reader, but partly translated by machine
	{"wikipedia", character{1, 0.02}},
	{"novels-", character{0.45, 0.03}}, // dialect, and what is left of the plural verbs
	{"novels", character{0.1, 0.1}},
	{"statutes", character{0.4, 0.02}},
	{"sfs", character{0.4, 0.02}},
	{"", character{1, 0}},
}

func characterOf(name string) character {
	for _, c := range characters {
		if strings.HasPrefix(name, c.name) {
			return c.character
		}
	}
	panic("the last character fits every name")
}

// A library is the tagged running text. It has no pointer for each word, which the garbage collector would have to follow.
type library struct {
	words   []string
	sources []source
}

type source struct {
	name   string
	tokens []taggedWord
	ends   []int32 // of each sentence
}

type taggedWord struct {
	word uint32
	tag  suc.Tag
}

// No text gives more tokens than this.
const tokensEach = 6_000_000

func newLibrary(set *modelset.Set, texts []corpus.Text, display *progress.Display) *library {
	job := display.Start("tagging text for the detector", len(texts))
	defer job.Finish()
	l, numbers := new(library), map[string]uint32{}
	for i, text := range texts {
		s := source{name: text.Name}
		for _, sentence := range running.Collect(set, running.Sentences(texts[i:i+1], tokensEach), "", nil, running.AppendTagged) {
			for at, word := range sentence.Words {
				number, known := numbers[word]
				if !known {
					number = uint32(len(l.words))
					l.words = append(l.words, strings.Clone(word))
					numbers[l.words[number]] = number
				}
				s.tokens = append(s.tokens, taggedWord{number, sentence.Tags[at]})
			}
			s.ends = append(s.ends, int32(len(s.tokens)))
		}
		if s.ends != nil {
			l.sources = append(l.sources, s)
		}
		job.Advance(1)
	}
	return l
}

func (l *library) tokens() (count int) {
	for _, s := range l.sources {
		count += len(s.tokens)
	}
	return count
}

// sentence overwrites the buffer with a sentence of a source.
func (l *library) sentence(s *source, i int, buffer *corpus.Sentence) corpus.Sentence {
	var start int32
	if i > 0 {
		start = s.ends[i-1]
	}
	buffer.Words, buffer.Tags = buffer.Words[:0], buffer.Tags[:0]
	for _, token := range s.tokens[start:s.ends[i]] {
		buffer.Words, buffer.Tags = append(buffer.Words, l.words[token.word]), append(buffer.Tags, token.tag)
	}
	return *buffer
}

func (l *library) all(yield func(corpus.Sentence) bool) {
	var buffer corpus.Sentence
	for i := range l.sources {
		for j := range l.sources[i].ends {
			if !yield(l.sentence(&l.sources[i], j, &buffer)) {
				return
			}
		}
	}
}

// A sampler draws sentences. It reads each source through before it repeats any of it.
type sampler struct {
	*library
	random *rand.Rand
	bounds []float64 // the sources' shares, summed
	unread [][]int
	buffer corpus.Sentence
}

func (l *library) newSampler(random *rand.Rand) *sampler {
	// A word of a small source is drawn more often, so that breadth counts and not only size.
	const small, favour = 100_000, 0.3
	s := &sampler{library: l, random: random, unread: make([][]int, len(l.sources))}
	var sum float64
	for _, source := range l.sources {
		sum += characterOf(source.name).weight * float64(len(source.ends)) * math.Pow(max(float64(len(source.tokens)), small), -favour)
		s.bounds = append(s.bounds, sum)
	}
	return s
}

// next returns a sentence, which is valid until the next, and its source's noise.
func (s *sampler) next() (corpus.Sentence, float32) {
	i, _ := slices.BinarySearch(s.bounds, s.random.Float64()*s.bounds[len(s.bounds)-1])
	if len(s.unread[i]) == 0 {
		s.unread[i] = s.random.Perm(len(s.sources[i].ends))
	}
	sentence := s.sentence(&s.sources[i], s.unread[i][0], &s.buffer)
	s.unread[i] = s.unread[i][1:]
	return sentence, characterOf(s.sources[i].name).noise
}
