package judging

import (
	"math"
	"slices"

	"svlint/checker/rule"
)

// budgets are the false alarms that each rule may raise in 10,000 words of the calibration text.
var budgets = map[string]float64{
	"agreement": 0.3, "split-compound": 0.25, "definiteness": 0.15, "predicative": 0.15, "verb-form": 0.25,
	"wrong-word": 0.25, "missing-word": 0.2, "extra-word": 0.15,
}

const (
	usualBudget = 0.06
	// However quiet a rule is, it reports nothing that is less likely than this in planted text.
	lowestLogOdds = 1
	// sureLogOdds is where a real slip is ten times as likely as a false alarm, even in edited text.
	sureLogOdds = 6.5
	// floorLoss is the share of reportable errors that the gate may lose for the sake of speed, and the marks as much again.
	floorLoss = 0.003
	// lowestMark bounds the number of proposals to learn from.
	lowestMark = -2
)

func budgetOf(r *rule.Rule) float64 {
	if budget, listed := budgets[r.Name]; listed {
		return budget
	}
	return usualBudget
}

// threshold returns the lowest log odds at which some of the examples stay within a budget. Nobody has
// labelled the text's alarms, so each counts by the probability that it is no real slip.
func (all examples) threshold(w weights, among func(example) bool, budget float64) float64 {
	var alarms []float64
	for _, d := range all.disputes {
		highest := math.Inf(-1)
		for _, e := range d.examples {
			if !d.planted && among(e) {
				highest = max(highest, w.score(e))
			}
		}
		if highest > lowestLogOdds {
			alarms = append(alarms, highest)
		}
	}
	slices.Sort(alarms)
	left := budget * float64(all.words) / 10_000
	for _, logOdds := range slices.Backward(alarms) {
		if left -= 1 / (1 + slipRate*math.Exp(logOdds)); left < 0 {
			return logOdds
		}
	}
	return lowestLogOdds
}

// floor returns the score that all but a few of the planted errors reach, of those that would be reported.
func (all examples) floor(reported func(example) bool, score func(example) float32, otherwise float32) float32 {
	var scores []float32
	for _, d := range all.disputes {
		if d.planted && reported(d.examples[0]) {
			scores = append(scores, score(d.examples[0]))
		}
	}
	if scores == nil {
		return otherwise
	}
	slices.Sort(scores)
	return scores[int(floorLoss*float64(len(scores)))]
}
