package changed

import (
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"

	"svlint/checker/finding"
	"svlint/checker/source"
)

// changedLines returns the lines of a text that a former one lacks, in order. Line ends and blank lines do not count.
func changedLines(former, text string) (changed []finding.Span) {
	before, after := linesOf(former), linesOf(text)
	// As in Git, lines that only one side has are set aside first, which keeps the diff small and so exact.
	_, common := shared(before, after)
	candidates, kept := shared(after, before)
	unchanged := make([]bool, len(after))
	for _, i := range candidates {
		unchanged[i] = true
	}
	for _, diff := range lcs.DiffLines(common, kept) {
		for _, i := range candidates[diff.ReplStart:diff.ReplEnd] {
			unchanged[i] = false
		}
	}
	for i, line := range after {
		if !unchanged[i] {
			changed = append(changed, finding.Span{Start: line.start, End: line.start + len(line.text)})
		}
	}
	return changed
}

type line struct {
	start int
	text  string
}

func linesOf(text string) (lines []line) {
	for start := 0; start < len(text); {
		end, next := source.LineEnd(text, start)
		if strings.TrimSpace(text[start:end]) != "" {
			lines = append(lines, line{start, text[start:end]})
		}
		start = next
	}
	return lines
}

// shared returns the places and the texts of the lines that are also among the others.
func shared(lines, others []line) (places []int, texts []string) {
	known := map[string]bool{}
	for _, other := range others {
		known[other.text] = true
	}
	for i, line := range lines {
		if known[line.text] {
			places, texts = append(places, i), append(texts, line.text)
		}
	}
	return places, texts
}
