package tagger

import (
	"math/bits"
	"strings"

	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/models/wordtable"
)

// GuessLetters is the length of the longest ending that unknown words are guessed by.
const GuessLetters = 2

const (
	bothGenders = suc.Common | suc.Neuter
	uninflected = bothGenders | suc.Number | suc.Definiteness | suc.Nominative
	singular    = suc.Singular | suc.Indefinite | suc.Nominative
)

type tagSet [(MaxTags + 1) / 64]uint64

func (s *tagSet) add(tags ...Index) {
	for _, tag := range tags {
		s[tag/64] |= 1 << (tag % 64)
	}
}

func (m *Model) add(set *tagSet, tags ...suc.Tag) {
	for _, tag := range tags {
		if index, known := m.Index(tag); known {
			set.add(index)
		}
	}
}

// candidates joins the tags that the word had in training with those of its readings and its shape.
func (m *Model) candidates(w *Word, key wordtable.Key, declared bool) []Index {
	listed, complete := m.listed(key)
	if complete && !declared {
		return listed
	}
	var set tagSet
	m.addReadings(&set, w)
	if len(listed) == 0 {
		m.addPronouns(&set, w)
	}
	if len(listed) == 0 && (w.doubtful || set == tagSet{}) {
		var guessed []Index
		for letters := GuessLetters; letters >= 0 && len(guessed) == 0; letters-- {
			guessed, _ = m.listed(wordtable.KeyOf(w.GuessKey(letters)))
		}
		for _, tag := range guessed {
			if !m.Tags[tag].Is(suc.Genitive) || strings.HasSuffix(w.Form, "s") {
				set.add(tag)
			}
		}
	}
	set.add(listed...)
	if w.Shape&Capitalised != 0 && !lexicon.Any(w.Readings, suc.Pronoun) && !lexicon.Any(w.Readings, suc.Possessive) {
		m.add(&set, suc.Name|suc.Nominative)
		if strings.HasSuffix(w.Form, "s") {
			m.add(&set, suc.Name|suc.Genitive)
		}
	}
	var candidates []Index
	for i, word := range set {
		for ; word != 0; word &= word - 1 {
			candidates = append(candidates, Index(64*i+bits.TrailingZeros64(word)))
		}
	}
	if candidates == nil {
		return []Index{0}
	}
	return candidates
}

// addReadings adds the tags that SUC could give a word with these readings in SALDO.
func (m *Model) addReadings(set *tagSet, w *Word) {
	for _, reading := range w.Readings {
		switch tag := reading.Tag(); {
		case !w.standsAlone(reading) || tag.Is(suc.Subjunctive):
		case tag.Is(suc.Abbreviation):
			m.add(set, tag.Class()|suc.Abbreviation)
		case tag.Is(suc.Noun):
			m.add(set, tag&^suc.Common, tag&^suc.Neuter)
		case tag.IsAny(suc.Adjective, suc.Participle):
			m.addAdjective(set, w, tag)
		case tag.Is(suc.Adverb):
			m.add(set, tag, tag|suc.Positive)
		default:
			m.add(set, tag)
		}
	}
}

func (m *Model) addAdjective(set *tagSet, w *Word, tag suc.Tag) {
	if tag.Is(suc.Genitive) && !tag.Is(suc.Plural) {
		return
	}
	if tag.Is(suc.Adjective|suc.Positive) && lexicon.Any(w.Readings, suc.Adjective|suc.Positive|suc.Plural) &&
		lexicon.Any(w.Readings, suc.Adjective|suc.Positive|suc.Common|singular) {
		m.add(set, suc.Adjective|suc.Positive|uninflected, suc.Adverb|suc.Positive) // bra, extra
	} else {
		m.add(set, tag)
	}
	// SUC goes by the form: what looks like a participle is one, and the neuter is also the adverb.
	switch {
	case strings.HasSuffix(w.Form, "nde"):
		m.add(set, suc.Participle|suc.Present|uninflected, suc.Noun|suc.Neuter|singular, suc.Adverb)
	case tag.Is(suc.Adjective|suc.Positive) && w.looksLikeParticiple():
		m.add(set, tag-suc.Adjective-suc.Positive+suc.Participle+suc.Perfect)
	}
	if degree := tag & (suc.Comparative | suc.Superlative); degree != 0 && tag.Is(suc.Indefinite|suc.Nominative) {
		m.add(set, suc.Adverb|degree)
	} else if tag&suc.Gender == suc.Neuter && tag.Is(suc.Nominative) {
		m.add(set, suc.Adverb|suc.Positive)
	}
}

func (w *Word) looksLikeParticiple() bool {
	return len(w.Form) > 5 && (strings.HasSuffix(w.Form, "ad") || strings.HasSuffix(w.Form, "at") || strings.HasSuffix(w.Form, "ade"))
}

// addPronouns serves a pronoun that the lexicon has and the training text lacks.
func (m *Model) addPronouns(set *tagSet, w *Word) {
	const personal = suc.Pronoun | suc.Common | suc.Singular | suc.Definite
	for _, reading := range w.Readings {
		switch tag := reading.Tag(); {
		case tag == suc.Pronoun|suc.Nominative:
			m.add(set, personal|suc.Subject)
		case tag == suc.Pronoun|suc.Object:
			m.add(set, personal|suc.Object)
		case tag.Is(suc.Possessive):
			m.add(set, suc.Possessive|bothGenders|suc.Number|suc.Definite)
		}
	}
}
