package nn

import (
	"cmp"
	"slices"
)

// A Layout makes the positions of some sequences the rows of one matrix,
// without padding: first step 0 of every sequence, then step 1 of those that
// have one, and so on. The longest comes first, so a sequence keeps its place in every step.
type Layout []Step

// A Step is the rows that hold one position of the sequences.
type Step struct{ First, Count int }

// LongestFirst returns the indices of sequences with these lengths, in the order of their places. It reuses the buffer.
func LongestFirst(buffer, lengths []int) []int {
	order := buffer[:0]
	for i := range lengths {
		order = append(order, i)
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Or(lengths[j]-lengths[i], i-j) })
	return order
}

// Arrange lays out the sequences that order names, which are sorted by LongestFirst.
func (l *Layout) Arrange(order, lengths []int) {
	*l = (*l)[:0]
	first, count := 0, len(order)
	for t := range lengths[order[0]] {
		for lengths[order[count-1]] <= t {
			count--
		}
		*l, first = append(*l, Step{first, count}), first+count
	}
}

// Rows is the sum of the sequences' lengths.
func (l Layout) Rows() int {
	if len(l) == 0 {
		return 0
	}
	return l[len(l)-1].First + l[len(l)-1].Count
}
