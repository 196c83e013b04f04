package spelling

import (
	"strings"

	"svlint/models/speller"
	"svlint/models/suc"
	"svlint/models/wordtable"
)

const (
	longestPhrase = 4  // words
	leastPhrase   = 20 // uses
	shortWord     = 5  // bytes
)

// A phraseCounter counts the pairs of words of which one is short, and the longer phrases that the word lists have seen joined.
type phraseCounter struct {
	joined map[wordtable.Key]bool
	counts map[string]int32
	words  int
}

func newPhraseCounter(e *Evidence) *phraseCounter {
	c := &phraseCounter{joined: map[wordtable.Key]bool{}, counts: map[string]int32{}}
	for form := range e.Uses {
		c.joined[wordtable.KeyOf(form)] = true
	}
	for _, form := range e.Forms {
		c.joined[wordtable.KeyOf(form)] = true
	}
	return c
}

// count takes words that follow each other with no mark between them.
func (c *phraseCounter) count(words []string) {
	c.words += len(words)
	for start := range words {
		key, hasShort := wordtable.KeyOf(words[start]), len(words[start]) <= shortWord
		for end := start + 1; end < min(start+longestPhrase, len(words)); end++ {
			key, hasShort = key.Extend(words[end]), hasShort || len(words[end]) <= shortWord
			if hasShort && (end == start+1 || c.joined[key]) {
				c.counts[strings.Join(words[start:end+1], " ")]++
			}
		}
	}
}

// phrases gives each phrase that writers may run together the cost of doing so.
func (b *builder) phrases() (all words) {
	const lostSpace = 10 // bits
	e := b.evidence
	for phrase, count := range e.Phrases {
		parts := strings.Fields(phrase)
		joined := strings.Join(parts, "")
		if !b.mayRunTogether(parts, joined, count) {
			continue
		}
		cost := bits(float64(count)/float64(e.Words)) + lostSpace
		if web := e.Uses[joined].Web; web > 0 && !b.mayBeCompound(parts) {
			all.add(phrase, speller.EndWord, min(cost, bits(web)))
		} else if len(parts) > 2 || count >= min(e.Uses[parts[0]].count(), e.Uses[parts[1]].count())/oneIn {
			all.add(phrase, speller.EndWord, cost)
		}
	}
	return all
}

// A pair is a set phrase if it has one in so many of its rarer word's uses, and a word if editors join it as often.
const oneIn = 10

// mayRunTogether is true of everyday words, a function word among them, that make no word together.
func (b *builder) mayRunTogether(parts []string, joined string, count int32) bool {
	const everyday, functionWord = 1.5e-5, 7e-4 // the least shares
	least, most := 1.0, 0.0
	for _, part := range parts {
		least, most = min(least, b.evidence.Uses[part].share()), max(most, b.evidence.Uses[part].share())
	}
	return most >= functionWord && (least >= everyday || !b.mayBeCompound(parts)) && b.inventory.owners[joined] == nil && b.evidence.Uses[joined].count() <= count/oneIn
}

// mayBeCompound is true of two words that may be meant as one: över gränsen, övergränsen.
func (b *builder) mayBeCompound(parts []string) bool {
	is := func(form string, classes ...suc.Tag) bool {
		readings := b.lexicon.Readings(form)
		return readings == nil || readings[0].Tag().IsAny(classes...)
	}
	return len(parts) == 2 && parts[0] != "i" && (is(parts[0], suc.Noun) || is(parts[1], suc.Noun, suc.Verb, suc.Participle))
}
