package rules

import (
	"cmp"
	"slices"

	"svlint/checker/finding"
	"svlint/checker/phrase"
)

// Check returns the findings in a block of prose, in order.
func Check(analyzer *phrase.Analyzer, text string, enabled Set) []finding.Finding {
	var findings []finding.Finding
	var suspicions []Suspicion
	var features []uint32
	for s := range analyzer.Sentences(text) {
		suspicions = Suspect(suspicions[:0], s, enabled)
		var upheld []verdict
		for i := range suspicions {
			v := verdict{Suspicion: &suspicions[i]}
			if v.Pattern != nil {
				features = v.Features(features, s)
				v.logOdds = analyzer.Models.Judge.LogOdds(features)
			}
			if v.Pattern == nil || v.logOdds >= v.Pattern.report {
				upheld = append(upheld, v)
			}
		}
		for _, v := range likeliest(upheld) {
			findings = append(findings, v.finding(s))
		}
	}
	return findings
}

type verdict struct {
	*Suspicion
	logOdds float32
	// contested tells that the same words could be mended by another rule.
	contested bool
}

// likeliest keeps one verdict of those that concern the same words, since one error can break several rules.
func likeliest(verdicts []verdict) []verdict {
	slices.SortStableFunc(verdicts, func(a, b verdict) int { return cmp.Compare(b.logOdds, a.logOdds) })
	kept := verdicts[:0]
	for _, v := range verdicts {
		if rival := slices.IndexFunc(kept, v.competes); rival >= 0 {
			kept[rival].contested = true
		} else {
			kept = append(kept, v)
		}
	}
	slices.SortFunc(kept, func(a, b verdict) int { return a.Fixes[0][0].First - b.Fixes[0][0].First })
	return kept
}

// competes reports whether the one would change a word that the other involves.
func (v verdict) competes(other verdict) bool {
	return v.changesWithin(other) || other.changesWithin(v)
}

func (v verdict) changesWithin(other verdict) bool {
	return slices.ContainsFunc(v.Fixes[0], func(c Change) bool { return c.First <= other.Last && other.First <= c.Last })
}
