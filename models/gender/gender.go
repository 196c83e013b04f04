// Package gender tells whether a noun takes en or ett, from the best source
// that knows it: the project's own list, usage and the lexicon, the last part of a
// compound, and for everything else the noun's letters.
package gender

import (
	"cmp"

	"svlint/models/lexicon"
	"svlint/models/nn"
	"svlint/models/suc"
	"svlint/models/wordtable"
)

// A Source is how a noun's gender is known.
type Source uint8

// The sources.
const (
	Project  Source = iota + 1 // the project's own list
	Saldo                      // SALDO's morphology
	Usage                      // en X and ett X in running text
	Compound                   // the gender of its last part
	Letters                    // the LSTM's guess
	WordList                   // another dictionary than SALDO, or svlint's own list
)

// String returns the name that users see.
func (s Source) String() string {
	return [...]string{"", "project", "saldo", "usage", "compound", "lstm", "wordlist"}[s]
}

// A Verdict is what is known of a noun's gender.
type Verdict struct {
	Gender lexicon.Gender
	Source Source
	// Confidence estimates the probability that Gender is right.
	Confidence float32
	// Sure is whether the verdict is good enough to report an error on.
	Sure bool
	// Certain is whether it is good enough to change a text on, unasked: the noun, or the
	// plain last part of it, is listed with one gender, and usage agrees.
	Certain bool
	// PluralOnly is set for a noun such as pengar, which takes neither article, whatever Gender says.
	PluralOnly bool
	// LastPart is the noun that a compound has its gender from.
	LastPart string
}

// A Model is safe for concurrent use. Its methods take nouns in their base
// form, as lexicon.Normalize returns them.
type Model struct {
	Lexicon *lexicon.Lexicon
	// Network has learnt from all nouns. HeldOut has learnt from the training
	// part alone; it answers no user, and is kept so that it can be measured.
	Network, HeldOut *nn.LSTM
	Calibration
	usage wordtable.Table
}

// Calibration is what was measured on nouns that the model was not told of.
type Calibration struct {
	// SureLogOdds is the least that the network's guess needs to be sure. Less,
	// SuffixLogOdds, will do for a noun that has a common suffix.
	SureLogOdds, SuffixLogOdds int32
	// CompoundPerMille is how often the last part of a plain compound is right.
	CompoundPerMille int32
}

// Of returns the gender of a noun. Own holds the project's nouns, and may be nil.
func (m *Model) Of(noun string, own map[string]lexicon.Gender) Verdict {
	if gender := own[noun]; gender != 0 {
		return Verdict{Gender: gender, Source: Project, Confidence: 1, Sure: true, Certain: gender != lexicon.Either}
	}
	listed := m.listed(noun)
	if listed.Gender == 0 {
		return m.Infer(noun, own)
	}
	// A project that writes ett policy may write ett miljöpolicy, whatever SALDO says.
	if part, ok := m.ownLastPart(noun, own); ok && part.gender&^listed.Gender != 0 {
		part.gender |= listed.Gender
		return part.verdict(1, true)
	}
	return listed
}

// Infer is Of for a noun that no list has.
func (m *Model) Infer(noun string, own map[string]lexicon.Gender) Verdict {
	switch parts := m.lastParts(noun, own); {
	case len(parts) == 0:
		return m.guess(noun)
	case isPlain(parts):
		verdict := parts[0].verdict(m.compoundConfidence(), true)
		verdict.Certain = own[verdict.LastPart] == verdict.Gender || m.listed(verdict.LastPart).Certain
		verdict.Certain = verdict.Certain && verdict.Gender != lexicon.Either
		return verdict
	default:
		return m.weigh(noun, parts)
	}
}

// listed returns what usage and the lexicon say of the noun, if anything.
func (m *Model) listed(noun string) Verdict {
	if gender := m.use(noun).Alone; gender != 0 {
		return Verdict{Gender: gender, Source: Usage, Confidence: 1, Sure: true}
	}
	readings := m.Lexicon.Readings(noun)
	words := m.Lexicon.Homographs(readings, lexicon.BaseForm)
	if len(words) == 0 {
		return m.inflected(noun, readings)
	}
	v := Verdict{Gender: lexicon.GenderOf(readings), Source: sourceOf(words[0]), Confidence: 1, Sure: true}
	if v.Source == 0 {
		return Verdict{}
	}
	v.Certain = v.Gender != lexicon.Either && v.Source != Usage && !words[0].Is(lexicon.Unsettled)
	for _, r := range readings {
		if r.Tag().Is(lexicon.BaseForm) && r.Gender()&^words[0].Gender() != 0 && sourceOf(r) != Saldo {
			v.Source = cmp.Or(sourceOf(r), Usage) // the second gender is not SALDO's
		}
	}
	return v
}

// inflected is unsure, as a new noun may look like a form of an old one: en poster.
func (m *Model) inflected(noun string, readings []lexicon.Reading) Verdict {
	words := m.Lexicon.Homographs(readings, suc.Noun)
	if len(words) == 0 {
		return Verdict{}
	}
	v := Verdict{Source: cmp.Or(sourceOf(words[0]), Usage), Confidence: 1}
	for _, r := range readings {
		if r.Tag().Is(suc.Noun) && !r.Tag().Is(suc.Compounding) {
			if m.Lexicon.PluralOnly(noun, r) {
				v.PluralOnly = true
			} else {
				v.Gender |= r.Gender()
			}
		}
	}
	v.Gender = cmp.Or(v.Gender, words[0].Gender())
	return v
}

// sourceOf is zero for a noun that has its gender by analogy, which this model does better.
func sourceOf(r lexicon.Reading) Source {
	switch r.Source() {
	case lexicon.Saldo:
		return Saldo
	case lexicon.WordList:
		return WordList
	case lexicon.Usage:
		return Usage
	}
	return 0
}
