package proofread

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"svlint/checker/finding"
	"svlint/checker/judge"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/token"
)

var (
	writeAdvice    = finding.Text{English: "%s: write %s", Swedish: "%s: skriv %s"}
	removeAdvice   = finding.Text{English: "%s: remove %s", Swedish: "%s: ta bort %s"}
	removeItAdvice = finding.Text{English: "%s: remove it", Swedish: "%s: ta bort det"}
	changeTitle    = finding.Text{English: "Change to %s", Swedish: "Ändra till %s"}
	removeTitle    = finding.Text{English: "Remove %s", Swedish: "Ta bort %s"}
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
	finding.Sort(findings[start:])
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
		found.Message = withAdvice(found.Message, s, v)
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

// withAdvice adds the first fix to a reason, with the words that it has to fit.
func withAdvice(reason finding.Text, s *phrase.Sentence, v judge.Verdict) finding.Text {
	before, after := wordsOf(s, v.Fixes[0])
	switch removed := quoted(before); {
	case after != "":
		return writeAdvice.With(reason, quoted(shown(finding.ApplyWithin(s.Text, spanOf(s, v.First, v.Last), v.Fixes[0].Edits()))))
	case strings.HasPrefix(reason.English, removed.English):
		return removeItAdvice.With(reason)
	default:
		return removeAdvice.With(reason, removed)
	}
}

func titleOf(s *phrase.Sentence, fix rule.Fix) finding.Text {
	before, after := wordsOf(s, fix)
	if after == "" {
		return removeTitle.With(quoted(before))
	}
	return changeTitle.With(quoted(after))
}

// wordsOf returns the words that a fix changes, and what it makes of them.
func wordsOf(s *phrase.Sentence, fix rule.Fix) (before, after string) {
	span := spanOf(s, fix[0].First, fix[len(fix)-1].Last)
	return shown(s.Text[span.Start:span.End]), shown(finding.ApplyWithin(s.Text, span, fix.Edits()))
}

// quoted puts no second pair of marks around a quotation.
func quoted(text string) finding.Text {
	if strings.HasPrefix(text, "”") && strings.HasSuffix(text, "”") {
		return finding.Text{English: text, Swedish: text}
	}
	return finding.Text{English: "“" + text + "”", Swedish: "”" + text + "”"}
}

// shown makes text fit for a message, and the same however the file spells its letters and spaces.
func shown(text string) string {
	text = strings.ReplaceAll(strings.ReplaceAll(text, string(token.Opaque), "…"), "\u00ad", "")
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}
