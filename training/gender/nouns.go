package gender

import (
	"errors"
	"hash/fnv"
	"maps"
	"slices"

	"svlint/models/lexicon"
	"svlint/training/saldo"
)

// A Noun is a normalised base form with its gender.
type Noun struct {
	Word   string
	Gender lexicon.Gender
}

// Target is what a network should answer: the probability of neuter.
func (n Noun) Target() float32 {
	if n.Gender == lexicon.Neuter {
		return 1
	}
	return 0
}

// Parts divides SALDO's nouns of one gender 60:20:20. A noun's part follows
// from its letters, so it is the same in every edition of SALDO.
type Parts struct{ Training, Validation, Test []Noun }

// All returns the three parts together.
func (p Parts) All() []Noun { return slices.Concat(p.Training, p.Validation, p.Test) }

// Divide returns the parts of the entries' nouns.
func Divide(entries []saldo.Entry) (Parts, error) {
	inherent := map[string]lexicon.Gender{"u": lexicon.Common, "n": lexicon.Neuter, "v": lexicon.Either}
	genders := map[string]lexicon.Gender{}
	for _, entry := range entries {
		if entry.PartOfSpeech == "nn" {
			genders[lexicon.Normalize(entry.Lemma)] |= inherent[entry.Inherent]
		}
	}
	var parts Parts
	for _, noun := range ofOneGender(genders) {
		hash := fnv.New32a()
		_, _ = hash.Write([]byte(noun.Word))
		switch tenth := hash.Sum32() % 10; {
		case tenth < 6:
			parts.Training = append(parts.Training, noun)
		case tenth < 8:
			parts.Validation = append(parts.Validation, noun)
		default:
			parts.Test = append(parts.Test, noun)
		}
	}
	if len(parts.Training) == 0 || len(parts.Validation) == 0 || len(parts.Test) == 0 {
		return parts, errors.New("SALDO has too few nouns with a gender to learn from")
	}
	return parts, nil
}

// ofOneGender returns the nouns that have exactly one gender, in order.
func ofOneGender(genders map[string]lexicon.Gender) []Noun {
	var nouns []Noun
	for _, word := range slices.Sorted(maps.Keys(genders)) {
		if gender := genders[word]; gender == lexicon.Common || gender == lexicon.Neuter {
			nouns = append(nouns, Noun{word, gender})
		}
	}
	return nouns
}
