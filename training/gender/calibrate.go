package gender

import (
	"cmp"
	"math"
	"slices"

	"svlint/models/gender"
	"svlint/models/nn"
)

// surePrecision is how often a verdict must be right to be reported on.
const surePrecision = 0.995

// leastLogOdds, about 99%, keeps many easy nouns from making up for doubtful ones.
const leastLogOdds = 5 << nn.LogOddsBits

// calibrate measures the network that never saw the validation nouns on those
// of them that are left to it, and compounds on the nouns that SALDO lacks.
// Nouns with a common suffix are measured apart, or they would flatter the
// network where it meets loanwords.
func calibrate(model gender.Model, validation, modern []Noun) gender.Calibration {
	model.Network, model.Calibration = model.HeldOut, gender.Calibration{}
	guesses := map[bool][]guess{}
	for _, noun := range validation {
		if v := model.Infer(noun.Word, nil); v.Source == gender.Letters && v.Sure {
			_, logOdds := model.Lean(noun.Word)
			suffixed := gender.HasCommonSuffix(noun.Word)
			guesses[suffixed] = append(guesses[suffixed], guess{logOdds, v.Gender == noun.Gender})
		}
	}
	model.SureLogOdds, model.SuffixLogOdds = threshold(guesses[false]), threshold(guesses[true])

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
		if above.Add(g.right); above.Percent() >= 100*surePrecision && g.logOdds >= leastLogOdds {
			lowest = g.logOdds
		}
	}
	return lowest
}
