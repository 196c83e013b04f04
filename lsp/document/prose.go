package document

import (
	"slices"
	"sort"

	"svlint/checker"
	"svlint/checker/finding"
	"svlint/checker/prose"
)

// BlockAt returns the block of Swedish prose that a span of the source touches, or nil.
func (d *Document) BlockAt(span finding.Span) *prose.Block {
	span.End = max(span.End, span.Start+1)
	// From the end, since a footnote comes after the block that it lies within.
	for i := range slices.Backward(d.result.Document.Blocks) {
		b := &d.result.Document.Blocks[i]
		whole := b.Source(finding.Span{End: len(b.Text)})
		if whole.Overlaps(span) && !slices.ContainsFunc(d.result.Skipped, func(s checker.Skipped) bool { return s.Span == whole }) {
			return b
		}
	}
	return nil
}

// offsetIn returns how much of a block's text comes before an offset in the source.
func offsetIn(b *prose.Block, source int) int {
	return sort.Search(len(b.Text), func(i int) bool { return b.Source(finding.Span{Start: i, End: i + 1}).End > source })
}
