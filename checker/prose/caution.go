package prose

import (
	"slices"
	"sort"
	"strings"

	"svlint/checker/finding"
)

// cautions are the source spans of a document in which no fix is safe. Once it is finished they are in order and apart.
type cautions struct {
	// stretches come from Caution, and mentions from Italic.
	stretches, mentions []span
}

// Caution marks a stretch of the source whose prose needs review: a quotation, a link's target, or what may be data.
func (b *Builder) Caution(start, end int) {
	b.Count()
	b.cautions.stretches = append(b.cautions.stretches, span{Start: start, End: end})
}

// longestMention is the most words that italics are taken to speak about, and not only to stress.
const longestMention = 4

// Italic marks a stretch of the source that is set in italics, as words are that a text speaks about.
func (b *Builder) Italic(start, end int) {
	const longestWord = 40 // bytes
	if end-start > longestWord*longestMention {
		return
	}
	words := 0
	for range strings.FieldsSeq(b.Src[start:end]) {
		words++
		if words > longestMention {
			return
		}
	}
	b.Count()
	b.cautions.mentions = append(b.cautions.mentions, span{Start: start, End: end})
}

// NeedsReview reports whether a fix of a span of the text may be offered but is never safe:
// the words may be quoted, mentioned, data, or what a link points at.
func (b *Block) NeedsReview(s finding.Span) bool {
	if b.cautious || b.Kind == Heading || b.Kind == Term || b.Kind == Data {
		return true
	}
	if b.cautions == nil {
		return false
	}
	// An insertion concerns the letters on both sides.
	if s.Start == s.End {
		s = span{Start: max(s.Start-1, 0), End: min(s.End+1, len(b.Text))}
	}
	const reach = 100 // bytes, so that a text without spaces is not searched for each finding
	from := max(0, s.Start-reach)
	near := withGoverningWords(b.Text[from:min(len(b.Text), s.Start+reach)], s.Start-from)
	near = span{Start: from + near.Start, End: max(s.End, from+near.End)}
	return anyOverlaps(b.cautions.stretches, b.Source(s)) || anyOverlaps(b.cautions.mentions, b.Source(near))
}

// withGoverningWords widens an offset to where a mention would explain it. A mentioned word governs nothing
// after it ("ordet *ska* betyder"), and is neuter whatever it was ("ett *man* för mycket").
func withGoverningWords(text string, at int) span {
	s := span{Start: strings.LastIndexByte(text[:at], ' ') + 1, End: at}
	if word, _, _ := strings.Cut(text[s.Start:], " "); isNeuterDeterminer(word) {
		s.End = min(s.Start+len(word)+2, len(text))
	}
	for range 2 {
		if s.Start >= 2 && !strings.ContainsRune(".!?", rune(text[s.Start-2])) {
			s.Start = strings.LastIndexByte(text[:s.Start-1], ' ') + 1
		}
	}
	return s
}

func isNeuterDeterminer(word string) bool {
	return strings.EqualFold(word, "ett") || strings.EqualFold(word, "det") || strings.EqualFold(word, "detta")
}

func anyOverlaps(spans []span, s span) bool {
	i := sort.Search(len(spans), func(i int) bool { return spans[i].End > s.Start })
	return i < len(spans) && spans[i].Overlaps(s)
}

// merged orders spans, and joins those that overlap.
func merged(spans []span) []span {
	slices.SortFunc(spans, func(a, b span) int { return a.Start - b.Start })
	result := spans[:0]
	for _, s := range spans {
		if n := len(result) - 1; n >= 0 && s.Start <= result[n].End {
			result[n].End = max(result[n].End, s.End)
		} else {
			result = append(result, s)
		}
	}
	return result
}
