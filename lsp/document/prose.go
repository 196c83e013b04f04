package document

import (
	"slices"
	"sort"
	"strings"

	"svlint/checker"
	"svlint/checker/finding"
	"svlint/checker/prose"
	"svlint/checker/token"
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

// A Sentence is one in a block, and a place in it.
type Sentence struct {
	Block *prose.Block
	// Words have their offsets in the block's text.
	Words []token.Token
	// At is the word at the place, or else the last before it.
	At int
}

// sentenceReach is more bytes than a sentence has, so that a very long block need not be read from its start.
const sentenceReach = 4 << 10

// SentenceAt returns the Swedish sentence around the byte at an offset in the source, or nil.
func (d *Document) SentenceAt(offset int) *Sentence {
	block := d.BlockAt(finding.Span{Start: offset, End: offset + 1})
	if block == nil {
		return nil
	}
	at := offsetIn(block, offset)
	from := strings.LastIndexByte(block.Text[:max(0, at-sentenceReach)], ' ') + 1
	for words := range token.SentencesFrom(block.Text, from, new([]token.Token)) {
		if words[len(words)-1].End > at {
			after := sort.Search(len(words), func(i int) bool { return words[i].Start > at })
			return &Sentence{block, words, max(0, after-1)}
		}
	}
	return nil
}

// Text is the sentence without markup.
func (s *Sentence) Text() string { return s.Block.Text[s.Words[0].Start:s.Words[len(s.Words)-1].End] }

// Source returns the source span of a span of Text.
func (s *Sentence) Source(span finding.Span) finding.Span {
	return s.Block.Source(finding.Span{Start: s.Words[0].Start + span.Start, End: s.Words[0].Start + span.End})
}

// offsetIn returns how much of a block's text comes before an offset in the source.
func offsetIn(b *prose.Block, source int) int {
	return sort.Search(len(b.Text), func(i int) bool { return b.Source(finding.Span{Start: i, End: i + 1}).End > source })
}
