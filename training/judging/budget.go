package judging

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"svlint/checker/judge"
	"svlint/checker/rule"
)

// budgets are the false alarms that each rule may raise in 10,000 words of the calibration text.
// A class that is listed has a budget of its own, apart from its rule's.
var budgets = map[string]float64{
	"en-ett": 0.08, "agreement": 0.17, "definiteness": 0.1, "split-compound": 0.16, "verb-form": 0.16, "de-dem": 0.06, "pronoun-case": 0.04,
	"hen-form": 0.12, "wrong-word": 0.11, "missing-word": 0.12, "extra-word": 0.06, "word-order": 0.01,
	// Nearly all doubled words in the text are real slips, which the estimate takes for false.
	"doubled-word": 0.2,

	"adverb after the verb": 0.045, "predicative": 0.2, "predicative without its subject": 0.03,
	"initialism or code as a first part": 0.25, "bound first part": 0.05,
}

const (
	usualBudget = 0.06
	// However quiet a rule is, it reports nothing that is less likely than this in planted text.
	lowestLogOdds = 0
	// sureLogOdds is where a real slip is ten times as likely as a false alarm, even in edited text.
	sureLogOdds = 6.5
	// gateLoss is the share of reportable errors that the gate may lose, for the sake of speed.
	gateLoss = 0.008
	// One planted error that is reported is worth so many fixes tried in vain.
	trialsPerError = 10
)

// accountOf returns the name of the budget that a class of a rule is held to.
func accountOf(r *rule.Rule, class string) string {
	if _, listed := budgets[class]; listed {
		return class
	}
	return r.Name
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

// gate returns the doubt from which a sentence must be read closely.
func (all examples) gate(reported func(example) bool) float32 {
	var doubts []float32
	for _, d := range all.disputes {
		if d.planted && reported(d.examples[0]) {
			doubts = append(doubts, d.examples[0].doubt)
		}
	}
	if doubts == nil {
		return -math.MaxFloat32
	}
	slices.Sort(doubts)
	return doubts[int(gateLoss*float64(len(doubts)))]
}

// mark returns the network's log odds from which trying a class's fixes pays.
func (all examples) mark(class int, reported func(example) bool) float32 {
	const step, steps = 0.25, 16 // up to 2, from where few marks are in vain
	var gains [steps + 1]float64
	for _, d := range all.disputes {
		for i, e := range d.examples {
			switch gain := &gains[min(int((e.mark-judge.FaintestMark)/step), steps)]; {
			case e.class != class:
			case !d.planted:
				*gain--
			case i == 0 && reported(e):
				*gain += trialsPerError
			}
		}
	}
	// A mark at one step gains what all the steps from there on do.
	slices.Reverse(gains[:])
	floats.CumSum(gains[:], gains[:])
	slices.Reverse(gains[:])
	return judge.FaintestMark + step*float32(floats.MaxIdx(gains[:]))
}
