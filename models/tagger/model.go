// Package tagger gives each word of a sentence its SUC tag, with an averaged
// structured perceptron that chooses among the word's readings in the lexicon.
package tagger

import (
	"slices"

	"svlint/models/lexicon"
	"svlint/models/modelfile"
	"svlint/models/sparse"
	"svlint/models/suc"
	"svlint/models/usage"
	"svlint/models/wordtable"
)

// Format describes the file. Its sections are the fields of Parts, and the modelfile.Basis.
var Format = modelfile.Format{Kind: "tagger", Version: 1, Sections: 5}

// Parts are what a trainer makes.
type Parts struct {
	// Tags is the tag set, in ascending order. An Index points into it.
	Tags []suc.Tag
	// Dictionary holds an Entry for the words of the training text, and for endings under their GuessKey.
	Dictionary wordtable.Table
	// Lists holds the entries' tags.
	Lists   []Index
	Weights sparse.Table
}

// An Index is a tag's place in the tag set.
type Index uint8

// MaxTags is the size of the largest tag set.
const MaxTags = 255

// An Entry is a range of Lists, and whether the word is so common that it has no other tags.
type Entry uint32

// NewEntry packs an entry.
func NewEntry(start, length int, complete bool) Entry {
	entry := Entry(start<<9 | length<<1)
	if complete {
		entry |= 1
	}
	return entry
}

// File returns the parts as a model file.
func (p Parts) File(basis []byte) []byte {
	return Format.Write(modelfile.Bytes(p.Tags), modelfile.Bytes(p.Dictionary), modelfile.Bytes(p.Lists), modelfile.Bytes(p.Weights), basis)
}

// A Model is safe for concurrent use.
type Model struct {
	Parts
	lexicon *lexicon.Lexicon
	usage   *usage.Model
	lanes   [MaxTags + 1][]uint8
}

// Open uses a tagger file in place.
func Open(file []byte, lex *lexicon.Lexicon, profiles *usage.Model) (*Model, error) {
	sections, err := Format.Read(file)
	if err != nil {
		return nil, err
	}
	weights, err := sparse.OpenTable(sections[3])
	parts := Parts{modelfile.View[suc.Tag](sections[0]), modelfile.View[uint64](sections[1]), modelfile.View[Index](sections[2]), weights}
	if err != nil || len(parts.Tags) == 0 || len(parts.Tags) > MaxTags || len(parts.Lists) > 0 && int(slices.Max(parts.Lists)) >= len(parts.Tags) {
		return nil, modelfile.ErrDamaged
	}
	return New(parts, lex, profiles), nil
}

// New returns a model that uses the parts without copying them.
func New(parts Parts, lex *lexicon.Lexicon, profiles *usage.Model) *Model {
	m := &Model{Parts: parts, lexicon: lex, usage: profiles}
	for i, tag := range parts.Tags {
		m.lanes[i] = lanesOf(tag)
	}
	return m
}

// Index returns the tag's place in the tag set.
func (m *Model) Index(tag suc.Tag) (Index, bool) {
	i, found := slices.BinarySearch(m.Tags, tag)
	return Index(i), found
}

// Lanes returns the lanes whose weights add up to the tag's score.
func (m *Model) Lanes(tag Index) []uint8 { return m.lanes[tag] }

func (m *Model) listed(key wordtable.Key) (tags []Index, complete bool) {
	entry := int(m.Dictionary.Get(key))
	start, end := entry>>9, entry>>9+entry>>1&0xff
	if end > len(m.Lists) {
		return nil, false
	}
	return m.Lists[start:end:end], entry&1 != 0
}
