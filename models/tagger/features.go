package tagger

import (
	"svlint/models/sparse"
	"svlint/models/suc"
)

// A State is what the tags so far pass on to the next word.
type State struct {
	previous, beforePrevious Index
	// governor is the latest verb or clause opener. It tells an infinitive from a present tense far from its auxiliary.
	governor uint32
}

// Start is the state at the beginning of a sentence.
var Start = State{previous: MaxTags, beforePrevious: MaxTags}

const auxiliaryFrequency = 13 // verbs this common are told apart as governors

// After returns the state that follows when the word gets the tag.
func (m *Model) After(state State, w *Word, index Index) State {
	next := State{index, state.previous, state.governor}
	switch tag := m.Tags[index]; tag.Class() {
	case suc.Verb:
		next.governor = uint32(tag)
		if w.Profile.Frequency() >= auxiliaryFrequency {
			next.governor ^= w.ID
		}
	case suc.InfinitiveMarker, suc.Subjunction, suc.WhPronoun, suc.WhAdverb:
		next.governor = uint32(tag.Class())
	}
	return next
}

var outside Word

func wordAt(words []*Word, at int) *Word {
	if at < 0 || at >= len(words) {
		return &outside
	}
	return words[at]
}

// WordFeatures appends the features of a word that do not depend on any tag.
func WordFeatures(features []uint32, words []*Word, at int) []uint32 {
	w, l1, l2 := words[at], wordAt(words, at-1), wordAt(words, at-2)
	r1, r2, r3 := wordAt(words, at+1), wordAt(words, at+2), wordAt(words, at+3)
	head := headAfter(words, at)
	f, mix := sparse.Feature, sparse.Mix
	shape := uint32(w.Shape)
	if l1.Shape&(Letters|Digits) == 0 && l1.Form != "," {
		shape |= 1 << 8 // a capital says little here
	}
	return append(features,
		f(0, w.ID), f(1, w.Signature), f(2, w.tail&0xff), f(3, w.tail&0xffff), f(4, w.Suffix), f(5, w.tail),
		f(6, w.head&0xffff), f(7, w.last), f(8, w.Profile.BroadCluster()), f(9, w.Profile.FineCluster()),
		f(10, w.lastUse.FineCluster()), f(11, mix(w.Signature, w.lastUse.BroadCluster())),
		f(12, shape<<8|uint32(w.Origin)<<4|w.Profile.Capitals()<<1|min(1, w.Profile.Frequency())),
		f(13, l1.ID), f(14, l1.Profile.FineCluster()), f(15, l2.ID), f(16, l2.Profile.BroadCluster()),
		f(17, r1.ID), f(18, r1.Signature), f(19, r1.Profile.FineCluster()), f(20, r1.Profile.BroadCluster()),
		f(21, r1.tail&0xffff), f(22, r2.Signature), f(23, r2.Profile.BroadCluster()), f(24, r2.ID),
		f(25, mix(w.ID, l1.ID)), f(26, mix(w.ID, r1.ID)), f(27, mix(w.ID, r1.Profile.BroadCluster())),
		f(28, mix(w.ID, r1.Classes)), f(29, mix(w.Signature, r1.Profile.BroadCluster())),
		f(30, mix(r1.Classes, r2.Classes)), f(31, r3.Classes),
		f(32, shape<<16|uint32(l1.Shape)<<8|uint32(r1.Shape)),
		f(33, mix(w.Signature, l1.ID)), f(34, head.Signature), f(35, mix(head.Signature, w.Signature)),
		f(36, mix(w.Signature, r1.Signature)), f(37, mix(w.ID, head.Classes)),
		f(38, mix(mix(w.ID, r1.Classes), r2.Classes)), f(39, mix(w.ID, verbDistance(words, at))), f(40, mix(w.ID, l1.Profile.FineCluster())),
	)
}

// verbDistance tells whether a clause may follow: it counts the words to the next that can only be a verb, or is 0.
func verbDistance(words []*Word, at int) uint32 {
	for distance := 1; distance <= 6 && wordAt(words, at+distance).Shape != 0; distance++ {
		if words[at+distance].Classes == 1<<suc.Verb {
			return uint32(distance)
		}
	}
	return 0
}

// headAfter returns the next word that does not look like an attribute, and so may be the noun that the word agrees with.
func headAfter(words []*Word, at int) *Word {
	const attributes = 1<<suc.Adjective | 1<<suc.Participle | 1<<suc.Ordinal | 1<<suc.Cardinal | 1<<suc.Conjunction
	next := at + 1
	for next < at+5 && (wordAt(words, next).Classes&attributes != 0 || wordAt(words, next).Form == ",") {
		next++
	}
	return wordAt(words, next)
}

// HistoryFeatures appends the features of a word that depend on the tags before it.
func (m *Model) HistoryFeatures(features []uint32, w *Word, state State) []uint32 {
	f, mix := sparse.Feature, sparse.Mix
	previous, class := uint32(state.previous), m.class(state.previous)
	return append(features,
		f(50, previous), f(51, previous<<8|uint32(state.beforePrevious)), f(52, class<<8|m.class(state.beforePrevious)),
		f(53, class), f(54, mix(w.ID, class)), f(55, mix(w.Signature, previous)),
		f(56, state.governor), f(57, mix(state.governor, class)), f(58, mix(state.governor, w.Classes)),
	)
}

func (m *Model) class(tag Index) uint32 {
	if int(tag) >= len(m.Tags) {
		return 0
	}
	return uint32(m.Tags[tag].Class())
}
