// Package phrase is the analysis that all rules share: it tags the words of
// each sentence, and finds its noun phrases and the outline of its clauses.
package phrase

import (
	"iter"
	"strings"

	"svlint/checker/token"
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
	Pronouns []Pronoun
}

// An Analyzer remembers the words that it has met, so it pays to reuse one. It is for one goroutine.
type Analyzer struct {
	Models     *modelset.Set
	vocabulary Vocabulary
	entries    map[string]*Entry
	search     *tagger.Search

	sentence  Sentence
	tokens    []token.Token
	described []*tagger.Word
	tags      []suc.Tag
	features  []uint32
}

// NewAnalyzer returns an analyzer for a project's text.
func NewAnalyzer(set *modelset.Set, vocabulary Vocabulary) *Analyzer {
	a := &Analyzer{Models: set, vocabulary: vocabulary, entries: map[string]*Entry{}, search: set.Tagger.NewSearch()}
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
}

// A Sentence is valid until its analyzer is next used.
type Sentence struct {
	Analyzer *Analyzer
	// Text is what the words' offsets point into.
	Text    string
	Words   []Word
	Phrases []NounPhrase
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
		s := &a.sentence
		for tokens := range token.Sentences(text, &a.tokens) {
			s.Text, s.Words = text, s.Words[:0]
			for _, t := range tokens {
				written := text[t.Start:t.End]
				s.Words = append(s.Words, Word{Token: t, Text: written, Entry: a.Entry(written)})
			}
			a.analyze()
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
		s.Words = append(s.Words, Word{Text: written, Entry: a.Entry(written)})
	}
	a.analyze()
	tags := make([]suc.Tag, len(words))
	for i := range tags {
		tags[i] = s.Words[i].Tag
	}
	return tags
}

func (a *Analyzer) analyze() {
	s := &a.sentence
	a.described, a.tags = a.described[:0], a.tags[:0]
	for i := range s.Words {
		if w := &s.Words[i]; w.Shape&tagger.AllCapitals != 0 && w.Origin >= tagger.Compound && s.shouts(i) {
			w.Entry = a.Entry(w.Form)
		}
		a.described, a.tags = append(a.described, &s.Words[i].Word), append(a.tags, 0)
	}
	a.search.Tag(a.described, a.tags)
	for i, tag := range a.tags {
		s.Words[i].Tag = tag
	}
	s.findPhrases()
	s.outline()
	for i := range s.Words {
		if w := &s.Words[i]; w.Is(Hen) && w.Roles == 1<<role.Subject|1<<role.Object && a.Models.Role != nil {
			w.Tag = w.Tag&^suc.Case | caseOf(s.RoleScores(i).Best(role.Subject, role.Object))
		}
	}
}

// shouts reports whether a word in capitals is part of a passage in capitals, and so no acronym.
func (s *Sentence) shouts(at int) bool {
	for _, neighbour := range [...]*Word{s.At(at - 1), s.At(at + 1)} {
		if len(neighbour.Text) > 1 && neighbour.Shape&tagger.Letters != 0 && neighbour.Text == strings.ToUpper(neighbour.Text) {
			return true
		}
	}
	return false
}

func caseOf(r role.Role) suc.Tag {
	if r == role.Subject {
		return suc.Subject
	}
	return suc.Object
}
