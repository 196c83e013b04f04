// Package changed tells the findings that a change is to answer for from those that were there before.
package changed

import (
	"context"
	"maps"
	"sort"
	"sync"

	"svlint/checker"
	"svlint/checker/finding"
)

// A Filter compares one document with a former version of it.
type Filter struct {
	// Old are the findings that the last Narrow took out.
	Old []finding.Finding

	former string
	// formerFindings needs a check of its own, which most changes can do without.
	formerFindings func() map[finding.Fingerprint]int
	isOld          map[place]bool
}

type place struct {
	finding.Span
	rule string
}

// NewFilter returns a filter for a document that is checked with the settings.
func NewFilter(ctx context.Context, c *checker.Checker, settings checker.Settings, former string) *Filter {
	settings.Accept, settings.Narrow = nil, nil
	return &Filter{former: former, formerFindings: sync.OnceValue(func() map[finding.Fingerprint]int {
		result, _ := c.Check(ctx, former, &settings, nil) // a version that did not parse excuses nothing
		counts := map[finding.Fingerprint]int{}
		for _, f := range result.Findings {
			counts[f.Fingerprint()]++
		}
		return counts
	})}
}

// Narrow keeps the findings on changed lines, and those that the former version did not have: a new noun
// makes the article on the line above wrong, and a deleted line leaves no changed one.
func (f *Filter) Narrow(text string, result *checker.Result) {
	f.Old, f.isOld = nil, map[place]bool{}
	if len(result.Findings)+len(result.Accepted) == 0 {
		return
	}
	lines := changedLines(f.former, text)
	var left map[finding.Fingerprint]int
	for _, list := range [][]finding.Finding{result.Accepted, result.Findings} {
		for _, found := range list {
			if i := sort.Search(len(lines), func(i int) bool { return lines[i].End >= found.Start }); i < len(lines) && lines[i].Start <= found.End {
				continue
			}
			if left == nil {
				left = maps.Clone(f.formerFindings())
			}
			key := found.Fingerprint()
			if left[key]--; left[key] >= 0 {
				f.isOld[place{found.Span, found.Rule}] = true
			}
		}
	}
	f.Sift(result)
}

// Sift takes the old findings out of a result for the text of the last Narrow.
func (f *Filter) Sift(result *checker.Result) {
	// Of equal findings a baseline accepts the first, which may be a new copy of an old one further down.
	copies := map[finding.Fingerprint][]*finding.Finding{}
	for i, found := range result.Accepted {
		if key := found.Fingerprint(); !f.isOld[place{found.Span, found.Rule}] {
			copies[key] = append(copies[key], &result.Accepted[i])
		}
	}
	kept := result.Findings[:0]
	f.Old = nil
	for _, found := range result.Findings {
		switch key := found.Fingerprint(); {
		case !f.isOld[place{found.Span, found.Rule}]:
			kept = append(kept, found)
		case len(copies[key]) > 0:
			kept = append(kept, *copies[key][0])
			*copies[key][0], copies[key] = found, copies[key][1:]
		default:
			f.Old = append(f.Old, found)
		}
	}
	result.Findings = kept
	finding.Sort(result.Findings)
	finding.Sort(result.Accepted)
}
