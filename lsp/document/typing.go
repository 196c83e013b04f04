package document

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"svlint/checker/finding"
	"svlint/checker/prose"
	"svlint/lsp/text"
)

const (
	// openWords is how many words at the end of an unfinished sentence the words to come may still put right.
	openWords = 2

	openers = `"([”“»`
	closers = `"')]”’»`
)

// settled returns the findings to show, given those shown for the version before. Where the writer is typing
// no new one is shown. One that is there already stays for as long as it holds, or it would blink at every key.
func (d *Document) settled(before []finding.Finding) []finding.Finding {
	findings := d.result.Findings
	if !d.typing {
		return findings
	}
	isUnsettled := d.isUnsettled()
	if !slices.ContainsFunc(findings, isUnsettled) {
		return findings
	}
	// A finding moves with every key, so it is known again by what it says.
	known := map[finding.Text]int{}
	for _, f := range before {
		known[f.Message]++
	}
	for _, f := range findings {
		if !isUnsettled(f) {
			known[f.Message]--
		}
	}
	return slices.DeleteFunc(slices.Clone(findings), func(f finding.Finding) bool {
		if !isUnsettled(f) {
			return false
		}
		known[f.Message]--
		return known[f.Message] < 0
	})
}

// MoveOn tells that the writer has stopped typing, and reports whether that shows more findings.
func (d *Document) MoveOn() bool {
	waited := d.holdsBack()
	d.typing, d.Shown = false, d.result.Findings
	return waited
}

func (d *Document) holdsBack() bool { return len(d.Shown) < len(d.result.Findings) }

// IsTypingAt reports whether a span touches the sentence that the writer is typing.
func (d *Document) IsTypingAt(span finding.Span) bool {
	at := d.Text.Offset(d.cursor.At)
	sentence := d.typedSentence().whole()
	return d.typing && (text.Touch(span, finding.Span{Start: at, End: at}) || text.Touch(span, sentence))
}

// nowhere touches no span.
var nowhere = finding.Span{Start: -1, End: -1}

// isUnsettled returns a test for the findings that the next keys may put right.
func (d *Document) isUnsettled() func(finding.Finding) bool {
	s := d.typedSentence()
	whole := s.whole()
	end := whole
	switch {
	case s.Sentence == nil: // markup, such as a comment that has yet to be closed
		end = d.Text.Line(d.cursor.At.Line)
	case s.isFinished():
		whole, end = nowhere, nowhere
	case s.gap != "":
		// Only between words: half a word can be another word, and disagree with one far before it.
		end.Start = s.Block.Source(finding.Span(s.Words[max(0, s.At+1-openWords)])).Start
	}
	return func(f finding.Finding) bool {
		return text.Touch(f.Span, end) || text.Touch(f.Span, whole) && strings.ContainsAny(d.Text.Body[f.Start:f.End], openers)
	}
}

// A typedSentence is the one that the cursor stands in or after.
type typedSentence struct {
	// Sentence is nil if there is none. It is at the last word that has been begun.
	*Sentence
	// gap is the white space from that word to the cursor.
	gap string
}

func (d *Document) typedSentence() typedSentence {
	before := d.Text.Body[:d.Text.Offset(d.cursor.At)]
	end := len(strings.TrimRightFunc(before, unicode.IsSpace))
	return typedSentence{d.SentenceAt(end - 1), before[end:]}
}

// whole returns the sentence's source.
func (s typedSentence) whole() finding.Span {
	if s.Sentence == nil {
		return nowhere
	}
	return s.Source(finding.Span{End: len(s.Text())})
}

// isFinished reports whether the writer has ended the sentence, or left its block.
func (s typedSentence) isFinished() bool {
	// A letter right after the stop means that the space before the next sentence has yet to be typed.
	next, _ := utf8.DecodeRuneInString(s.Block.Text[s.Words[s.At].End:])
	if s.At < len(s.Words)-1 || unicode.IsLetter(next) {
		return false
	}
	// One line end may only wrap a paragraph.
	if lineEnds := strings.Count(s.gap, "\n"); lineEnds > 1 || lineEnds == 1 && s.Block.Kind != prose.Paragraph {
		return true
	}
	// The dot of an abbreviation is part of its word.
	for _, word := range slices.Backward(s.Words) {
		if last := s.Block.Text[word.Start:word.End]; !strings.Contains(closers, last) {
			return strings.Trim(last, ".!?…") == ""
		}
	}
	return false
}
