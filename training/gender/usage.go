package gender

import (
	"svlint/models/gender"
	"svlint/models/lexicon"
	"svlint/models/wordtable"
)

// genders returns those seen at least so many times, and in at least one of
// every so many phrases.
func (t tally) genders(times, oneIn int) (genders lexicon.Gender) {
	total := t.common + t.neuter
	if t.common >= times && t.common*oneIn >= total {
		genders |= lexicon.Common
	}
	if t.neuter >= times && t.neuter*oneIn >= total {
		genders |= lexicon.Neuter
	}
	return genders
}

// established returns the genders that are too frequent to be slips.
func (t tally) established() lexicon.Gender { return t.genders(2, 10) }

// modernNouns returns the nouns that SALDO lacks and the texts give one gender.
func modernNouns(tallies map[string]tally, lex *lexicon.Lexicon) []Noun {
	genders := map[string]lexicon.Gender{}
	for word, t := range tallies {
		if lex.Readings(word) == nil {
			genders[word] = t.genders(1, 10)
		}
	}
	return ofOneGender(genders)
}

// recordUsage gives the model what the texts say beyond what it knows. Usage
// adds genders to SALDO's and never takes one away.
func recordUsage(model *gender.Model, tallies map[string]tally, listed []Noun) {
	usage := map[string]uint32{}
	for word, t := range tallies {
		if genders := used(t, model.Of(word, nil)); genders != 0 {
			usage[word] = uint32(genders)
		}
	}
	model.Usage = wordtable.Build(usage)

	// What varies as a word varies as a last part: huvudfokus. But protest is no test.
	const shortestBeginning = 4
	for _, noun := range listed {
		v := model.Infer(noun.Word, nil)
		if v.Sure && v.Gender == lexicon.Either && len(noun.Word)-len(v.LastPart) >= shortestBeginning {
			usage[noun.Word] = uint32(lexicon.Either)
		}
	}
	model.Usage = wordtable.Build(usage)
}

// used returns the genders to record for a noun, or none if the verdict will do.
func used(t tally, known gender.Verdict) lexicon.Gender {
	genders := t.established()
	if genders == 0 {
		return 0
	}
	const convincing = 3 // phrases
	if known.Source == gender.Saldo {
		genders |= known.Gender
	} else if genders |= t.genders(1, 5); t.common+t.neuter < convincing {
		genders |= known.Gender
	}
	if known.Sure && known.Gender == genders && known.Source != gender.Letters {
		return 0
	}
	return genders
}
