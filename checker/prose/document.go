// Package prose is what is left of a document without its markup: blocks of text that remember where they came from.
package prose

import (
	"svlint/checker/finding"
	"svlint/checker/token"
)

type span = finding.Span

// Opaque stands in a block's text for code, maths, a URL or a placeholder: one word of which nothing is known.
const Opaque = token.Opaque

// A Document is the prose of a source text.
type Document struct {
	// Blocks are ordered by where they begin. A footnote or an image's description may lie within another block.
	Blocks []Block
	// Comments are in source order.
	Comments []Comment
	// Unclosed are in source order.
	Unclosed []Unclosed
	// Language is the language that the document declares, as it is written there, or empty.
	Language string
}

// A Presumption is the language that a format's text is taken to be in where it shows none.
type Presumption uint8

// The presumptions.
const (
	PresumeSwedish Presumption = iota
	// PresumeCommonest is the language of most of the document.
	PresumeCommonest
	// PresumeEnglish is for source code.
	PresumeEnglish
)
