package rule

import (
	"iter"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/prose"
)

// A Document is what the rules that need the whole text see. Nothing that they do is cached, so an
// editor pays for it at each check. Offsets are into the source, unless they are a sentence's.
type Document struct {
	*prose.Document
	Source string
	// Swedish are the blocks that are checked.
	Swedish []*prose.Block
	Options *Options
	// Findings are those made so far, in order.
	Findings []finding.Finding
	// IgnoreFaults are the ignore comments that are misspelt or have silenced nothing. Only Unsilenced rules get them.
	IgnoreFaults []finding.Finding
	Engine
}

// Engine is what a rule that sees a whole document may ask for.
type Engine interface {
	// Sentences yields each sentence of the Swedish blocks, looked up but not parsed, and valid until the next.
	Sentences() iter.Seq2[*prose.Block, *phrase.Sentence]
	// Finding makes a finding, with offsets into the source, of what is proposed for a sentence of the block.
	// Its fixes are never safe.
	Finding(*prose.Block, *phrase.Sentence, Proposal) finding.Finding
}
