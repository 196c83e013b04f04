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

// The names of what several formats can leave unclosed.
var (
	CodeBlockName = finding.Text{English: "code block", Swedish: "kodblock"}
	CommentName   = finding.Text{English: "comment", Swedish: "kommentar"}
	FormulaName   = finding.Text{English: "formula", Swedish: "formel"}
)

// Unclosed records a construct that is never closed, and that hides the source from its opener up to an offset.
func (b *Builder) Unclosed(opener finding.Span, name finding.Text, hiddenEnd int) {
	b.Count()
	b.doc.Unclosed = append(b.doc.Unclosed, Unclosed{Span: opener, Name: name, Hidden: span{Start: opener.End, End: max(opener.End, hiddenEnd)}})
}
