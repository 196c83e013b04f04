// Package wordtable maps words to 32-bit values with a hash table that is
// used in place. It keeps a fingerprint of each word and not the word.
package wordtable

import (
	"maps"
	"slices"
)

// A Key is a word's 64-bit FNV-1a hash. It is part of the model files' format.
type Key uint64

// KeyOf returns the key of a word.
func KeyOf(word string) Key { return Key(14695981039346656037).Extend(word) }

// Extend returns the key of the word with more letters added.
func (k Key) Extend(letters string) Key {
	for i := range len(letters) {
		k = (k ^ Key(letters[i])) * 1099511628211
	}
	return k
}

// Short folds the key to 32 bits.
func (k Key) Short() uint32 { return uint32(k>>32) ^ uint32(k) }

// A Table has a fingerprint and a value in each slot, and zero in the empty ones.
type Table []uint64

// Build returns the table of the values.
func Build(values map[string]uint32) Table {
	table := make(Table, len(values)*4/3+1)
	for _, word := range slices.Sorted(maps.Keys(values)) {
		key := KeyOf(word)
		table[table.find(key)] = fingerprint(key)<<32 | uint64(values[word])
	}
	return table
}

// Get returns the word's value, or zero if the table lacks the word.
func (t Table) Get(key Key) uint32 {
	if slot := t.find(key); slot >= 0 {
		return uint32(t[slot])
	}
	return 0
}

// find returns the key's slot or the empty one where it belongs; -1 only if the table is full.
func (t Table) find(key Key) int {
	slot := int(uint64(key*0x9e3779b97f4a7c15) >> 32 * uint64(len(t)) >> 32)
	for range t {
		if t[slot] == 0 || t[slot]>>32 == fingerprint(key) {
			return slot
		}
		if slot++; slot == len(t) {
			slot = 0
		}
	}
	return -1
}

func fingerprint(key Key) uint64 { return uint64(key.Short() | 1) }
