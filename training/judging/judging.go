// Package judging trains the judge, on text that the network has not met. What
// the rules propose in it as it stands is taken for right, apart from a few real
// slips, and what undoes a planted error for wrong.
package judging

import (
	"math"
	"slices"

	"svlint/checker/judge"
	"svlint/checker/rule"
	"svlint/checker/rules"
	model "svlint/models/judge"
	"svlint/models/modelset"
	"svlint/training/corpus"
	"svlint/training/progress"
)

// Build returns the judge file for a set that has all the other models.
func Build(set *modelset.Set, calibration []corpus.Text, display *progress.Display) []byte {
	var names []string
	for _, r := range rules.All {
		for _, class := range r.Classes {
			names = append(names, class.Name)
		}
	}
	open := *set
	open.Judge = &model.Model{Gate: -math.MaxFloat32, Classes: map[string]model.Class{}}
	for _, name := range names {
		open.Judge.Classes[name] = model.Class{Mark: judge.FaintestMark}
	}
	all := collect(&open, calibration, names, display)

	m := &model.Model{Fingerprint: judge.Fingerprint(), Classes: map[string]model.Class{}}
	errors, ranks := fit(len(names), all.errorLoss), fit(len(names), all.rankLoss)
	thresholds := map[*rule.Rule]float64{}
	reported := func(e example) bool { return errors.score(e) >= thresholds[e.rule] }
	for _, r := range rules.All {
		if r.Classes == nil {
			continue
		}
		report := all.threshold(errors, func(e example) bool { return e.rule == r }, budgetOf(r))
		thresholds[r] = report
		display.Printf("%s is reported from %.1f", r.Name, report)
		for _, class := range r.Classes {
			i := slices.Index(names, class.Name)
			m.Classes[class.Name] = model.Class{Error: errors.rounded(i), Rank: ranks.rounded(i),
				Mark: all.mark(i, reported), Report: float32(report), Sure: float32(max(report, sureLogOdds))}
		}
	}
	m.Gate = all.gate(reported)
	return m.File(set.Basis(model.Format))
}
