package gender

import (
	"slices"
	"strings"

	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/models/wordtable"
)

const (
	shortestPart = 3  // bytes
	longestPart  = 40 // it bounds the search
	// A last part shorter than this is often there by chance: ra+ting, dutt+ande.
	longPart = 5
)

// A LastPart is a noun that a longer one ends in.
type LastPart struct {
	at     int
	gender lexicon.Gender
	// parts counts the compound's parts, or is lexicon.UnknownParts.
	parts int
	// homograph is set if the gender is Either because the part is two nouns:
	// en lag and ett lag. A compound is then one or the other.
	homograph bool
	own       bool
}

func (p LastPart) verdict(noun string, confidence float32, sure bool) Verdict {
	return Verdict{Gender: p.gender, Source: Compound, Confidence: confidence, Sure: sure, LastPart: noun[p.at:]}
}

// LastParts returns the known nouns that the noun may be a compound of, longest
// first. Only those that divide it into the fewest known words count, so
// poliskår ends in kår and not in skår.
func (m *Model) LastParts(noun string, own map[string]lexicon.Gender) []LastPart {
	var parts []LastPart
	if part, ok := m.ownLastPart(noun, own); ok {
		parts = append(parts, part)
	}
	splits := m.Lexicon.Splits(noun)
	for at := max(1, len(noun)-longestPart); at < len(noun); at++ {
		if len(parts) > 0 && parts[0].own && at >= parts[0].at {
			break // the project's word hides itself and its own endings
		}
		if i := slices.IndexFunc(splits, func(s lexicon.Split) bool { return s.At == at }); i >= 0 {
			if gender, source := m.listed(noun[at:], splits[i].Readings); gender != 0 {
				homograph := gender == lexicon.Either && source == Saldo && !varies(splits[i].Readings)
				parts = append(parts, LastPart{at: at, gender: gender, parts: splits[i].Parts, homograph: homograph})
			}
		} else if gender := lexicon.Gender(m.Usage.Get(wordtable.KeyOf(noun[at:]))) & lexicon.Either; gender != 0 && canEnd(noun, at) {
			parts = append(parts, LastPart{at: at, gender: gender, parts: m.countParts(noun[:at])})
		}
	}
	fewest := lexicon.UnknownParts
	for _, part := range parts {
		fewest = min(fewest, part.parts)
	}
	return slices.DeleteFunc(parts, func(p LastPart) bool { return p.parts > fewest })
}

// ownLastPart returns the longest of the project's nouns that ends the noun
// after a beginning that is made of known words.
func (m *Model) ownLastPart(noun string, own map[string]lexicon.Gender) (LastPart, bool) {
	for at := max(1, len(noun)-longestPart); len(own) > 0 && at < len(noun); at++ {
		if gender := own[noun[at:]]; gender != 0 && canEnd(noun, at) {
			if parts := m.countParts(noun[:at]); parts < lexicon.UnknownParts || len(noun)-at >= longPart {
				return LastPart{at: at, gender: gender, parts: parts, own: true}, true
			}
		}
	}
	return LastPart{}, false
}

func canEnd(noun string, at int) bool {
	return noun[at-1] == '-' || at > 1 && len(noun)-at >= shortestPart && !strings.Contains(noun[at:], "-")
}

// countParts counts the parts of a compound whose last part the lexicon lacks,
// by putting one that it has in its place.
func (m *Model) countParts(beginning string) int {
	for _, split := range m.Lexicon.Splits(beginning + "hus") {
		if split.At == len(beginning) {
			return split.Parts
		}
	}
	return lexicon.UnknownParts
}

// varies reports whether one and the same noun takes both genders.
func varies(readings []lexicon.Reading) bool {
	return lexicon.Any(readings, suc.Noun|suc.Common|suc.Neuter|suc.Singular|suc.Indefinite|suc.Nominative)
}

// isPlain reports whether the last parts leave no doubt, so that the network need not be asked.
func isPlain(noun string, parts []LastPart) bool {
	first := parts[0]
	if slices.ContainsFunc(parts, func(p LastPart) bool { return p.homograph || p.gender != first.gender }) {
		return false
	}
	return first.own || noun[first.at-1] == '-' || first.parts < lexicon.UnknownParts && len(noun)-first.at >= longPart
}

// weigh lets the network choose among doubtful last parts. The answer is sure
// only if the two agree and no other last part says otherwise.
func (m *Model) weigh(noun string, parts []LastPart) Verdict {
	guess := m.guess(noun)
	agreeing := slices.IndexFunc(parts, func(p LastPart) bool { return p.gender&guess.Gender != 0 })
	part := parts[max(agreeing, 0)]
	divides := part.parts < lexicon.UnknownParts || len(noun)-part.at >= longPart
	switch {
	case !divides || agreeing < 0 && guess.Sure:
		guess.Sure = guess.Sure && agreeing >= 0
		return guess
	case agreeing < 0:
		return part.verdict(noun, 0.5, false)
	case part.homograph:
		part.gender = guess.Gender
		return part.verdict(noun, guess.Confidence, false)
	case slices.ContainsFunc(parts, func(p LastPart) bool { return p.homograph || p.gender&^part.gender != 0 }):
		return part.verdict(noun, guess.Confidence, guess.Sure)
	}
	return part.verdict(noun, max(guess.Confidence, float32(m.CompoundPerMille)/1000), true)
}
