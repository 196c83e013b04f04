package proofread

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"svlint/checker/finding"
	"svlint/checker/judge"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/token"
)

var (
	advice      = finding.Text{English: "%s: write “%s”", Swedish: "%s: skriv ”%s”"}
	changeTitle = finding.Text{English: "Change to “%s”", Swedish: "Ändra till ”%s”"}
	removeTitle = finding.Text{English: "Remove “%s”", Swedish: "Ta bort ”%s”"}
)

// underlined returns the words that a finding points at. Baselines know a finding by them.
func underlined(v judge.Verdict) (first, last int) {
	if v.Fixes == nil {
		return v.First, v.Last
	}
	return v.Fixes[0][0].First, v.Fixes[0][0].Last
}

func appendFindings(findings []finding.Finding, s *phrase.Sentence, verdicts []judge.Verdict) []finding.Finding {
	start := len(findings)
	for _, v := range verdicts {
		findings = append(findings, findingOf(s, v))
	}
	slices.SortStableFunc(findings[start:], func(a, b finding.Finding) int { return a.Start - b.Start })
	return findings
}

// FindingOf makes a finding of a proposal that nothing has judged. It has no rule's name yet.
func FindingOf(s *phrase.Sentence, p *rule.Proposal) finding.Finding {
	return findingOf(s, judge.Verdict{Rule: new(rule.Rule), Proposal: p, Fixes: p.Fixes})
}

func findingOf(s *phrase.Sentence, v judge.Verdict) finding.Finding {
	first, last := underlined(v)
	found := finding.Finding{Span: spanOf(s, first, last), Rule: v.Rule.Name, Severity: finding.Error, Message: reasonOf(s, v.Proposal), Noun: v.Noun, Word: v.Word}
	found.Context = finding.ContextOf(s.Text, found.Span)
	if v.Guess || v.Rule.OffByDefault {
		found.Severity = finding.Warning
	}
	for i, fix := range v.Fixes {
		found.Fixes = append(found.Fixes, finding.Fix{Title: titleOf(s, fix), Safe: v.Safe && i == 0, Edits: fix.Edits()})
	}
	if found.Fixes != nil {
		found.Message = advice.With(found.Message, shown(finding.ApplyWithin(s.Text, spanOf(s, v.First, v.Last), found.Fixes[0].Edits)))
	}
	return found
}

func spanOf(s *phrase.Sentence, first, last int) finding.Span {
	return finding.Span{Start: s.Words[first].Start, End: s.Words[last].End}
}

func reasonOf(s *phrase.Sentence, p *rule.Proposal) finding.Text {
	var arguments []any
	for _, at := range p.Cites {
		arguments = append(arguments, shown(s.Words[at].Text))
	}
	return p.Reason.With(append(arguments, p.Arguments...)...)
}

func titleOf(s *phrase.Sentence, fix rule.Fix) finding.Text {
	span := spanOf(s, fix[0].First, fix[len(fix)-1].Last)
	if changed := shown(finding.ApplyWithin(s.Text, span, fix.Edits())); changed != "" {
		return changeTitle.With(changed)
	}
	return removeTitle.With(shown(s.Text[span.Start:span.End]))
}

// shown makes text fit for a message, and the same however the file spells its letters and spaces.
func shown(text string) string {
	text = strings.ReplaceAll(strings.ReplaceAll(text, string(token.Opaque), "…"), "\u00ad", "")
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}
