package lexicon

import (
	"slices"
	"strings"
	"unicode/utf8"

	"svlint/models/suc"
)

const (
	longestCompound = 80 // bytes; it bounds the search
	shortestPart    = 3  // bytes: bil, år
	// UnknownParts is the Parts of a split whose beginning is not made of known words.
	UnknownParts = 99
)

// A Split is one way to read a form as a compound.
type Split struct {
	// At is where the last part starts.
	At int
	// Parts counts the last part too.
	Parts int
	// Readings are those of the last part.
	Readings []Reading
}

// Splits returns the ways in which the form ends in a known noun, adjective
// or verb: fewest parts first, then longest last part. Anything may stand
// before a hyphen.
func (l *Lexicon) Splits(form string) []Split {
	start := strings.LastIndexByte(strings.TrimRight(form, "-"), '-') + 1
	if len(form)-start > longestCompound {
		return nil
	}
	analysis := compoundSearch{Lexicon: l, form: form[start:]}
	var splits []Split
	for at := range len(form) - start {
		afterHyphen := at == 0 && start > 0
		if !afterHyphen && (at < 2 || len(form)-start-at < shortestPart || !utf8.RuneStart(form[start+at])) {
			continue
		}
		if readings := l.Readings(form[start+at:]); slices.ContainsFunc(readings, EndsCompound) {
			parts := min(analysis.firstParts(at)+1+min(start, 1), UnknownParts)
			splits = append(splits, Split{start + at, parts, readings})
		}
	}
	slices.SortStableFunc(splits, func(a, b Split) int { return a.Parts - b.Parts })
	return splits
}

// EndsCompound reports whether the reading is one that a compound's last part can have.
func EndsCompound(r Reading) bool {
	tag := r.Tag()
	return tag&(suc.Compounding|suc.Abbreviation) == 0 && tag.IsAny(suc.Noun, suc.Adjective, suc.Participle, suc.Verb)
}

type compoundSearch struct {
	*Lexicon
	form  string
	parts [longestCompound]uint8 // what firstParts has returned
}

// firstParts counts the fewest compounding forms that make up form[:end].
func (s *compoundSearch) firstParts(end int) int {
	if end == 0 || s.parts[end] != 0 {
		return int(s.parts[end])
	}
	fewest := UnknownParts
	for start := 0; (start == 0 || start+shortestPart <= end) && fewest > 2; start++ {
		if start != 1 && s.joins(start, end) {
			fewest = min(fewest, s.firstParts(start)+1)
		}
	}
	s.parts[end] = uint8(fewest)
	return fewest
}

func (s *compoundSearch) joins(start, end int) bool {
	readings := s.Readings(s.form[start:end])
	// A noun that is itself the end of a compound often takes a linking s: två + faktors + kod.
	if Any(readings, suc.Compounding) || start > 0 && Any(readings, suc.Noun|suc.Singular|suc.Indefinite|suc.Genitive) {
		return true
	}
	// Three like consonants are written as two: till + lägga.
	return s.form[end-1] == s.form[end] && Any(s.Readings(s.form[start:end+1]), suc.Compounding)
}
