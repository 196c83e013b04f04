package judge

import (
	"math/bits"
	"slices"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/token"
	"svlint/models/detector"
)

const (
	// FaintestMark is the log odds below which no proposal about a word is made, even as a rival to another.
	FaintestMark = -2
	// A fix is tried with so many words on either side, which bounds the work on a long sentence.
	trialReach = 9
	// silence is lower than any log odds that matter.
	silence = -20
)

// A Reading is what the large network makes of a sentence. It is a rule.Network.
type Reading struct {
	judge    *Judge
	Sentence *phrase.Sentence
	// scores are nil for a sentence that the gate saw nothing in.
	scores []detector.Scores
}

// Unread returns the reading of a sentence that the network has not been asked about.
func (j *Judge) Unread(s *phrase.Sentence) Reading { return Reading{judge: j, Sentence: s} }

// Doubtful returns the readings of those sentences in which some word is marked, and
// the index of each. They are valid until it is next called.
func (j *Judge) Doubtful(sentences []phrase.Sentence) (readings []Reading, indexes []int) {
	inputs := j.inputs.Of(sentences)
	for i, doubt := range j.reader.Doubts(inputs) {
		if perWord(doubt, len(inputs[i])) >= j.model.Gate {
			inputs[len(indexes)], indexes = inputs[i], append(indexes, i)
		}
	}
	passed := indexes
	indexes = indexes[:0]
	for i, scores := range j.reader.Read(inputs[:len(passed)]) {
		if j.marksAny(scores) {
			readings, indexes = append(readings, Reading{j, &sentences[passed[i]], scores}), append(indexes, passed[i])
		}
	}
	return readings, indexes
}

func (j *Judge) marksAny(words []detector.Scores) bool {
	for i := range words {
		if words[i].Any() < j.lowestMark {
			continue
		}
		for kind, mark := range &j.marks {
			if words[i].Of(detector.Kind(kind)) >= mark {
				return true
			}
		}
	}
	return false
}

// GateDoubt returns what the gate says of a sentence, for the trainer to set it by.
func (j *Judge) GateDoubt(s *phrase.Sentence) float32 {
	return perWord(j.trier.Doubts(j.inputs.Of([]phrase.Sentence{*s}))[0], len(s.Words))
}

// perWord weighs the gate's doubt against the work of reading the sentence, so that a short one needs less.
func perWord(doubt float32, words int) float32 {
	const perHalfDoubling = 0.5
	return doubt - perHalfDoubling*float32(bits.Len(uint(words*words)))
}

// Marked reports whether the word may have an error of the class.
func (r Reading) Marked(at int, class *rule.Class) bool {
	return at >= 0 && at < len(r.scores) && r.scores[at].Highest(class.Kinds) >= FaintestMark
}

func (r Reading) ofClass(class *rule.Class, first, last int) float32 {
	return highest(r.scores, first, last, func(s *detector.Scores) float32 { return s.Highest(class.Kinds) })
}

// highest returns the highest score of the words from first to last, which may lie beyond the sentence.
func highest(words []detector.Scores, first, last int, score func(*detector.Scores) float32) float32 {
	high := float32(silence)
	for at := max(first, 0); at <= min(last, len(words)-1); at++ {
		high = max(high, score(&words[at]))
	}
	return high
}

// A trial is a sentence as it reads with a fix made.
type trial struct {
	words  []phrase.Word
	scores []detector.Scores
	// first and last bound the new words, or the two beside a deletion.
	first, last int
}

// doubt returns the log odds that a word within reach of the fix is still wrong.
func (t *trial) doubt(reach int) float32 {
	return highest(t.scores, t.first-reach, t.last+reach, (*detector.Scores).Any)
}

// Doubts reads the sentence again with each fix.
func (r Reading) Doubts(fixes ...rule.Fix) []float32 {
	doubts := make([]float32, len(fixes))
	for i, t := range r.try(fixes) {
		doubts[i] = t.doubt(1)
	}
	return doubts
}

// try returns a trial for each fix, valid until it is next called.
func (r Reading) try(fixes []rule.Fix) []trial {
	if fixes == nil {
		return nil
	}
	j, trials := r.judge, make([]trial, len(fixes))
	fixed := make([]phrase.Sentence, len(fixes))
	for i, fix := range fixes {
		trials[i] = r.apply(fix)
		fixed[i].Words = trials[i].words
	}
	for i, scores := range j.trier.Read(j.inputs.Of(fixed)) {
		trials[i].scores = scores
	}
	return trials
}

// apply divides the changed words anew, and keeps the others as they are.
func (r Reading) apply(fix rule.Fix) trial {
	s := r.Sentence
	first, last := fix[0].First, fix[len(fix)-1].Last
	text := finding.ApplyWithin(s.Text, finding.Span{Start: s.Words[first].Start, End: s.Words[last].End}, fix.Edits())
	before, after := s.Words[max(0, first-trialReach):first], s.Words[last+1:min(len(s.Words), last+1+trialReach)]
	var changed []phrase.Word
	for tokens := range token.Sentences(text, &r.judge.tokens) {
		changed = append(changed, r.judge.analyzer.LookUp(text, tokens, nil).Words...)
	}
	t := trial{words: slices.Concat(before, changed, after), first: len(before), last: len(before) + len(changed) - 1}
	if changed == nil {
		t.first, t.last = t.last, t.first
	}
	return t
}
