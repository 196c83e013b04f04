// Package clusters builds the usage model: it counts the words of the running
// text and groups those that occur in the same surroundings.
package clusters

import (
	"cmp"
	"math/bits"
	"slices"

	"svlint/checker/token"
	"svlint/models/lexicon"
	"svlint/models/modelfile"
	"svlint/models/usage"
	"svlint/models/wordtable"
	"svlint/training/corpus"
	"svlint/training/parallel"
	"svlint/training/progress"
)

const (
	leastKept      = 2 // occurrences
	leastClustered = 3
	boundary       = 0 // the id between sentences
)

var clusterCounts = [...]int{64, 400}

type word struct {
	spelling         string
	count            int
	inside, capitals int // occurrences after a sentence's first word, and those of them with a capital
	neighbours       [2][]neighbour
}

type neighbour struct{ id, count int32 }

// Build returns the usage file. Each word in alike takes the profile of the word that it maps to.
func Build(texts []corpus.Text, lex *lexicon.Lexicon, alike map[string]string, display *progress.Display) []byte {
	words, byFrequency := count(texts)
	clustered := slices.DeleteFunc(byFrequency, func(id int32) bool { return words[id].count < leastClustered })
	job := display.Start("word clusters", rounds*len(clusterCounts))
	defer job.Finish()
	clusters := parallel.Map(len(clusterCounts), func() func(int) []int {
		return func(i int) []int { return exchange(words, clustered, clusterCounts[i], job) }
	})
	profiles := map[string]uint32{}
	for id, w := range words {
		if id != boundary && w.count >= leastKept {
			capitals := 4 * w.capitals / (w.inside + 1)
			profiles[w.spelling] = uint32(usage.NewProfile(bits.Len(uint(w.count)), capitals, clusters[0][id], clusters[1][id]))
		}
	}
	begins, ends := compoundParts(words, lex)
	for part, count := range begins {
		// One compound is left out of each count, since the judge learns from this same text.
		if count > 1 {
			profiles[part] = uint32(usage.Profile(profiles[part]).WithCompounds(bits.Len(uint(count-1)), 0))
		}
	}
	for part, count := range ends {
		if count > 1 {
			profiles[part] = uint32(usage.Profile(profiles[part]).WithCompounds(0, bits.Len(uint(count-1))))
		}
	}
	for word, model := range alike {
		profiles[word] = profiles[model]
	}
	return usage.Format.Write(modelfile.Bytes(wordtable.Build(profiles)))
}

func count(texts []corpus.Text) (words []word, byFrequency []int32) {
	words = []word{boundary: {}}
	ids := map[string]int32{}
	var pairs []uint64
	seen := map[wordtable.Key]bool{} // statutes repeat whole paragraphs
	for _, text := range texts {
		for _, line := range text.Lines {
			if seen[wordtable.KeyOf(line)] {
				continue
			}
			seen[wordtable.KeyOf(line)] = true
			for _, sentence := range token.Words(line) {
				var previous int32 = boundary
				for i, written := range sentence {
					spelling := usage.Spelling(lexicon.Normalize(written))
					id, known := ids[spelling]
					if !known {
						id = int32(len(words))
						ids[spelling] = id
						words = append(words, word{spelling: spelling})
						byFrequency = append(byFrequency, id)
					}
					words[id].add(written, i > 0)
					pairs = append(pairs, uint64(previous)<<32|uint64(id))
					previous = id
				}
				pairs = append(pairs, uint64(previous)<<32|boundary)
			}
		}
	}
	link(words, pairs)
	slices.SortStableFunc(byFrequency, func(a, b int32) int { return cmp.Compare(words[b].count, words[a].count) })
	return words, byFrequency
}

func (w *word) add(written string, inside bool) {
	w.count++
	if inside {
		w.inside++
		if lexicon.IsCapitalised(written) {
			w.capitals++
		}
	}
}

// link gives each word the words before and after it.
func link(words []word, pairs []uint64) {
	slices.Sort(pairs)
	for start, end := 0, 0; start < len(pairs); start = end {
		for end < len(pairs) && pairs[end] == pairs[start] {
			end++
		}
		first, second, count := int32(pairs[start]>>32), int32(pairs[start]), int32(end-start)
		if first != second {
			words[first].neighbours[after] = append(words[first].neighbours[after], neighbour{second, count})
			words[second].neighbours[before] = append(words[second].neighbours[before], neighbour{first, count})
		}
	}
}
