package gender

import (
	"slices"
	"strings"
	"unicode/utf8"

	"svlint/models/lexicon"
)

// Window is how many symbols the network reads. It reads backwards, since a
// noun's end says most, and its yes means neuter.
const Window = 11

// The symbols: these, and then a to z.
const (
	wordStart = iota
	otherSign
	digit
	hyphen
	letterÅ
	letterÄ
	letterÖ
	letterÉ
	letterA

	// Symbols is how many there are.
	Symbols = letterA + 26
)

// Encode appends the symbols of a noun to an empty slice.
func Encode(symbols []uint8, noun string) []uint8 {
	for len(symbols) < Window {
		if noun == "" {
			return append(symbols, wordStart)
		}
		r, size := utf8.DecodeLastRuneInString(noun)
		symbols, noun = append(symbols, Symbol(r)), noun[:len(noun)-size]
	}
	return symbols
}

// Symbol returns the symbol of a letter. It is never zero.
func Symbol(r rune) uint8 {
	switch {
	case 'a' <= r && r <= 'z':
		return letterA + uint8(r-'a')
	case '0' <= r && r <= '9':
		return digit
	}
	switch r {
	case '-':
		return hyphen
	case 'å':
		return letterÅ
	case 'ä':
		return letterÄ
	case 'ö':
		return letterÖ
	case 'é':
		return letterÉ
	}
	return otherSign
}

// guess asks the network.
func (m *Model) guess(noun string) Verdict {
	gender, logOdds := m.Lean(noun)
	sure := logOdds >= m.SureLogOdds || logOdds >= m.SuffixLogOdds && HasCommonSuffix(noun)
	return Verdict{Gender: gender, Source: Letters, Confidence: m.Network.Probability(logOdds), Sure: sure && looksSwedish(noun)}
}

// HasCommonSuffix reports whether the noun ends in one of the suffixes that all
// but give its gender away.
func HasCommonSuffix(noun string) bool {
	return slices.ContainsFunc([]string{"ing", "tion", "het", "ist", "eri"}, func(suffix string) bool {
		return strings.HasSuffix(noun, suffix)
	})
}

// Lean returns the gender that the network prefers, and its log odds.
func (m *Model) Lean(noun string) (lexicon.Gender, int32) {
	logOdds := m.Network.LogOdds(Encode(make([]uint8, 0, Window), noun))
	if logOdds > 0 {
		return lexicon.Neuter, logOdds
	}
	return lexicon.Common, -logOdds
}

// looksSwedish reports whether a word is like those that the network was
// calibrated on. It is no judge of abbreviations, identifiers and middleware.
func looksSwedish(noun string) bool {
	const shortestWord = 5
	last := noun[strings.LastIndexByte(noun, '-')+1:]
	return utf8.RuneCountInString(last) >= shortestWord && strings.Trim(last, "abcdefghijklmnoprstuvxyåäöé") == ""
}
