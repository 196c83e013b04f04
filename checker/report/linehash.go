package report

import (
	"fmt"
	"strings"
	"unicode/utf16"
)

// A lineHash is what GitHub knows an alert's line by. It must be the one that GitHub's upload action
// computes, or that action warns about every result, and alerts depend on how they were uploaded.
type lineHash struct {
	sum uint64
	// occurrence counts the lines with this sum, from 1.
	occurrence int
}

func (h lineHash) String() string { return fmt.Sprintf("%x:%d", h.sum, h.occurrence) }

// lineHashes returns a polynomial hash for each line, of the 100 UTF-16 units that follow its start, blanks aside.
func lineHashes(text string) []lineHash {
	const reach, base, endOfFile = 100, 37, 0xffff
	units, starts := make([]uint16, 0, len(text)+reach), []int{0}
	for _, r := range strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text) {
		if r != ' ' && r != '\t' {
			units = utf16.AppendRune(units, r)
		}
		if r == '\n' {
			starts = append(starts, len(units))
		}
	}
	units = append(append(units, endOfFile), make([]uint16, reach-1)...)
	hashes, seen := make([]lineHash, len(starts)), map[uint64]int{}
	for i, start := range starts {
		var sum uint64
		for _, unit := range units[start : start+reach] {
			sum = sum*base + uint64(unit)
		}
		seen[sum]++
		hashes[i] = lineHash{sum, seen[sum]}
	}
	return hashes
}
