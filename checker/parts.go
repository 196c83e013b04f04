package checker

import (
	"iter"

	"svlint/checker/proofread"
	"svlint/checker/prose"
	"svlint/checker/token"
)

// A part is a block of Swedish prose, or some sentences of a very long one, and its findings.
type part struct {
	proofread.Block
	source *prose.Block
	// offset is where Text begins in the source's.
	offset int
}

// contextSize is more than any rule looks beyond its sentence, in bytes.
const contextSize = 4 << 10

// leastSize is what the shortest part counts as, since it and its findings take memory too.
const leastSize = 256

// rounds yields the parts of blocks, about size bytes at a time. Each round is valid until the next.
func rounds(blocks []*prose.Block, size int) iter.Seq[[]part] {
	return func(yield func([]part) bool) {
		round, filled := make([]part, 0, min(len(blocks), size/leastSize)), 0
		for _, b := range blocks {
			for start := 0; start < len(b.Text); {
				end := partEnd(b.Text, start)
				from, to := max(0, start-contextSize), min(len(b.Text), end+contextSize)
				round = append(round, part{proofread.Block{Text: b.Text[from:to], Kind: b.Kind, Before: start - from, After: to - end}, b, from})
				if filled, start = filled+max(end-start, leastSize), end; filled >= size {
					if !yield(round) {
						return
					}
					round, filled = round[:0], 0
				}
			}
		}
		yield(round)
	}
}

// partEnd returns where the first sentence begins that is a share or more from start, or else the end of the text.
func partEnd(text string, start int) int {
	if len(text)-start > 2*shareSize {
		for tokens := range token.SentencesFrom(text, start, new([]token.Token)) {
			if tokens[0].Start-start >= shareSize {
				return tokens[0].Start
			}
		}
	}
	return len(text)
}
