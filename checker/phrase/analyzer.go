// Package phrase is the analysis that all rules share: it looks up and tags the
// words of each sentence, and finds its noun phrases and its clauses.
package phrase

import (
	"iter"
	"slices"
	"strings"

	"svlint/checker/swedish"
	"svlint/checker/token"
	"svlint/models/detector"
	"svlint/models/gender"
	"svlint/models/modelset"
	"svlint/models/suc"
	"svlint/models/tagger"
)

// An Analyzer is for one goroutine.
type Analyzer struct {
	Models     *modelset.Set
	dictionary *Dictionary
	own        ownWords
	verdicts   map[string]gender.Verdict
	search     *tagger.Search
	reader     *detector.Reader

	sentence  Sentence
	tokens    []token.Token
	hashes    []uint64
	described []*tagger.Word
	tags      []suc.Tag
	inputs    Inputs
}

// NewAnalyzer returns an analyzer for a project's text.
func NewAnalyzer(dictionary *Dictionary, vocabulary Vocabulary) *Analyzer {
	set := dictionary.models
	return &Analyzer{Models: set, dictionary: dictionary, own: newOwnWords(set, vocabulary),
		verdicts: map[string]gender.Verdict{}, search: set.Tagger.NewSearch()}
}

// Sentences analyses a text, a sentence at a time. Each is valid until the next.
func (a *Analyzer) Sentences(text string) iter.Seq[*Sentence] {
	return func(yield func(*Sentence) bool) {
		for s := range a.Tagged(text) {
			if s.Parse(); !yield(s) {
				return
			}
		}
	}
}

// Tagged is Sentences for a caller that needs only the words and their tags.
func (a *Analyzer) Tagged(text string) iter.Seq[*Sentence] {
	return func(yield func(*Sentence) bool) {
		for s := range a.LookedUp(text) {
			s.tag()
			if s.tagCaseOfHen(); !yield(s) {
				return
			}
		}
	}
}

// LookedUp is Sentences for a caller that needs only the words and their entries.
func (a *Analyzer) LookedUp(text string) iter.Seq[*Sentence] {
	return func(yield func(*Sentence) bool) {
		s := &a.sentence
		for tokens := range token.Sentences(text, &a.tokens) {
			phrases, clauses := s.Phrases, s.Clauses
			*s = a.LookUp(text, tokens, s.Words[:0])
			s.Phrases, s.Clauses = phrases[:0], clauses[:0]
			if !yield(s) {
				return
			}
		}
	}
}

// Tag returns the tags of a sentence that is already divided into words.
func (a *Analyzer) Tag(words []string) []suc.Tag {
	s := &a.sentence
	*s = Sentence{analyzer: a, Words: s.Words[:0]}
	for _, written := range words {
		s.Words = append(s.Words, Word{Text: written})
	}
	s.lookUp()
	s.tag()
	s.tagCaseOfHen()
	tags := make([]suc.Tag, len(words))
	for i := range tags {
		tags[i] = s.Words[i].Tag
	}
	return tags
}

// LookUp returns a sentence whose words have their entries but no tags. The words are appended to the buffer.
func (a *Analyzer) LookUp(text string, tokens []token.Token, buffer []Word) Sentence {
	s := Sentence{analyzer: a, Text: text, Words: slices.Grow(buffer, len(tokens))}
	for _, t := range tokens {
		s.Words = append(s.Words, Word{Token: t, Text: text[t.Start:t.End]})
	}
	s.lookUp()
	return s
}

func (s *Sentence) lookUp() {
	s.analyzer.lookUp(s.Words)
	for i := range s.Words {
		w := &s.Words[i]
		if w.Shape&tagger.AllCapitals != 0 && w.Known() && s.Shouts(i) {
			w.Entry = s.Entry(w.Form)
		}
		s.Lists |= w.Lists
	}
}

// Shouts reports whether a word in capitals is part of a passage in capitals, and so no acronym.
func (s *Sentence) Shouts(at int) bool {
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

func (s *Sentence) tag() {
	a := s.analyzer
	a.described, a.tags = a.described[:0], a.tags[:0]
	for i := range s.Words {
		a.described, a.tags = append(a.described, &s.Words[i].Word), append(a.tags, 0)
	}
	a.search.Tag(a.described, a.tags)
	for i, tag := range a.tags {
		s.Words[i].Tag = tag
	}
	s.tagged = true
}

// tagCaseOfHen leaves hen's case to the network, since it looks the same as subject and object.
func (s *Sentence) tagCaseOfHen() {
	if s.Lists&swedish.Hen == 0 || s.analyzer.Models.Detector == nil {
		return
	}
	scores := s.read()
	for i := range s.Words {
		if w := &s.Words[i]; w.Is(swedish.Hen) && w.Fits(swedish.AsSubject) && w.Fits(swedish.AsObject) {
			w.Tag = roleTags[s.likeliestRole(&scores[i], swedish.AsSubject, swedish.AsObject)] | suc.Common | suc.Singular | suc.Definite
		}
	}
}
