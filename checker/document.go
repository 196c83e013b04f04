package checker

import (
	"iter"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/proofread"
	"svlint/checker/prose"
	"svlint/checker/rule"
	"svlint/checker/rules"
)

// An engine serves the rules that see a whole document.
type engine struct {
	checker  *Checker
	settings *Settings
	blocks   []*prose.Block
}

func (e engine) Sentences() iter.Seq2[*prose.Block, *phrase.Sentence] {
	return func(yield func(*prose.Block, *phrase.Sentence) bool) {
		e.checker.Analyze(e.settings, func(a *phrase.Analyzer) {
			for _, b := range e.blocks {
				for s := range a.LookedUp(b.Text) {
					if !yield(b, s) {
						return
					}
				}
			}
		})
	}
}

func (engine) Finding(b *prose.Block, s *phrase.Sentence, p rule.Proposal) finding.Finding {
	return inSource(b, 0, proofread.FindingOf(s, &p))
}

// reconsider lets the rules withdraw what the document as a whole speaks against.
func reconsider(d *rule.Document, settings *Settings) {
	for _, r := range rules.All {
		if r.Reconsider != nil && settings.runs(r) {
			d.Findings = r.Reconsider(d)
		}
	}
}

// checkDocument adds the findings of the rules that see the whole document: those that a comment can silence, or the others.
func checkDocument(d *rule.Document, settings *Settings, unsilenced bool) {
	for _, r := range rules.All {
		if r.CheckDocument == nil || r.Unsilenced != unsilenced || !settings.runs(r) {
			continue
		}
		found := r.CheckDocument(d)
		for i := range found {
			found[i].Rule = r.Name
			if r.OffByDefault {
				found[i].Severity = finding.Warning
			}
		}
		if len(found) > 0 {
			d.Findings = append(d.Findings, found...)
			finding.Sort(d.Findings)
		}
	}
}
