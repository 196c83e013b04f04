package planting

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"svlint/models/detector"
	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/training/corpus"
)

// A Word is a token of a sentence that may have errors in it.
type Word struct {
	Text string
	// Tag is for the word as it is written, and Correct for the word that should stand there.
	Tag, Correct suc.Tag
	Error        detector.Kind

	form string // in lower case
}

func newWord(text string, tag suc.Tag) Word {
	return Word{Text: text, Tag: tag, Correct: tag, form: strings.ToLower(text)}
}

// A Sentence is words and marks.
type Sentence []Word

// NewSentence returns a tagged sentence, as yet without errors.
func NewSentence(tagged corpus.Sentence) Sentence {
	s := make(Sentence, len(tagged.Words), len(tagged.Words)+4)
	for i, text := range tagged.Words {
		s[i] = newWord(text, tagged.Tags[i])
	}
	return s
}

// Tagged returns the words with their tags as they are written.
func (s Sentence) Tagged() (tagged corpus.Sentence) {
	for _, w := range s {
		tagged.Words, tagged.Tags = append(tagged.Words, w.Text), append(tagged.Tags, w.Tag)
	}
	return tagged
}

// Text writes the sentence out, and tells where each word starts.
func (s Sentence) Text() (text string, starts []int) {
	var b strings.Builder
	for i, w := range s {
		if i > 0 && s[i-1].Text != "(" && !w.is(".", ",", ":", ";", "!", "?", ")") {
			b.WriteByte(' ')
		}
		starts = append(starts, b.Len())
		b.WriteString(w.Text)
	}
	return b.String(), starts
}

var outside Word

// at returns an empty word beyond the sentence's ends.
func (s Sentence) at(i int) *Word {
	if i < 0 || i >= len(s) {
		return &outside
	}
	return &s[i]
}

// lastBefore returns the nearest word before an index that passes the test, or -1.
func (s Sentence) lastBefore(at int, test func(*Word) bool) int {
	for at--; at >= 0 && !test(&s[at]); at-- {
	}
	return at
}

func (s Sentence) has(forms ...string) bool {
	return s.lastBefore(len(s), func(w *Word) bool { return w.is(forms...) }) >= 0
}

func (w *Word) is(forms ...string) bool { return slices.Contains(forms, w.form) }

func (w *Word) isFinite() bool { return w.Tag.Finite() }

func (w *Word) isVerb() bool { return w.Tag.Is(suc.Verb) }

func (w *Word) isMark() bool {
	return w.Tag.IsAny(suc.MajorDelimiter, suc.MinorDelimiter, suc.PairedDelimiter)
}

// opensClause reports whether the word begins a subordinate clause.
func (w *Word) opensClause() bool {
	return w.Tag.IsAny(suc.Subjunction, suc.WhPronoun, suc.WhAdverb, suc.WhDeterminer, suc.WhPossessive)
}

// rewrite gives the word another form, and keeps its capital.
func (w *Word) rewrite(form string) {
	switch {
	case len(w.Text) != len(w.form) || w.Text == w.form:
		w.Text = form
	case len(w.Text) > 2 && !strings.ContainsFunc(w.Text, unicode.IsLower):
		w.Text = strings.ToUpper(form)
	default: // capitals stay as far as the forms are alike: CSS-filen
		same := 0
		for same < min(len(form), len(w.form)) && form[same] == w.form[same] {
			same++
		}
		for same > 0 && same < len(form) && !utf8.RuneStart(form[same]) {
			same--
		}
		capital := lexicon.IsCapitalised(w.Text)
		if w.Text = w.Text[:same] + form[same:]; capital {
			w.Text = lexicon.Capitalise(w.Text)
		}
	}
	w.form = form
}

// splice replaces the words from first up to end, and keeps the sentence's capital at its start.
func (s *Sentence) splice(first, end int, words ...Word) {
	capital := first == 0 && lexicon.IsCapitalised((*s)[0].Text)
	if capital && end == 0 && !(*s)[0].Tag.Is(suc.Name) {
		(*s)[0].Text = (*s)[0].form
	}
	if *s = slices.Replace(*s, first, end, words...); capital {
		(*s)[0].Text = lexicon.Capitalise((*s)[0].Text)
	}
}
