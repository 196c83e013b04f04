package gender

import (
	"cmp"
	"math"
	"slices"

	"svlint/models/gender"
)

// surePrecision is how often a verdict must be right to be reported on.
const surePrecision = 0.995

// calibrate measures the network that never saw the validation nouns on those
// of them that are left to it, and compounds on the nouns that SALDO lacks.
// The common suffixes are left out: they would flatter the network, which in
// use meets loanwords.
func calibrate(model gender.Model, validation, modern []Noun) gender.Calibration {
	model.Network, model.SureLogOdds = model.HeldOut, 0
	var guesses []guess
	for _, noun := range validation {
		if v := model.Infer(noun.Word, nil); v.Source == gender.Letters && v.Sure && !noun.HasCommonSuffix() {
			_, logOdds := model.Lean(noun.Word)
			guesses = append(guesses, guess{logOdds, v.Gender == noun.Gender})
		}
	}
	model.SureLogOdds = threshold(guesses)

	var compounds Score
	for _, noun := range modern {
		if v := model.Infer(noun.Word, nil); v.Source == gender.Compound && v.Sure {
			compounds.Add(v.Gender&noun.Gender != 0)
		}
	}
	model.CompoundPerMille = int32(10 * compounds.Percent())
	return model.Calibration
}

type guess struct {
	logOdds int32
	right   bool
}

// threshold returns the lowest log odds from which the guesses are right often enough.
func threshold(guesses []guess) int32 {
	slices.SortStableFunc(guesses, func(a, b guess) int { return cmp.Compare(b.logOdds, a.logOdds) })
	lowest := int32(math.MaxInt32)
	var above Score
	for _, g := range guesses {
		if above.Add(g.right); above.Percent() >= 100*surePrecision {
			lowest = g.logOdds
		}
	}
	return lowest
}
