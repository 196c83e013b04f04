// Package phrase is the analysis that all rules share: it tags the words of
// each sentence, and finds its noun phrases and the outline of its clauses.
package phrase

import (
	"iter"
	"strings"

	"svlint/checker/swedish"
	"svlint/checker/token"
	"svlint/models/gender"
	"svlint/models/lexicon"
	"svlint/models/modelset"
	"svlint/models/role"
	"svlint/models/suc"
	"svlint/models/tagger"
)

// Vocabulary is a project's own words, in the form that lexicon.Normalize returns.
type Vocabulary struct {
	Nouns map[string]lexicon.Gender
	// Pronouns are treated like hen.
	Pronouns []swedish.Pronoun
}

// An Analyzer is for one goroutine.
type Analyzer struct {
	Models     *modelset.Set
	vocabulary Vocabulary
	dictionary *Dictionary
	verdicts   map[string]gender.Verdict
	search     *tagger.Search

	sentence  Sentence
	tokens    []token.Token
	hashes    []uint64
	described []*tagger.Word
	tags      []suc.Tag
	features  []uint32
}

// NewAnalyzer returns an analyzer for a project's text.
func NewAnalyzer(dictionary *Dictionary, vocabulary Vocabulary) *Analyzer {
	a := &Analyzer{Models: dictionary.models, vocabulary: vocabulary, dictionary: dictionary,
		verdicts: map[string]gender.Verdict{}, search: dictionary.models.Tagger.NewSearch()}
	a.sentence.Analyzer = a
	return a
}

// A Word is a token with its analysis.
type Word struct {
	token.Token
	Text string
	*Entry
	Tag  suc.Tag
	Part Part
	// Modifies tells that the word stands inside a noun phrase, before its head.
	Modifies bool

	clause int
}

// A Sentence is valid until its analyzer is next used.
type Sentence struct {
	Analyzer *Analyzer
	// Text is what the words' offsets point into.
	Text    string
	Words   []Word
	Phrases []NounPhrase
	Clauses []Clause
	// Lists joins the word lists that its words are on.
	Lists swedish.List

	parsed bool
}

var outside = Word{Entry: new(Entry), Part: Edge}

// At returns the word at an index, and an empty word beyond the sentence's ends.
func (s *Sentence) At(index int) *Word {
	if index < 0 || index >= len(s.Words) {
		return &outside
	}
	return &s.Words[index]
}

// Sentences analyses a text, a sentence at a time.
func (a *Analyzer) Sentences(text string) iter.Seq[*Sentence] {
	return func(yield func(*Sentence) bool) {
		for s := range a.Tagged(text) {
			if s.parse(); !yield(s) {
				return
			}
		}
	}
}

// Tagged is Sentences for a caller that needs only the words and their tags.
func (a *Analyzer) Tagged(text string) iter.Seq[*Sentence] {
	return func(yield func(*Sentence) bool) {
		s := &a.sentence
		for tokens := range token.Sentences(text, &a.tokens) {
			s.Text, s.Words = text, s.Words[:0]
			for _, t := range tokens {
				s.Words = append(s.Words, Word{Token: t, Text: text[t.Start:t.End]})
			}
			a.tag()
			if !yield(s) {
				return
			}
		}
	}
}

// Tag returns the tags of a sentence that is already divided into words.
func (a *Analyzer) Tag(words []string) []suc.Tag {
	s := &a.sentence
	s.Text, s.Words = "", s.Words[:0]
	for _, written := range words {
		s.Words = append(s.Words, Word{Text: written})
	}
	a.tag()
	tags := make([]suc.Tag, len(words))
	for i := range tags {
		tags[i] = s.Words[i].Tag
	}
	return tags
}

func (a *Analyzer) tag() {
	s := &a.sentence
	a.lookUp(s.Words)
	a.described, a.tags, s.Lists = a.described[:0], a.tags[:0], 0
	for i := range s.Words {
		if w := &s.Words[i]; w.Shape&tagger.AllCapitals != 0 && w.Origin >= tagger.Compound && s.shouts(i) {
			w.Entry = a.Entry(w.Form)
		}
		s.Lists |= s.Words[i].Lists
		a.described, a.tags = append(a.described, &s.Words[i].Word), append(a.tags, 0)
	}
	a.search.Tag(a.described, a.tags)
	for i, tag := range a.tags {
		s.Words[i].Tag = tag
	}
	s.parsed = false
	// Hen looks the same as subject and object, so its case is left to the role model.
	for i := 0; s.Lists&swedish.Hen != 0 && a.Models.Role != nil && i < len(s.Words); i++ {
		if w := &s.Words[i]; w.Is(swedish.Hen) && w.Fits(role.Subject) && w.Fits(role.Object) {
			s.parse()
			w.Tag = w.Tag&^suc.Case | s.caseOf(i)
		}
	}
}

func (s *Sentence) parse() {
	if !s.parsed {
		s.findPhrases()
		s.outline()
		s.findClauses()
		s.parsed = true
	}
}

// shouts reports whether a word in capitals is part of a passage in capitals, and so no acronym.
func (s *Sentence) shouts(at int) bool {
	const reach = 2
	loud, quiet := 0, 0
	for _, w := range s.Words[max(0, at-reach):min(len(s.Words), at+reach+1)] {
		if w.Shape&tagger.Letters != 0 && w.Text == strings.ToUpper(w.Text) {
			loud++
		} else if w.Shape&tagger.Letters != 0 {
			quiet++
		}
	}
	return loud > reach || loud > 1 && quiet == 0
}
