package checker

import (
	"svlint/checker/finding"
	"svlint/checker/ignore"
	"svlint/checker/language"
	"svlint/checker/prose"
	"svlint/checker/rule"
)

// A Result is what a check says about a text. Its lists are in order, with offsets into the text.
type Result struct {
	// Findings are those to report.
	Findings []finding.Finding
	// Ignored findings are silenced by a comment, and Accepted ones by Settings.Accept.
	Ignored, Accepted []finding.Finding
	// Skipped are the paragraphs that were not checked.
	Skipped []Skipped
	// Fixed counts the findings that Fix did away with.
	Fixed int
	// Document is the text's prose, with its comments and the constructs that are never closed.
	Document prose.Document
}

// Skipped is a paragraph, heading, item or cell that is not in Swedish.
type Skipped struct {
	finding.Span
	Reason language.Verdict
	// Language is the one that the markup declares for it, or empty.
	Language string
}

// swedishBlocks returns the blocks to check, and notes the others as skipped.
func (r *Result) swedishBlocks() []*prose.Block {
	blocks := make([]*prose.Block, 0, len(r.Document.Blocks))
	for i, verdict := range language.Judge(r.Document.Blocks) {
		if b := &r.Document.Blocks[i]; verdict == language.Swedish {
			blocks = append(blocks, b)
		} else {
			r.Skipped = append(r.Skipped, Skipped{b.Source(finding.Span{End: len(b.Text)}), verdict, b.Language})
		}
	}
	return blocks
}

// sift gives each of the document's findings its configured severity, and its list.
func (r *Result) sift(d *rule.Document, settings *Settings) {
	finding.Sort(d.Findings)
	reconsider(d, settings)
	checkDocument(d, settings, false)
	if len(d.Comments) > 0 {
		filter := ignore.Filter{Rules: RuleNames(), Ran: settings.Runs, Partial: settings.Partial}
		d.Findings, r.Ignored, d.IgnoreFaults = filter.Apply(d.Comments, d.Findings)
	}
	checkDocument(d, settings, true)
	for _, list := range [][]finding.Finding{d.Findings, r.Ignored} {
		for i := range list {
			if severity := settings.Levels[list[i].Rule].Severity; severity != 0 {
				list[i].Severity = severity
			}
		}
	}
	r.Findings = d.Findings
	if settings.Accept != nil {
		r.Findings, r.Accepted = settings.Accept(d.Findings)
	}
}
