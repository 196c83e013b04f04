// Package judging trains the judge, on text that the network has not met. What
// the rules propose in it as it stands is taken for right, apart from a few real
// slips, and what undoes a planted error for wrong.
package judging

import (
	"cmp"
	"math"
	"slices"

	"svlint/checker/judge"
	"svlint/checker/rules"
	model "svlint/models/judge"
	"svlint/models/modelset"
	"svlint/training/corpus"
	"svlint/training/progress"
)

// Build returns the judge file for a set that has all the other models.
func Build(set *modelset.Set, calibration []corpus.Text, display *progress.Display) []byte {
	var names, accounts []string
	for _, r := range rules.All {
		for _, class := range r.Classes {
			names, accounts = append(names, class.Name), append(accounts, accountOf(r, class.Name))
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
	thresholds := make([]float64, len(names))
	reported := func(e example) bool { return errors.score(e) >= thresholds[e.class] }
	for i, name := range names {
		sharesBudget := func(e example) bool { return accounts[e.class] == accounts[i] }
		thresholds[i] = all.threshold(errors, sharesBudget, cmp.Or(budgets[accounts[i]], usualBudget))
		if slices.Index(accounts, accounts[i]) == i {
			display.Printf("%s is reported from %.1f", accounts[i], thresholds[i])
		}
		m.Classes[name] = model.Class{Error: errors.rounded(i), Rank: ranks.rounded(i),
			Mark: all.mark(i, reported), Report: float32(thresholds[i]), Sure: float32(max(thresholds[i], sureLogOdds))}
	}
	m.Gate = all.gate(reported)
	return m.File(set.Basis(model.Format))
}
