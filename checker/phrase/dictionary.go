package phrase

import (
	"hash/maphash"
	"sync/atomic"

	"svlint/models/modelset"
)

const (
	dictionarySlots = 1 << 16
	slotsPerWord    = 4
)

// A Dictionary remembers the entries of the words that its analyzers have
// met, so that each is looked up once whichever core meets it. Its size is
// fixed, and the rarest words give way. It is safe for concurrent use.
type Dictionary struct {
	models *modelset.Set
	seed   maphash.Seed
	slots  []atomic.Pointer[Entry]
}

// NewDictionary returns an empty dictionary.
func NewDictionary(set *modelset.Set) *Dictionary {
	return &Dictionary{set, maphash.MakeSeed(), make([]atomic.Pointer[Entry], dictionarySlots)}
}

// entry knows a word by its 64-bit hash alone, which saves a visit to the word's text.
func (d *Dictionary) entry(written string) *Entry {
	hash := maphash.String(d.seed, written)
	slots := d.slots[hash%(dictionarySlots/slotsPerWord)*slotsPerWord:][:slotsPerWord]
	for i := range slots {
		if entry := slots[i].Load(); entry != nil && entry.hash == hash {
			return entry
		}
	}
	entry := newEntry(d.models, written)
	entry.hash = hash
	rarest, least := 0, ^uint32(0)
	for i := range slots {
		other := slots[i].Load()
		if other == nil {
			rarest = i
			break
		}
		if frequency := other.Profile.Frequency(); frequency <= least {
			rarest, least = i, frequency
		}
	}
	slots[rarest].Store(entry)
	return entry
}
