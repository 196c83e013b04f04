package language

import (
	"iter"
	"slices"
	"strings"

	"svlint/checker/prose"
)

// presumedOf returns the languages that a document's blocks are taken to be in where they show none.
func presumedOf(blocks []prose.Block, weighed []evidence) set {
	if len(blocks) == 0 || blocks[0].Presumed == prose.PresumeSwedish {
		return swedish
	}
	var votes tally
	for _, e := range weighed {
		if e.lead != 0 {
			votes.add(e.likeliest, 1)
		}
	}
	switch whole := votes.evidence(); {
	case whole.lead < 0:
		return whole.likeliest | english
	case blocks[0].Presumed == prose.PresumeEnglish:
		return english
	}
	return swedish
}

// keepPlainSwedish leaves as Swedish only the blocks that plainly are, and those with no foreign one between them and such a one.
func keepPlainSwedish(blocks []prose.Block, weighed []evidence, verdicts []Verdict, presumed set) {
	near := make([]bool, len(blocks))
	spread := func(order iter.Seq2[int, evidence]) {
		inSwedish := false
		for i, e := range order {
			inSwedish = e.isPlainlySwedish(blocks[i].Text, presumed) || inSwedish && e.lead > -decisive
			near[i] = near[i] || inSwedish
		}
	}
	spread(slices.All(weighed))
	spread(slices.Backward(weighed))
	for i := range blocks {
		if !near[i] && verdicts[i] == Swedish {
			verdicts[i] = Foreign
		}
	}
}

func (e evidence) isPlainlySwedish(text string, presumed set) bool {
	hasTwoWords := e.score >= 2*wordWeight
	if presumed != english { // Among its neighbouring languages, one word proves little.
		return hasTwoWords && e.lead > decisive
	}
	return hasTwoWords && e.lead >= 0 && e.possible&english == 0 || e.lead > 0 && strings.ContainsAny(text, "åäöÅÄÖ")
}
