// Package rule is the contract between the engine and a rule: all that a rule
// may know, and all that it may say.
package rule

import (
	"svlint/checker/finding"
	"svlint/checker/swedish"
	"svlint/models/detector"
)

// A Rule finds one kind of error. Its texts are the source of its documentation,
// and it has at least one of the three checks.
type Rule struct {
	Name         string
	OffByDefault bool
	Summary      finding.Text
	Explanation  finding.Text
	// Examples run as tests.
	Examples []Example

	// CheckEvery sees every sentence, as words that are looked up but not parsed. What it proposes is reported.
	CheckEvery func(*Pass)
	// Needs, if set, spares CheckEvery the sentences that have no word from these lists.
	Needs swedish.List

	// CheckDoubtful sees the sentences that the network doubts, parsed. Each of its
	// proposals has one of the Classes, and is reported if the judge upholds it.
	CheckDoubtful func(*Pass)
	Classes       []*Class

	// CheckDocument sees a whole document, once its prose has been checked.
	CheckDocument func(*Document) []finding.Finding
	// Unsilenced keeps ignore comments from applying to what CheckDocument finds.
	Unsilenced bool
	// Reconsider returns the document's findings, less those of its own that the whole text speaks against.
	Reconsider func(*Document) []finding.Finding
}

// An Example is a Markdown text with one error, and the text without it, which is what the first fix makes.
type Example struct{ Wrong, Right string }

// A Class is a kind of proposal that the judge has learnt by itself.
type Class struct {
	// Name is its key in the judge's file.
	Name string
	// Kinds are the errors that the network would see in the word that it changes.
	Kinds []detector.Kind
}

// NewClass returns a class. The judge must be trained again before it can be used.
func NewClass(name string, kinds ...detector.Kind) *Class { return &Class{name, kinds} }
