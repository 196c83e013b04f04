package ignore

import (
	"testing"

	"svlint/checker/finding"
	"svlint/checker/prose"
)

func TestALineWithinAnIgnoredParagraph(t *testing.T) {
	span := func(start, end int) finding.Span { return finding.Span{Start: start, End: end} }
	comments := []prose.Comment{
		{Span: span(0, 9), Text: NextLine + " dom", Next: span(10, 40)},
		{Span: span(25, 29), Text: Line + " dom en-ett", Line: span(20, 29)},
	}
	findings := []finding.Finding{
		{Span: span(10, 12), Rule: "en-ett"}, {Span: span(20, 22), Rule: "en-ett"}, {Span: span(22, 24), Rule: "dom"},
		{Span: span(30, 32), Rule: "en-ett"}, {Span: span(35, 37), Rule: "dom"},
	}
	filter := Filter{Rules: []string{"dom", "en-ett"}, Ran: func(string) bool { return true }}
	kept, ignored, faults := filter.Apply(comments, findings)
	if len(kept) != 2 || kept[0].Start != 10 || kept[1].Start != 30 || len(ignored) != 3 || faults != nil {
		t.Errorf("kept %v, ignored %v, faults %v", kept, ignored, faults)
	}
}
