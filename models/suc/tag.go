// Package suc is the tag set of the Stockholm-Umeå Corpus, and the CoNLL-U files that carry it.
package suc

import (
	"fmt"
	"slices"
	"strings"
)

// A Tag is a word class joined with a set of features, such as Noun|Neuter|Singular.
// A word that fits two values of a category has both.
type Tag uint32

// The word classes. They are numbers, not bits: test them with Is.
const (
	Adverb Tag = iota + 1
	Determiner
	WhAdverb
	WhDeterminer
	WhPronoun
	WhPossessive
	InfinitiveMarker
	Interjection
	Adjective
	Conjunction
	MajorDelimiter
	MinorDelimiter
	Noun
	PairedDelimiter
	Participle
	Particle
	Name
	Pronoun
	Preposition
	Possessive
	Cardinal
	Ordinal
	Subjunction
	Foreign
	Verb

	classBits = 5
	classMask = 1<<classBits - 1
)

// The features, in the order in which a tag is written.
const (
	Subjunctive Tag = 1 << (iota + classBits)
	Present
	Past
	Infinitive
	Supine
	Imperative
	Perfect
	Positive
	Comparative
	Superlative
	Common
	Neuter
	Masculine
	Singular
	Plural
	Indefinite
	Definite
	Subject
	Object
	Nominative
	Genitive
	Compounding
	Active
	Passive
	Abbreviation
)

// The categories that the features belong to.
const (
	VerbForm     = Present | Past | Infinitive | Supine | Imperative | Perfect
	Degree       = Positive | Comparative | Superlative
	Gender       = Common | Neuter | Masculine
	Number       = Singular | Plural
	Definiteness = Indefinite | Definite
	Case         = Subject | Object | Nominative | Genitive | Compounding
	Voice        = Active | Passive
)

var (
	classNames = [...]string{"", "AB", "DT", "HA", "HD", "HP", "HS", "IE", "IN", "JJ", "KN", "MAD", "MID", "NN",
		"PAD", "PC", "PL", "PM", "PN", "PP", "PS", "RG", "RO", "SN", "UO", "VB", classMask: ""}
	featureNames = [...]string{"KON", "PRS", "PRT", "INF", "SUP", "IMP", "PRF", "POS", "KOM", "SUV", "UTR", "NEU",
		"MAS", "SIN", "PLU", "IND", "DEF", "SUB", "OBJ", "NOM", "GEN", "SMS", "AKT", "SFO", "AN"}
	categories = [...]Tag{Subjunctive, VerbForm, Degree, Gender, Number, Definiteness, Case, Voice, Abbreviation}
)

// Class returns the tag without its features.
func (t Tag) Class() Tag { return t & classMask }

// Is reports whether the tag has the class, if one is given, and all the features of the pattern.
func (t Tag) Is(pattern Tag) bool {
	if pattern.Class() == 0 {
		return t&pattern == pattern
	}
	return t&(pattern|classMask) == pattern
}

// IsAny reports whether the tag fits one of the patterns.
func (t Tag) IsAny(patterns ...Tag) bool {
	for _, pattern := range patterns {
		if t.Is(pattern) {
			return true
		}
	}
	return false
}

// Finite reports whether the tag is that of a verb that can head a clause.
func (t Tag) Finite() bool { return t.Class() == Verb && t&(Present|Past|Imperative) != 0 }

// String writes the tag as Talbanken does: NN|UTR|SIN|IND|NOM.
func (t Tag) String() string { return string(t.Append(nil)) }

// Append appends the tag's String to dst.
func (t Tag) Append(dst []byte) []byte {
	dst = append(dst, classNames[t.Class()]...)
	dashed := t.dashedCategories()
	feature := 0
	for _, category := range categories {
		separator := byte('|')
		for ; feature < len(featureNames) && category&(1<<(feature+classBits)) != 0; feature++ {
			if t&(1<<(feature+classBits)) != 0 {
				dst = append(append(dst, separator), featureNames[feature]...)
				separator = '/'
			}
		}
		if separator == '|' && dashed&category != 0 {
			dst = append(dst, "|-"...)
		}
	}
	return dst
}

// dashedCategories are those that SUC writes as a dash when they have no value.
func (t Tag) dashedCategories() Tag {
	switch {
	case t.Is(Abbreviation):
		return 0
	case t.IsAny(Noun, Adjective|Compounding):
		return Gender | Number | Definiteness | Case
	case t.IsAny(WhPronoun, WhDeterminer):
		return Gender | Number | Definiteness
	}
	return 0
}

// Parse reads a tag in Talbanken's spelling (PN|UTR/NEU|PLU) or Språkbanken's (PN.UTR+NEU.PLU).
func Parse(text string) (Tag, error) {
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("|/.+ ", r) })
	if len(parts) == 0 || !slices.Contains(classNames[:], parts[0]) {
		return 0, fmt.Errorf("%q is not a SUC tag", text)
	}
	tag := Tag(slices.Index(classNames[:], parts[0]))
	for _, part := range parts[1:] {
		if feature := slices.Index(featureNames[:], part); feature >= 0 {
			tag |= 1 << (feature + classBits)
		} else if part != "-" {
			return 0, fmt.Errorf("%q is not a SUC tag: it has the unknown feature %q", text, part)
		}
	}
	return tag, nil
}
