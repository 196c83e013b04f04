package spelling

import (
	"strings"

	"svlint/models/speller"
)

// neighbours finds the common words that lie about one slip from a form: two such
// words are the same once each has lost its dots and at most a letter. It has their shares, by hash.
type neighbours map[uint64]float32

// Slips of a rarer word seldom reach a corpus.
const leastNeighbour = 1e-6

func newNeighbours(v *inventory, e *Evidence) neighbours {
	n := neighbours{}
	for form, use := range e.Uses {
		if use.share() >= leastNeighbour && v.owners[form] != nil {
			shortenings(form, func(key uint64) { n[key] = max(n[key], float32(use.share())) })
		}
	}
	return n
}

// commonest returns the highest share of a neighbour.
func (n neighbours) commonest(form string) (share float64) {
	shortenings(form, func(key uint64) { share = max(share, float64(n[key])) })
	return share
}

var dotless = strings.NewReplacer("å", "a", "ä", "a", "ö", "o")

func shortenings(form string, visit func(key uint64)) {
	word, _ := speller.Encode(make([]byte, 0, 64), dotless.Replace(form))
	for gone := range len(word) + 1 {
		key := uint64(14695981039346656037)
		for i, letter := range word {
			if i != gone {
				key = (key ^ uint64(letter)) * 1099511628211
			}
		}
		visit(key)
	}
}
