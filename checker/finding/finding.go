// Package finding holds what svlint says about a text, and applies its fixes.
package finding

import "slices"

// A Span is a half-open range of byte offsets.
type Span struct{ Start, End int }

// Overlaps reports whether the spans share a byte.
func (s Span) Overlaps(other Span) bool { return s.Start < other.End && other.Start < s.End }

// An Edit replaces a span of the text.
type Edit struct {
	Span
	NewText string
}

// A Fix is one way to correct a finding. Its edits are in order and do not overlap.
type Fix struct {
	Title Text
	// Safe fixes may be applied without a person reading them.
	Safe  bool
	Edits []Edit
}

// A Finding is one error in a text. The likeliest fix comes first.
type Finding struct {
	Span
	Rule     string
	Severity Severity
	Message  Text
	Fixes    []Fix
	// Noun is set when the finding rests on a noun's gender.
	Noun *Noun
	// Word is set when the finding is about a word that svlint does not know.
	Word *Word
	// Context is the finding's words and their neighbours, by which it is known again after it has moved.
	Context string
}

// Sort orders findings by where they start. Those that start together keep their order.
func Sort(findings []Finding) {
	slices.SortStableFunc(findings, func(a, b Finding) int { return a.Start - b.Start })
}

// A Fingerprint tells a finding in a file from the others, wherever it stands.
type Fingerprint struct{ Rule, Context string }

// Fingerprint is the same after the finding has moved.
func (f *Finding) Fingerprint() Fingerprint { return Fingerprint{f.Rule, f.Context} }

// A Word is an unknown word, or the unknown part of one with hyphens.
type Word struct {
	Written string
	// Meant is the likeliest correction in lower case, or empty.
	Meant string
	// Lead is how many bits of evidence for the word it would take to withdraw the finding.
	Lead int
}

// A Noun is a noun's base form and the gender that the writer gave it.
type Noun struct {
	Lemma  string
	Neuter bool
}
