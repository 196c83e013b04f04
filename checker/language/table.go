package language

import (
	"strings"
	"sync"
)

const (
	letterBits = 6
	slotBits   = 12
	// latinLead begins the UTF-8 of å, ä, ö and the other accented letters of western Europe.
	latinLead = 0xc3
	// otherScript is the code of every letter of Greek, Cyrillic, Arabic and the Asian scripts.
	otherScript = 27
)

// A table is the profiles in a form that is quick to consult. A letter has a code of six bits, the same
// in either case, and code 0 is the edge of a word.
type table struct {
	codes [256]uint8
	pairs [1 << letterBits][1 << letterBits]set
	words [1 << slotBits]struct {
		key       uint64
		languages set
	}
}

var tables = sync.OnceValue(func() *table {
	t := new(table)
	for c := range t.codes {
		switch {
		case 'a' <= c|0x20 && c|0x20 <= 'z':
			t.codes[c] = uint8(c & 0x1f)
		case 0xce <= c && c <= 0xed && c != 0xe2:
			t.codes[c] = otherScript
		}
	}
	for i, profile := range profiles {
		for word := range strings.FieldsSeq(profile.words) {
			key, _, _ := t.word(word, 0)
			t.add(key, 1<<i)
		}
		for ending := range strings.FieldsSeq(profile.endings) {
			key, _, _ := t.word(ending, 0)
			t.add(endingKey(key), 1<<i)
		}
		for spelling := range strings.FieldsSeq(profile.spellings) {
			t.addSpelling(spelling, 1<<i)
		}
	}
	for letter := range strings.FieldsSeq(foreignLetters) {
		t.addSpelling(letter, foreignLetter)
	}
	return t
})

// endingKey returns a key for the last three letters of a word. No word has it, as no word has code 0 within it.
func endingKey(word uint64) uint64 { return word&(1<<(3*letterBits)-1) | 1<<(4*letterBits) }

func (t *table) add(key uint64, language set) {
	entry := &t.words[t.slot(key)]
	entry.key, entry.languages = key, entry.languages|language
}

func (t *table) languagesOf(key uint64) set { return t.words[t.slot(key)].languages }

func (t *table) addSpelling(spelling string, language set) {
	a, next := t.letter(spelling, 0)
	if next < len(spelling) && a != otherScript {
		b, _ := t.letter(spelling, next)
		t.pairs[a][b] |= language
		return
	}
	for b := range t.pairs[a] {
		t.pairs[a][b] |= language
	}
}

func (t *table) letter(text string, at int) (code uint8, next int) {
	if text[at] == latinLead && at+1 < len(text) {
		return 0x20 | text[at+1]&0x1f, at + 2
	}
	return t.codes[text[at]] & 0x3f, at + 1
}

// word reads the letters at an offset. It returns their codes, and the languages that their spelling points to.
// A word of over ten letters has a key that no listed word has.
func (t *table) word(text string, at int) (key uint64, spelt set, end int) {
	var previous uint8
	for at < len(text) {
		code, next := t.letter(text, at)
		if code == 0 {
			break
		}
		key, spelt = key<<letterBits|uint64(code), spelt|t.pairs[previous][code]
		previous, at = code, next
	}
	return key, spelt | t.pairs[previous][0], at
}

func (t *table) slot(key uint64) uint64 {
	i := key * 0x9e3779b97f4a7c15 >> (64 - slotBits)
	for t.words[i].key != key && t.words[i].key != 0 {
		i = (i + 1) % (1 << slotBits)
	}
	return i
}
