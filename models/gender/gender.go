// Package gender tells whether a noun takes en or ett, from the best source
// that knows it: the project's own list, usage and SALDO, the last part of a
// compound, and for everything else the noun's letters.
package gender

import (
	"svlint/models/lexicon"
	"svlint/models/nn"
	"svlint/models/suc"
	"svlint/models/wordtable"
)

// A Source is how a noun's gender is known.
type Source uint8

// The sources, best first.
const (
	Project  Source = iota + 1 // the project's own list
	Saldo                      // the lexicon
	Usage                      // en X and ett X in running text
	Compound                   // the gender of its last part
	Letters                    // the LSTM's guess
)

// String returns the name that users see.
func (s Source) String() string {
	return [...]string{"", "project", "saldo", "usage", "compound", "lstm"}[s]
}

// A Verdict is what is known of a noun's gender.
type Verdict struct {
	Gender lexicon.Gender
	Source Source
	// Confidence estimates the probability that Gender is right.
	Confidence float32
	// Sure is whether the verdict is good enough to report an error on.
	Sure bool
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
		return Verdict{Gender: gender, Source: Project, Confidence: 1, Sure: true}
	}
	listed := Verdict{Gender: m.use(noun).Alone, Source: Usage, Confidence: 1, Sure: true}
	if listed.Gender == 0 {
		readings := m.Lexicon.Readings(noun)
		if listed.Gender, listed.Source = lexicon.GenderOf(readings), Saldo; listed.Gender == 0 {
			// Unsure, as a new noun may look like a form of an old one: en poster.
			listed.Gender, listed.Sure = inflected(readings), false
		}
	}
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
		return parts[0].verdict(m.compoundConfidence(), true)
	default:
		return m.weigh(noun, parts)
	}
}

func inflected(readings []lexicon.Reading) (gender lexicon.Gender) {
	for _, r := range readings {
		if r.Tag().Is(suc.Noun) && !r.Tag().Is(suc.Compounding) {
			gender |= r.Gender()
		}
	}
	return gender
}
