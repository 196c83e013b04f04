package phrase

import (
	"hash/maphash"
	"sync/atomic"

	"svlint/models/modelset"
)

const (
	buckets    = 1 << 14
	bucketSize = 4
	// A mark is the high bits of a word's hash, and its frequency in the low ones.
	frequencyMask = 15
)

// A Dictionary remembers the entries of the words that its analyzers have
// met, so that each is looked up once whichever core meets it. Its size is
// fixed, and the rarest words give way. It is safe for concurrent use.
type Dictionary struct {
	models  *modelset.Set
	seed    maphash.Seed
	buckets []bucket
}

// A bucket fills a cache line. Its marks spare a visit to each entry.
type bucket struct {
	marks   [bucketSize]atomic.Uint64
	entries [bucketSize]atomic.Pointer[Entry]
}

// NewDictionary returns an empty dictionary.
func NewDictionary(set *modelset.Set) *Dictionary {
	return &Dictionary{set, maphash.MakeSeed(), make([]bucket, buckets)}
}

// A word is known by its 64-bit hash alone.
func (d *Dictionary) hash(written string) uint64 { return maphash.String(d.seed, written) }

// candidate returns the entry that is probably the word's, or nil.
func (d *Dictionary) candidate(hash uint64) *Entry {
	b := &d.buckets[hash%buckets]
	for i := range b.marks {
		if b.marks[i].Load()^hash <= frequencyMask {
			return b.entries[i].Load()
		}
	}
	return nil
}

func (d *Dictionary) entry(written string) *Entry {
	hash := d.hash(written)
	if entry := d.candidate(hash); entry != nil && entry.hash == hash {
		return entry
	}
	entry := newEntry(d.models, written)
	entry.hash = hash
	b, rarest := &d.buckets[hash%buckets], 0
	for i := range b.marks {
		if mark := b.marks[i].Load(); mark == 0 {
			rarest = i
			break
		} else if mark&frequencyMask <= b.marks[rarest].Load()&frequencyMask {
			rarest = i
		}
	}
	b.entries[rarest].Store(entry)
	b.marks[rarest].Store(hash&^frequencyMask | uint64(entry.Profile.Frequency()))
	return entry
}

// lookUp gives each word its entry. Waiting for memory is most of the work, so
// it goes in short passes, in which the processor can wait for many words at once.
func (a *Analyzer) lookUp(words []Word) {
	d := a.dictionary
	a.hashes = a.hashes[:0]
	for i := range words {
		a.hashes = append(a.hashes, d.hash(words[i].Text))
	}
	for i, hash := range a.hashes {
		words[i].Entry = d.candidate(hash)
	}
	for i, hash := range a.hashes {
		if w := &words[i]; w.Entry == nil || w.hash != hash {
			w.Entry = a.Entry(w.Text)
		} else if a.own.entries != nil {
			w.Entry = a.inProject(w.Entry, w.Text)
		}
	}
}
