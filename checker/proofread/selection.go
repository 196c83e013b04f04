package proofread

import (
	"slices"

	"svlint/checker/judge"
	"svlint/checker/rule"
)

// A Selection is the rules of a check.
type Selection struct {
	Options       *rule.Options
	plain, judged []*rule.Rule
	// silent rules are turned off, but still run, so that their errors are not explained wrongly by another rule.
	silent []*rule.Rule
}

// Select picks the rules that are on, with no options.
func Select(rules []*rule.Rule, on func(*rule.Rule) bool) *Selection {
	s := &Selection{Options: new(rule.Options)}
	needsNetwork := slices.ContainsFunc(rules, func(r *rule.Rule) bool { return r.CheckDoubtful != nil && on(r) })
	for _, r := range rules {
		if !on(r) {
			if r.OffByDefault || !needsNetwork {
				continue
			}
			s.silent = append(s.silent, r)
		}
		if r.CheckEvery != nil {
			s.plain = append(s.plain, r)
		}
		if r.CheckDoubtful != nil {
			s.judged = append(s.judged, r)
		}
	}
	return s
}

// Defaults picks the rules that are on unless a project says otherwise.
func Defaults(rules []*rule.Rule) *Selection {
	return Select(rules, func(r *rule.Rule) bool { return !r.OffByDefault })
}

func (s *Selection) silences(v judge.Verdict) bool { return slices.Contains(s.silent, v.Rule) }
