package phrase

import (
	"svlint/checker/swedish"
	"svlint/checker/token"
	"svlint/models/detector"
	"svlint/models/suc"
)

// A Word is a token with its analysis.
type Word struct {
	token.Token
	Text string
	*Entry
	// Tag and the fields below are set when the sentence is parsed.
	Tag  suc.Tag
	Part Part
	// Modifies tells that the word stands inside a noun phrase, before its head.
	Modifies bool

	clause int32
}

// A Sentence is words, and once it is parsed their noun phrases and clauses.
type Sentence struct {
	// Text is what the words' offsets point into.
	Text    string
	Words   []Word
	Phrases []NounPhrase
	Clauses []Clause
	// Lists joins the word lists that its words are on.
	Lists swedish.List

	analyzer       *Analyzer
	tagged, parsed bool
}

var outside = Word{Entry: new(Entry), Part: Edge}

// At returns the word at an index, and an empty word beyond the sentence's ends.
func (s *Sentence) At(index int) *Word {
	if index < 0 || index >= len(s.Words) {
		return &outside
	}
	return &s.Words[index]
}

// Parse tags the words and finds the phrases and clauses, unless that has been done.
func (s *Sentence) Parse() {
	if !s.tagged {
		s.tag()
	}
	if !s.parsed {
		s.findPhrases()
		s.outline()
		s.findClauses()
		s.parsed = true
	}
}

// Inputs is a buffer for sentences as the network takes them.
type Inputs struct {
	words     []*detector.Input
	sentences [][]*detector.Input
}

// Of returns the inputs of the sentences, which are valid until it is next called.
func (in *Inputs) Of(sentences []Sentence) [][]*detector.Input {
	in.words, in.sentences = in.words[:0], in.sentences[:0]
	for i := range sentences {
		start := len(in.words)
		for at := range sentences[i].Words {
			in.words = append(in.words, &sentences[i].Words[at].input)
		}
		in.sentences = append(in.sentences, in.words[start:])
	}
	return in.sentences
}
