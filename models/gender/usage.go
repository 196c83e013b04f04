package gender

import (
	"svlint/models/lexicon"
	"svlint/models/wordtable"
)

// A Use is what is known of a noun beyond its entry in SALDO. Either field may be empty.
type Use struct {
	// Alone is its genders in running text, together with SALDO's.
	Alone lexicon.Gender
	// Last is the one gender of its compounds, although it takes both itself:
	// en råd is a word, but nothing is en -råd.
	Last lexicon.Gender
}

const genderBits = 2

// SetUsage gives the model its table of uses.
func (m *Model) SetUsage(uses map[string]Use) {
	packed := map[string]uint32{}
	for noun, use := range uses {
		packed[noun] = uint32(use.Last<<genderBits | use.Alone)
	}
	m.usage = wordtable.Build(packed)
}

func (m *Model) use(noun string) Use {
	packed := lexicon.Gender(m.usage.Get(wordtable.KeyOf(noun)))
	return Use{packed & lexicon.Either, packed >> genderBits & lexicon.Either}
}
