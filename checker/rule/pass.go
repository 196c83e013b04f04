package rule

import (
	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/prose"
)

// A Pass is one rule's look at one sentence.
type Pass struct {
	*phrase.Sentence
	// Block tells a heading, a cell or an interface string from running text.
	Block   prose.Kind
	Options *Options
	Network
	// Proposals are what Propose has been given.
	Proposals []Proposal
}

// Network is what a rule may ask the context network about its sentence.
type Network interface {
	// Marked reports whether the word may have an error of the class. It is always false in CheckEvery.
	Marked(at int, class *Class) bool
	// Doubts reads the sentence again with each fix, and returns the log odds that the words around it are still wrong.
	Doubts(fixes ...Fix) []float32
}

// Propose says that something in the sentence is wrong.
func (p *Pass) Propose(proposal Proposal) { p.Proposals = append(p.Proposals, proposal) }

// A Proposal is an error as a rule sees it. Of proposals that concern the same words, one is reported.
type Proposal struct {
	// Class is set by CheckDoubtful, and only by it.
	Class *Class
	// First and Last are the outermost words that the error involves. They are
	// quoted in the advice, and underlined if there is no fix.
	First, Last int
	// Reason is a format, which is filled in with the words at Cites and then with Arguments.
	Reason    finding.Text
	Cites     []int
	Arguments []any
	// Fixes may be empty. The judge ranks those of a proposal with a class; otherwise the likeliest comes first.
	Fixes []Fix
	// Ordered keeps the judge from ranking them, where the rule knows more than the sentence shows.
	Ordered bool
	// Guess tells that the error does not follow from the lexicon and plain grammar alone. It makes a warning.
	Guess bool
	// Safe tells that the words have no other reading, so that the first fix may be made unread
	// if nothing else speaks against it.
	Safe bool
	// Noun is set when the error rests on a noun's gender.
	Noun *finding.Noun
	// Word is set when the error is in a word's spelling.
	Word *finding.Word
}
