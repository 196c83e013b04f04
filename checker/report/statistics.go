package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"svlint/checker/finding"
)

// A tally counts findings, and those among them that have a safe fix.
type tally struct{ all, fixable int }

// Count adds findings to the summary.
func (s *Summary) Count(findings []finding.Finding) {
	if s.byRule == nil {
		s.byRule = map[string]tally{}
	}
	for i := range findings {
		f := &findings[i]
		t := s.byRule[f.Rule]
		t.all++
		s.Findings[f.Severity]++
		if _, safe := f.SafeFix(); safe {
			t.fixable++
			s.Fixable++
		}
		s.byRule[f.Rule] = t
	}
}

var (
	statisticsHeading = finding.Text{English: "Findings  Safe fixes  Rule\n", Swedish: "Anmärkningar  Säkra rättelser  Regel\n"}
	statisticsRow     = finding.Text{English: "%8d  %10d  %s\n", Swedish: "%12d  %15d  %s\n"}
)

// statistics returns a table of the findings by rule, the commonest first, or nothing if there are none.
func (s *Summary) statistics(language finding.Language) string {
	if len(s.byRule) == 0 {
		return ""
	}
	var table strings.Builder
	table.WriteString(statisticsHeading.In(language))
	commonestFirst := func(a, b string) int { return cmp.Or(s.byRule[b].all-s.byRule[a].all, strings.Compare(a, b)) }
	for _, rule := range slices.SortedFunc(maps.Keys(s.byRule), commonestFirst) {
		fmt.Fprintf(&table, statisticsRow.In(language), s.byRule[rule].all, s.byRule[rule].fixable, rule)
	}
	return table.String() + "\n"
}
