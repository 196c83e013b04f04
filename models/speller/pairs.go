package speller

import "bytes"

// Pairs is a Bloom filter of the parts that have been seen side by side in a
// compound. It errs on about one pair in sixty.
type Pairs []uint64

// NewPairs returns a filter with room for so many keys.
func NewPairs(keys int) Pairs { return make(Pairs, keys*10/64+1) }

// A PairKey identifies a pair. It is part of the file's format.
type PairKey uint64

// KeyOfParts returns the key of two parts of a compound, whatever the inflection of the second.
func KeyOfParts(first, second []byte) PairKey { return PairKey(1).with(first).with(stem(second)) }

func (k PairKey) with(letters []byte) PairKey {
	for _, letter := range letters {
		k = (k<<7 ^ k>>57 ^ PairKey(letter)) * 0x9e3779b97f4a7c15
	}
	return k
}

// place returns a key's five bits, which share a word so that a look-up waits for memory once.
func (p Pairs) place(key PairKey) (index int, mask uint64) {
	hash := uint64(key^key>>32) * 0xd6e8feb86659fd93
	for i := range 5 {
		mask |= 1 << (hash >> (2 + 6*i) & 63)
	}
	return int(hash >> 32 * uint64(len(p)) >> 32), mask
}

// Add puts a pair in the filter.
func (p Pairs) Add(key PairKey) {
	index, mask := p.place(key)
	p[index] |= mask
}

func (p Pairs) has(key PairKey) bool {
	index, mask := p.place(key)
	return p[index]&mask == mask
}

var inflections = encoded("arna erna orna ade ar er or en et at na a e")

// stem takes a genitive and a common ending off a word, with no regard to what the word is.
func stem(word []byte) []byte {
	const shortest = 3
	if len(word) > shortest && word[len(word)-1] == codeOf['s'] {
		word = word[:len(word)-1]
	}
	for _, ending := range inflections {
		if rest := len(word) - len(ending); rest >= shortest && word[rest] == ending[0] && bytes.Equal(word[rest:], ending) {
			return word[:rest]
		}
	}
	return word
}
