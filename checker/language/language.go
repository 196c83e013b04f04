// Package language tells which blocks of a document are Swedish.
package language

import "svlint/checker/markup"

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
func Judge(blocks []markup.Block) []Verdict {
	verdicts, readings := make([]Verdict, len(blocks)), make([]reading, len(blocks))
	for i := range blocks {
		switch block := &blocks[i]; {
		case block.Language == "":
			readings[i] = read(block.Text, 0)
		case markup.IsSwedish(block.Language):
			// A head start and no more, because translations hold untranslated paragraphs.
			readings[i] = read(block.Text, wordWeight)
		default:
			verdicts[i] = Declared
		}
	}
	around := surroundings(readings)
	for i, r := range readings {
		if r.lead <= -decisive || around[i]&swedish == 0 && around[i]&r.possible != 0 {
			verdicts[i] = Foreign
		}
	}
	return verdicts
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
