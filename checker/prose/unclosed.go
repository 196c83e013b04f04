// Package prose is what is left of a document without its markup: blocks of text that remember where they came from.
package prose

import "svlint/checker/finding"

// Unclosed is a construct that is opened and never closed, such as a code fence.
type Unclosed struct {
	// Span is the opener in the source.
	finding.Span
	// Name is a noun without an article: "code block", "kodblock".
	Name finding.Text
	// Hidden is the source that went unread for it. It is empty if the rest was read as prose.
	Hidden finding.Span
	// HidesSwedish tells that Swedish prose stands in Hidden.
	HidesSwedish bool
}
