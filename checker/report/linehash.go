package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"svlint/checker/source"
)

// A lineHash is what GitHub knows an alert's line by. It must be the one that GitHub's upload action
// computes, or that action warns about every result, and alerts depend on how they were uploaded.
type lineHash struct {
	sum uint64
	// occurrence counts the lines with this sum, from 1.
	occurrence int
}

func (h lineHash) String() string { return fmt.Sprintf("%x:%d", h.sum, h.occurrence) }

// lineHashes returns a hash for each line.
func lineHashes(text string, lines *source.Mapper) []lineHash {
	hashes, order := make([]lineHash, lines.Lines()), make([]int32, lines.Lines())
	for i := range hashes {
		start, _ := lines.Line(i)
		hashes[i], order[i] = lineHash{sumOf(text[start:]), 1}, int32(i)
	}
	// Sorting finds the equal sums in a fraction of the memory that a map would take.
	slices.SortFunc(order, func(a, b int32) int { return cmp.Or(cmp.Compare(hashes[a].sum, hashes[b].sum), int(a-b)) })
	for i := 1; i < len(order); i++ {
		if before, this := hashes[order[i-1]], &hashes[order[i]]; this.sum == before.sum {
			this.occurrence = before.occurrence + 1
		}
	}
	return hashes
}

// sumOf returns a polynomial hash of a text's first 100 UTF-16 units, blanks aside and with every line end as LF.
func sumOf(text string) (sum uint64) {
	const reach, base, endOfFile = 100, 37, 0xffff
	units := make([]uint16, 0, reach+1)
	for i, r := range text {
		if len(units) >= reach {
			break
		}
		switch {
		case r == ' ' || r == '\t' || r == '\r' && strings.HasPrefix(text[i+1:], "\n"):
		case r == '\r':
			units = append(units, '\n')
		case r < utf8.RuneSelf:
			units = append(units, uint16(r))
		default:
			units = utf16.AppendRune(units, r)
		}
	}
	if len(units) < reach {
		units = append(units, endOfFile)
	}
	for _, unit := range units[:reach] {
		sum = sum*base + uint64(unit)
	}
	return sum
}
