// Package language tells which blocks of a document are Swedish.
package language

import (
	"strings"
	"unicode"

	"svlint/checker/prose"
)

// A Verdict says whether a block is checked, or why it is not.
type Verdict uint8

// The verdicts.
const (
	Swedish  Verdict = iota
	Declared         // the markup declares another language
	Foreign          // the text reads as another language
)

// Judge returns a verdict for each block of a document. A block that does not show its own language,
// as many a heading does not, is Swedish unless it could be in the foreign language around it.
func Judge(blocks []prose.Block) []Verdict {
	verdicts, readings := make([]Verdict, len(blocks)), make([]reading, len(blocks))
	for i := range blocks {
		switch block := &blocks[i]; {
		case block.Language == "":
			readings[i] = read(block.Text, 0)
		case IsSwedish(block.Language):
			// A head start and no more, because translations hold untranslated paragraphs.
			readings[i] = read(block.Text, wordWeight)
		case block.FileWide:
			verdicts[i], readings[i] = Declared, read(block.Text, 0)
		default:
			verdicts[i] = Declared
		}
	}
	overruled := contradicted(blocks, readings)
	for i := range blocks {
		switch {
		case verdicts[i] != Declared || !blocks[i].FileWide:
		case overruled:
			verdicts[i] = Swedish
		default:
			readings[i] = reading{}
		}
	}
	around := surroundings(readings)
	for i, r := range readings {
		if r.lead <= -decisive || around[i]&swedish == 0 && around[i]&r.possible != 0 {
			verdicts[i] = Foreign
		}
	}
	if presumed := presumedOf(blocks, readings); presumed != swedish {
		keepPlainSwedish(blocks, readings, verdicts, presumed)
	}
	return verdicts
}

// contradicted reports whether the text under a file-wide declaration plainly is Swedish, and for the most part.
func contradicted(blocks []prose.Block, readings []reading) bool {
	var lead, inSwedish, inOthers int
	for i, r := range readings {
		switch {
		case !blocks[i].FileWide:
		case r.lead > 0:
			lead, inSwedish = lead+r.lead, inSwedish+len(blocks[i].Text)
		case r.lead < 0:
			inOthers += len(blocks[i].Text)
		}
	}
	return lead >= 2*decisive && inSwedish > inOthers
}

// HoldsSwedish reports whether a line of a text, which may be code or markup, reads as Swedish prose.
func HoldsSwedish(text string) bool {
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if r := read(line, 0); r.lead >= 0 && r.score >= 2*wordWeight && isMostlyWords(line) {
			return true
		}
	}
	return false
}

// isMostlyWords tells a sentence from a line of code, such as "for i in alla_filer:".
func isMostlyWords(line string) bool {
	var words, others int
	for field := range strings.FieldsFuncSeq(line, func(r rune) bool { return unicode.IsSpace(r) || r == '<' || r == '>' }) {
		if word := strings.Trim(field, `.,:!?*_"”`); len(word) > 1 && strings.TrimFunc(word, unicode.IsLetter) == "" {
			words++
		} else {
			others++
		}
	}
	return words >= 3 && words > others
}

// decisive is the lead that settles a block's language whatever stands around it: one telling word.
const decisive = wordWeight

// surroundings returns, for each block, the languages of the nearest settled blocks on either side.
func surroundings(readings []reading) []set {
	around := make([]set, len(readings))
	var before, after set
	for i := range readings {
		j := len(readings) - 1 - i
		before, after = readings[i].settledOr(before), readings[j].settledOr(after)
		around[i] |= before
		around[j] |= after
	}
	return around
}

// settledOr asks more of a foreign block than of a Swedish one, since its neighbours may go unchecked for it.
func (r reading) settledOr(fallback set) set {
	if -2*decisive < r.lead && r.lead < decisive {
		return fallback
	}
	return r.likeliest
}
