// Package judge decides which of the rules' proposals are errors, and which
// fix comes first. It reads each sentence with the context network, tries each
// fix by reading again, and weighs the two readings with weights and
// thresholds that the trainer has fitted.
package judge

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/token"
	"svlint/models/detector"
	"svlint/models/judge"
	"svlint/models/modelset"
)

// A Judge is for one goroutine.
type Judge struct {
	model    *judge.Model
	analyzer *phrase.Analyzer
	// marks holds the lowest Mark of the classes that take up each kind. A sentence with nothing so high is left.
	marks      [detector.Kinds]float32
	lowestMark float32
	// The trier reads again while the reader's scores are in use.
	reader, trier *detector.Reader
	inputs        phrase.Inputs
	tokens        []token.Token
}

// New returns a judge of some rules, for an analyzer's sentences. The set must have passed Fits.
func New(set *modelset.Set, rules []*rule.Rule, analyzer *phrase.Analyzer) *Judge {
	j := &Judge{model: set.Judge, analyzer: analyzer, reader: set.Detector.NewReader(), trier: set.Detector.NewReader()}
	for kind := range j.marks {
		j.marks[kind] = math.MaxFloat32
	}
	for _, r := range rules {
		for _, class := range r.Classes {
			for _, kind := range class.Kinds {
				j.marks[kind] = min(j.marks[kind], j.model.Classes[class.Name].Mark)
			}
		}
	}
	j.lowestMark = slices.Min(j.marks[:])
	return j
}

// Fits returns an error unless the model was trained on today's features, and on every class of the rules.
func Fits(model *judge.Model, rules []*rule.Rule) error {
	if model.Fingerprint != Fingerprint() {
		return errors.New("it was trained on other features than this svlint has")
	}
	for _, r := range rules {
		for _, class := range r.Classes {
			if len(model.Classes[class.Name].Error) != len(features) {
				return fmt.Errorf("it has not learnt to judge %q, of the rule %s", class.Name, r.Name)
			}
		}
	}
	return nil
}

// A Candidate is a proposal with one of its fixes, or with none if it has none.
type Candidate struct {
	Rule *rule.Rule
	*rule.Proposal
	Fix rule.Fix
	// place is that of the fix in the proposal.
	place int

	// Weigh fills in the rest.
	Features []float32
	// Mark is the log odds of its class on a word that it changes.
	Mark float32
	// Error is the log odds that the words are wrong, and Rank tells the likelier of two fixes.
	Error, Rank float32
	// settles tells that nothing near the fix looks wrong once it is made.
	settles bool
}

// AppendCandidates appends a candidate for each fix of a rule's proposals.
func AppendCandidates(candidates []Candidate, r *rule.Rule, proposals []rule.Proposal) []Candidate {
	for i := range proposals {
		p := &proposals[i]
		if p.Fixes == nil {
			candidates = append(candidates, Candidate{Rule: r, Proposal: p})
		}
		for place, fix := range p.Fixes {
			candidates = append(candidates, Candidate{Rule: r, Proposal: p, Fix: fix, place: place})
		}
	}
	return candidates
}

// Changed returns the outermost words that the candidate would change, or that it is about.
func (c *Candidate) Changed() (first, last int) {
	if c.Fix == nil {
		return c.First, c.Last
	}
	return c.Fix[0].First, c.Fix[len(c.Fix)-1].Last
}

// Weigh scores all the candidates that the network marks, and drops the others.
func (r Reading) Weigh(candidates []Candidate) []Candidate {
	candidates = r.marked(candidates)
	r.weigh(candidates, func(*Candidate) bool { return true })
	return candidates
}

func (r Reading) marked(candidates []Candidate) []Candidate {
	for i := range candidates {
		first, last := candidates[i].Changed()
		candidates[i].Mark = r.ofClass(candidates[i].Class, first, last)
	}
	return slices.DeleteFunc(candidates, func(c Candidate) bool { return c.Mark < FaintestMark })
}

// weigh scores those of the wanted candidates that have no score yet. Trying their fixes is most of a check's work.
func (r Reading) weigh(candidates []Candidate, wanted func(*Candidate) bool) {
	var due []*Candidate
	var fixes []rule.Fix
	for i := range candidates {
		if c := &candidates[i]; c.Features == nil && wanted(c) {
			if due = append(due, c); c.Fix != nil {
				fixes = append(fixes, c.Fix)
			}
		}
	}
	trials := r.try(fixes)
	for _, c := range due {
		e := evidence{Candidate: c, Reading: r, involved: highest(r.scores, c.First, c.Last, (*detector.Scores).Any)}
		if c.Fix != nil {
			e.trial, trials = trials[0], trials[1:]
		}
		c.Features = make([]float32, len(features))
		for f := range features {
			c.Features[f] = features[f].value(&e)
		}
		class := r.judge.model.Classes[c.Class.Name]
		c.Error, c.Rank = dot(class.Error, c.Features), dot(class.Rank, c.Features)
		c.settles = e.doubt(settledReach) < 0 && r.misspelling(c.First-settledReach, c.Last+settledReach) < 0
	}
}

const settledReach = 3 // words

func dot(weights, values []float32) (sum float32) {
	for i, weight := range weights {
		sum += float32(weight * values[i]) // the conversion keeps Arm from fusing the two, and so from rounding otherwise
	}
	return sum
}
