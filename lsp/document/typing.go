package document

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"svlint/checker/finding"
	"svlint/checker/prose"
	"svlint/checker/token"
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
	sentence := d.typedSentence().from(0)
	return d.typing && (text.Touch(span, finding.Span{Start: at, End: at}) || text.Touch(span, sentence))
}

// nowhere touches no span.
var nowhere = finding.Span{Start: -1, End: -1}

// isUnsettled returns a test for the findings that the next keys may put right.
func (d *Document) isUnsettled() func(finding.Finding) bool {
	s := d.typedSentence()
	whole, end := s.from(0), s.from(max(0, s.typed-openWords))
	switch {
	case s.block == nil: // markup, such as a comment that has yet to be closed
		end = d.Text.Line(d.cursor.At.Line)
	case s.isFinished():
		whole, end = nowhere, nowhere
	case s.gap == "": // Half a word can be another word, and disagree with one far before it.
		end = whole
	}
	return func(f finding.Finding) bool {
		return text.Touch(f.Span, end) || text.Touch(f.Span, whole) && strings.ContainsAny(d.Text.Body[f.Start:f.End], openers)
	}
}

// A sentence is the one that the cursor stands in or after.
type sentence struct {
	// block is nil if there is no such sentence.
	block *prose.Block
	words []token.Token
	// typed counts the words that begin before the cursor, and gap is the white space between the last and the cursor.
	typed int
	gap   string
}

func (d *Document) typedSentence() sentence {
	before := d.Text.Body[:d.Text.Offset(d.cursor.At)]
	end := len(strings.TrimRightFunc(before, unicode.IsSpace))
	block := d.BlockAt(finding.Span{Start: end - 1, End: end})
	if block == nil {
		return sentence{}
	}
	at := offsetIn(block, end)
	for words := range token.Sentences(block.Text, new([]token.Token)) {
		if words[len(words)-1].End >= at {
			typed, _ := slices.BinarySearchFunc(words, at, func(w token.Token, at int) int { return w.Start - at })
			return sentence{block, words, typed, before[end:]}
		}
	}
	return sentence{}
}

// from returns the source of a word and of all after it.
func (s sentence) from(word int) finding.Span {
	if s.block == nil {
		return nowhere
	}
	return s.block.Source(finding.Span{Start: s.words[word].Start, End: s.words[len(s.words)-1].End})
}

// isFinished reports whether the writer has ended the sentence, or left its block.
func (s sentence) isFinished() bool {
	if s.typed < len(s.words) {
		return false
	}
	// One line end may only wrap a paragraph.
	if lineEnds := strings.Count(s.gap, "\n"); lineEnds > 1 || lineEnds == 1 && s.block.Kind != prose.Paragraph {
		return true
	}
	words := s.words
	// The space before the next sentence has yet to be typed.
	if next, _ := utf8.DecodeRuneInString(s.block.Text[words[len(words)-1].End:]); unicode.IsLetter(next) {
		return false
	}
	for len(words) > 1 && strings.Contains(closers, s.text(words[len(words)-1])) {
		words = words[:len(words)-1]
	}
	return strings.Trim(s.text(words[len(words)-1]), ".!?…") == ""
}

func (s sentence) text(word token.Token) string { return s.block.Text[word.Start:word.End] }
