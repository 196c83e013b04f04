package gender

import (
	"maps"
	"slices"

	"svlint/models/gender"
	"svlint/models/lexicon"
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

// against returns the listed genders, and another if the text has only that or
// uses it widely. A few phrases may be slips or dialect: en vatten.
func (t tally) against(listed lexicon.Gender) lexicon.Gender {
	const widely, oneIn = 5, 5
	if t.common == 0 || t.neuter == 0 {
		return listed | t.established()
	}
	return listed | t.genders(widely, oneIn)
}

// modernNouns returns the nouns that SALDO lacks and the texts give one gender.
func modernNouns(tallies map[string]tally, lex *lexicon.Lexicon) []Noun {
	genders := map[string]lexicon.Gender{}
	for word, t := range tallies {
		if readings := lex.Readings(word); !slices.ContainsFunc(readings, func(r lexicon.Reading) bool { return r.Source() == lexicon.Saldo }) {
			genders[word] = t.genders(1, 10)
		}
	}
	return ofOneGender(genders)
}

const longestInitialism = 4

// recordUsage gives the model what the texts say beyond what it knows. Usage
// adds genders to the lexicon's and never takes one away.
func recordUsage(model *gender.Model, tallies map[string]tally, nouns []Noun) {
	uses := map[string]gender.Use{}
	for word, t := range tallies {
		if genders := used(t, model.Of(word, nil)); genders != 0 {
			uses[word] = gender.Use{Alone: genders}
		}
	}
	model.SetUsage(uses)

	groups := byVaryingLastPart(model, nouns)
	for _, last := range slices.Sorted(maps.Keys(groups)) {
		compounds := groups[last]
		if uses[last].Alone != 0 { // ett fokus is in use, and so is ett huvudfokus
			if model.Lexicon.Readings(last) == nil && len(last) <= longestInitialism {
				continue // rädsla is no SLA
			}
			for _, compound := range compounds {
				uses[compound.Word] = gender.Use{Alone: lexicon.Either}
			}
		} else if settled := unanimous(compounds); settled != 0 && tallies[last].established()&^settled == 0 {
			uses[last] = gender.Use{Last: settled}
		}
	}
	model.SetUsage(uses)
}

// byVaryingLastPart groups the compounds whose last part takes both genders.
func byVaryingLastPart(model *gender.Model, nouns []Noun) map[string][]Noun {
	const shortestBeginning = 4 // protest is no test
	groups := map[string][]Noun{}
	for _, noun := range nouns {
		last := model.Infer(noun.Word, nil).LastPart
		if last != "" && len(noun.Word)-len(last) >= shortestBeginning && model.Of(last, nil).Gender == lexicon.Either {
			groups[last] = append(groups[last], noun)
		}
	}
	return groups
}

// unanimous returns the gender of all the compounds, if they are enough to go by.
func unanimous(compounds []Noun) lexicon.Gender {
	const enough, oneIn = 10, 30
	var t tally
	for _, compound := range compounds {
		t = t.with(compound.Gender)
	}
	if genders := t.genders(1, oneIn); len(compounds) >= enough && genders != lexicon.Either {
		return genders
	}
	return 0
}

// used returns the genders to record for a noun, or none if the verdict will do.
func used(t tally, known gender.Verdict) lexicon.Gender {
	genders := t.established()
	if genders == 0 {
		return 0
	}
	const convincing = 3 // phrases
	if known.Source != gender.Compound && known.Source != gender.Letters {
		genders = t.against(known.Gender)
	} else if genders |= t.genders(1, 5); t.common+t.neuter < convincing {
		genders |= known.Gender
	}
	// The lexicon has a second gender as a second noun, so only the table tells that it is one noun that varies.
	varies := genders == lexicon.Either && known.Source == gender.WordList
	if known.Sure && known.Gender == genders && known.Source != gender.Letters && !varies {
		return 0
	}
	return genders
}
