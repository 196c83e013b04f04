package judge

import (
	"cmp"
	"slices"

	"svlint/checker/rule"
)

const (
	// A fix that ranks within so much of the first is offered too.
	offerMargin = 3
	// One that ranks within so much keeps the first from being safe.
	safeMargin = 4
	mostFixes  = 3
)

// A Verdict is a proposal to report, with the fixes to offer, the likeliest first.
type Verdict struct {
	Rule *rule.Rule
	*rule.Proposal
	Fixes []rule.Fix
	// Safe tells that the first fix may be made unread.
	Safe bool
}

// Unjudged returns the verdict on a proposal that has no class.
func (r Reading) Unjudged(by *rule.Rule, p *rule.Proposal) Verdict {
	return Verdict{by, p, p.Fixes, p.Safe && len(p.Fixes) == 1 && !isMentioned(r.Sentence, p, p.Fixes[0])}
}

// Verdicts returns a verdict for each error that the candidates point at.
// One error can break several rules, and then the rule with the likeliest fix explains it.
func (r Reading) Verdicts(candidates []Candidate) (verdicts []Verdict) {
	candidates = r.marked(candidates)
	r.weigh(candidates, func(c *Candidate) bool { return c.Mark >= r.judge.model.Classes[c.Class.Name].Mark })
	for {
		upheld := r.surest(candidates)
		if upheld == nil {
			return verdicts
		}
		var rivals []Candidate
		rivals, candidates = PartRivals(candidates, *upheld)
		r.weigh(rivals, func(*Candidate) bool { return true })
		slices.SortStableFunc(rivals, func(a, b Candidate) int { return cmp.Compare(b.Rank, a.Rank) })
		verdicts = append(verdicts, r.verdict(rivals))
		_, candidates = PartRivals(candidates, rivals[0])
	}
}

// surest returns the candidate that is furthest above its threshold, or nil.
func (r Reading) surest(candidates []Candidate) (surest *Candidate) {
	var lead float32
	for i := range candidates {
		c := &candidates[i]
		if margin := c.Error - r.judge.model.Classes[c.Class.Name].Report; c.Features != nil && margin > lead {
			surest, lead = c, margin
		}
	}
	return surest
}

// PartRivals parts the candidates that compete with one from the others.
func PartRivals(candidates []Candidate, of Candidate) (rivals, others []Candidate) {
	for _, c := range candidates {
		if c.competes(&of) {
			rivals = append(rivals, c)
		} else {
			others = append(others, c)
		}
	}
	return rivals, others
}

// competes reports whether one of the two would change a word that the other involves.
func (c *Candidate) competes(other *Candidate) bool {
	return c.Proposal == other.Proposal || c.changesWithin(other) || other.changesWithin(c)
}

func (c *Candidate) changesWithin(other *Candidate) bool {
	first, last := c.Changed()
	return first <= other.Last && other.First <= last
}

// verdict takes rivals in the order of their rank.
func (r Reading) verdict(rivals []Candidate) Verdict {
	best := &rivals[0]
	v := Verdict{Rule: best.Rule, Proposal: best.Proposal}
	if best.Fix == nil {
		return v
	}
	if best.Ordered {
		v.Fixes = best.Fixes
		return v
	}
	contested := false
	for _, c := range rivals {
		if c.Fix == nil || slices.ContainsFunc(v.Fixes, func(fix rule.Fix) bool { return slices.Equal(fix, c.Fix) }) {
			continue
		}
		// What one proposal offers are other readings of a word, which no rank rules out.
		contested = contested || v.Fixes != nil && (c.Proposal == best.Proposal || best.Rank-c.Rank < safeMargin)
		if len(v.Fixes) < mostFixes && (c.Proposal == best.Proposal && len(c.Fixes) <= mostFixes || best.Rank-c.Rank < offerMargin) {
			v.Fixes = append(v.Fixes, c.Fix)
		}
	}
	v.Safe = best.Safe && !best.Guess && !contested && best.settles &&
		best.Error >= r.judge.model.Classes[best.Class.Name].Sure && !isMentioned(r.Sentence, best.Proposal, best.Fix)
	return v
}
