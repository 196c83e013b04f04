package hen

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/models/suc"
	"svlint/training/corpus"
)

var neutralForms = map[string]string{
	"han": "hen", "hon": "hen", "honom": "hen", "henne": "hen", "hans": "hens", "hennes": "hens",
}

// Is reports whether the word is a form of hen.
func Is(word string) bool { return Alike[strings.ToLower(word)] != "" }

// Turn returns the sentence with hen for each form of han and hon, and whether
// there was any. Names are left alone, and a pair such as “han eller hon”
// becomes one hen. If henom is set, it is the object form.
func Turn(sentence corpus.Sentence, henom bool) (corpus.Sentence, bool) {
	var turned corpus.Sentence
	changed := false
	for at := 0; at < len(sentence.Words); at++ {
		word, tag := sentence.Words[at], sentence.Tags[at]
		if form := neutralForm(sentence, at, henom); form != "" {
			word, changed = withCaseOf(word, form), true
			if pairs(sentence, at, henom) {
				if !strings.EqualFold(sentence.Words[at+1], "eller") && sentence.Words[at+1] != "/" {
					return sentence, false // “han och hon” are two people, and “hen och hen” would not be written
				}
				at += 2
			}
		}
		turned.Words, turned.Tags = append(turned.Words, word), append(turned.Tags, tag)
	}
	return turned, changed
}

func neutralForm(sentence corpus.Sentence, at int, henom bool) string {
	word := sentence.Words[at]
	form := neutralForms[strings.ToLower(word)]
	isName := at > 0 && unicode.IsUpper(rune(word[0])) && word != strings.ToUpper(word) &&
		!sentence.Tags[at-1].IsAny(suc.MajorDelimiter, suc.MinorDelimiter, suc.PairedDelimiter)
	switch {
	case isName || !sentence.Tags[at].IsAny(suc.Pronoun, suc.Possessive):
		return ""
	case henom && form != "" && sentence.Tags[at].Is(suc.Object):
		return "henom"
	}
	return form
}

func pairs(sentence corpus.Sentence, at int, henom bool) bool {
	if at+2 >= len(sentence.Words) || neutralForm(sentence, at+2, henom) != neutralForm(sentence, at, henom) {
		return false
	}
	return slices.Contains([]string{"eller", "/", "och", "respektive"}, strings.ToLower(sentence.Words[at+1])) &&
		!strings.EqualFold(sentence.Words[at], sentence.Words[at+2])
}

func withCaseOf(word, form string) string {
	switch {
	case word == strings.ToUpper(word):
		return strings.ToUpper(form)
	case unicode.IsUpper(rune(word[0])):
		return "H" + form[1:]
	}
	return form
}

// Version returns the sentences that have han or hon, turned to hen.
func Version(sentences []corpus.Sentence) []corpus.Sentence {
	return copies(sentences, func() bool { return false })
}

// Augment returns the sentences followed by hen copies of a share of those that have han or hon.
func Augment(sentences []corpus.Sentence, share float64) []corpus.Sentence {
	random := rand.New(rand.NewPCG(1, 0))
	turned := copies(sentences, func() bool { return UsesHenom(random) })
	random.Shuffle(len(turned), func(i, j int) { turned[i], turned[j] = turned[j], turned[i] })
	return slices.Concat(sentences, turned[:int(math.Ceil(share*float64(len(turned))))])
}

// UsesHenom draws whether a writer has henom as the object form.
func UsesHenom(random *rand.Rand) bool { return random.IntN(4) == 0 }

func copies(sentences []corpus.Sentence, henom func() bool) (turned []corpus.Sentence) {
	for _, sentence := range sentences {
		if copied, changed := Turn(sentence, henom()); changed {
			turned = append(turned, copied)
		}
	}
	return turned
}

// TurnText is Turn for an analysed text. It keeps pairs as they are.
func TurnText(s *phrase.Sentence, henom bool) []finding.Edit {
	sentence := corpus.TaggedSentence(s)
	var edits []finding.Edit
	for at := 0; at < len(s.Words); at++ {
		form := neutralForm(sentence, at, henom)
		if form != "" && pairs(sentence, at, henom) {
			at += 2
		} else if form != "" {
			edits = append(edits, finding.Edit{Span: finding.Span(s.Words[at].Token), NewText: withCaseOf(s.Words[at].Text, form)})
		}
	}
	return edits
}
