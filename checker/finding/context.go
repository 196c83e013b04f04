package finding

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	// contextWords is how many neighbours on either side belong to a finding's context.
	contextWords = 2
	// contextReach bounds the bytes that are read, whatever the text.
	contextReach = 256
)

// ContextOf returns a Finding's Context: the words of a span of prose and the nearest in their sentence,
// in one normal form and with one space between them.
func ContextOf(prose string, span Span) string {
	span.End = min(span.End, span.Start+contextReach)
	before := wordsOf(lastSentence(prose[max(0, span.Start-contextReach):span.Start]))
	after := wordsOf(firstSentence(prose[span.End:min(len(prose), span.End+contextReach)]))
	words := slices.Concat(before[max(0, len(before)-contextWords):], wordsOf(prose[span.Start:span.End]), after[:min(len(after), contextWords)])
	if len(words) == 0 {
		return "-"
	}
	return norm.NFC.String(strings.Join(words, " "))
}

const sentenceEnds = ".!?"

func lastSentence(text string) string { return text[strings.LastIndexAny(text, sentenceEnds)+1:] }

func firstSentence(text string) string {
	if end := strings.IndexAny(text, sentenceEnds); end >= 0 {
		return text[:end]
	}
	return text
}

// wordsOf leaves out punctuation, so that a change of quotation marks or dashes does not make a finding new.
func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ReplaceAll(text, "\u00ad", ""), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
}
