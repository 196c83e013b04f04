package language

import (
	"strings"

	"svlint/checker/prose"
)

// presumedOf returns the languages that a document's blocks are taken to be in where they show none.
func presumedOf(blocks []prose.Block, readings []reading) set {
	if len(blocks) == 0 || blocks[0].Presumed == prose.PresumeSwedish {
		return swedish
	}
	var votes tally
	for _, r := range readings {
		if r.lead != 0 {
			votes.add(r.likeliest, 1)
		}
	}
	switch whole := votes.reading(); {
	case whole.lead < 0:
		return whole.likeliest | english
	case blocks[0].Presumed == prose.PresumeEnglish:
		return english
	}
	return swedish
}

// keepPlainSwedish leaves as Swedish only the blocks that plainly are, and those with no foreign one between them and such a one.
func keepPlainSwedish(blocks []prose.Block, readings []reading, verdicts []Verdict, presumed set) {
	near := make([]bool, len(blocks))
	follows := func(i int, before bool) bool {
		r := readings[i]
		isPlain := r.lead >= 0 && r.possible&english == 0 && r.score >= 2*wordWeight ||
			r.lead > 0 && strings.ContainsAny(blocks[i].Text, "åäöÅÄÖ")
		if presumed != english { // Among its neighbouring languages, one word proves little.
			isPlain = r.lead > decisive && r.score >= 2*wordWeight
		}
		before = isPlain || before && r.lead > -decisive
		near[i] = near[i] || before
		return before
	}
	var before, after bool
	for i := range blocks {
		before, after = follows(i, before), follows(len(blocks)-1-i, after)
	}
	for i := range blocks {
		if !near[i] && verdicts[i] == Swedish {
			verdicts[i] = Foreign
		}
	}
}
