package gender

import (
	"cmp"
	"slices"
	"strings"

	"svlint/models/lexicon"
	"svlint/models/suc"
)

// Lengths of last parts, in bytes.
const (
	shortestPart = 3
	// A shorter part than this is often there by chance: ra+ting, dutt+ande.
	longPart = 5
	// longestPart bounds the search.
	longestPart = 40
)

// A lastPart is a known noun that a longer word ends in.
type lastPart struct {
	noun   string
	gender lexicon.Gender
	// parts counts the compound's parts, or is lexicon.UnknownParts.
	parts int
	// homograph is set if the gender is Either because the part is two nouns:
	// en lag and ett lag. A compound is then one or the other.
	homograph bool
	// marked is set if a hyphen or the project's own list shows it to be the last part.
	marked bool
}

func (p lastPart) verdict(confidence float32, sure bool) Verdict {
	return Verdict{Gender: p.gender, Source: Compound, Confidence: confidence, Sure: sure, LastPart: p.noun}
}

func (p lastPart) afterKnownWords() bool { return p.parts < lexicon.UnknownParts }
func (p lastPart) long() bool            { return len(p.noun) >= longPart }

// mayBeChance reports whether the noun is as likely to be no compound at all: para+bol, to+rus.
func (p lastPart) mayBeChance(noun string) bool {
	return !p.long() && (!p.afterKnownWords() || len(noun)-len(p.noun) <= shortestPart)
}

// lastParts returns the nouns that the noun may be a compound of, longest
// first. Only those that divide it into the fewest known words count, so
// poliskår ends in kår and not in skår.
func (m *Model) lastParts(noun string, own map[string]lexicon.Gender) []lastPart {
	var parts []lastPart
	end := len(noun)
	if part, ok := m.ownLastPart(noun, own); ok {
		// It hides SALDO's word of the same spelling, and those that it ends in.
		parts, end = append(parts, part), len(noun)-len(part.noun)
	}
	splits := m.Lexicon.Splits(noun)
	for at := max(1, len(noun)-longestPart); at < end; at++ {
		var split lexicon.Split
		if i := slices.IndexFunc(splits, func(s lexicon.Split) bool { return s.At == at }); i >= 0 {
			split = splits[i]
		}
		use := m.use(noun[at:])
		gender := cmp.Or(use.Last, use.Alone, lexicon.GenderOf(split.Readings))
		if gender == 0 || !canEnd(noun, at) {
			continue
		}
		if first := strings.TrimSuffix(noun[:at], "s"); len(first) >= longPart && own[first]|m.use(first).Alone != 0 {
			split.Parts = 2 // a first part that SALDO lacks: mantrahus
		} else if split.Parts == 0 {
			split.Parts = m.countParts(noun[:at])
		}
		homograph := gender == lexicon.Either && use.Alone == 0 && !varies(split.Readings)
		parts = append(parts, lastPart{noun[at:], gender, split.Parts, homograph, noun[at-1] == '-'})
	}
	fewest := lexicon.UnknownParts
	for _, part := range parts {
		fewest = min(fewest, part.parts)
	}
	return slices.DeleteFunc(parts, func(p lastPart) bool { return p.parts > fewest })
}

// ownLastPart returns the longest of the project's nouns that can be the noun's last part.
func (m *Model) ownLastPart(noun string, own map[string]lexicon.Gender) (lastPart, bool) {
	for at := max(1, len(noun)-longestPart); len(own) > 0 && at < len(noun); at++ {
		if gender := own[noun[at:]]; gender != 0 && canEnd(noun, at) {
			part := lastPart{noun: noun[at:], gender: gender, parts: m.countParts(noun[:at]), marked: true}
			if part.afterKnownWords() || part.long() {
				return part, true
			}
		}
	}
	return lastPart{}, false
}

func canEnd(noun string, at int) bool {
	return noun[at-1] == '-' || at > 1 && len(noun)-at >= shortestPart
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

// disputed reports whether one of the parts could give another gender than this.
func disputed(parts []lastPart, gender lexicon.Gender) bool {
	return slices.ContainsFunc(parts, func(p lastPart) bool { return p.homograph || p.gender&^gender != 0 })
}

// isPlain reports whether the longest part leaves no doubt, so that the network need not be asked.
func isPlain(parts []lastPart) bool {
	first := parts[0]
	return !disputed(parts, first.gender) && (first.marked || first.afterKnownWords() && first.long())
}

// weigh lets the network choose among doubtful last parts.
func (m *Model) weigh(noun string, parts []lastPart) Verdict {
	guess := m.guess(noun)
	agreeing := slices.IndexFunc(parts, func(p lastPart) bool { return p.gender&guess.Gender != 0 })
	part := parts[max(agreeing, 0)]
	switch {
	case part.mayBeChance(noun) || agreeing < 0 && guess.Sure:
		guess.Sure = guess.Sure && agreeing >= 0
		return guess
	case agreeing < 0:
		return part.verdict(0.5, false)
	case part.homograph:
		part.gender = guess.Gender
		return part.verdict(guess.Confidence, false)
	case disputed(parts, part.gender):
		return part.verdict(guess.Confidence, guess.Sure)
	}
	return part.verdict(max(guess.Confidence, m.compoundConfidence()), true)
}

func (m *Model) compoundConfidence() float32 { return float32(m.CompoundPerMille) / 1000 }
