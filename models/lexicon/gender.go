package lexicon

import "svlint/models/suc"

// Gender is the set of genders that a noun can have. The empty set means unknown.
type Gender uint8

// The genders.
const (
	Common Gender = 1 << iota
	Neuter
	Either = Common | Neuter
)

// String returns the article that goes with the gender.
func (g Gender) String() string { return [...]string{"", "en", "ett", "en/ett"}[g] }

// BaseForm is the pattern of a noun's dictionary form.
const BaseForm = suc.Noun | suc.Singular | suc.Indefinite | suc.Nominative

// GenderOf returns the genders of the readings that are nouns in their base form.
func GenderOf(readings []Reading) Gender {
	var gender Gender
	for _, reading := range readings {
		if reading.Tag().Is(BaseForm) {
			gender |= reading.Gender()
		}
	}
	return gender
}

// Gender returns the genders in the reading's tag.
func (r Reading) Gender() Gender { return Gender(r.Tag()/suc.Common) & Either }
