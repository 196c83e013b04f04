package vocabulary

import (
	"maps"
	"slices"

	"svlint/models/suc"
)

const (
	rounds = 40
	// Every word counts as used this often, and as much again for each of its meanings in Lexin.
	unheardWeight, senseWeight = 0.5, 4
	// A form that is also English counts for less, since texts quote: file is not the Swedish word.
	englishShare = 0.1
	// So does a word that Lexin lacks, since its weight may rest on an idiom or on old text: träde.
	unlistedShare = 0.25
)

// weigh estimates how often each word is used, by expectation maximisation.
// A form's count is divided among its words by their weights, and by how common
// the cell is, so that böcker and bokarna tell what boken mostly is.
func (v *vocabulary) weigh() {
	type usedForm struct {
		count float64
		cells []cell
	}
	priors := v.priors()
	everyday := func(c cell) bool { return priors[c.entry] > unheardWeight }
	var used []usedForm
	for _, form := range slices.Sorted(maps.Keys(v.cells)) {
		if count := v.frequency(form); count > 0 {
			if v.english[form] && !slices.ContainsFunc(v.cells[form], everyday) {
				count *= englishShare
			}
			used = append(used, usedForm{count, v.cells[form]})
		}
	}
	weights, shares := slices.Clone(priors), map[suc.Tag]float64{}
	for _, form := range used {
		for _, c := range form.cells {
			shares[c.tag] = 1
		}
	}
	for range rounds {
		next, byTag, byKind := slices.Clone(priors), map[suc.Tag]float64{}, map[suc.Tag]float64{}
		for _, form := range used {
			total := 0.0
			for _, c := range form.cells {
				total += weights[c.entry] * shares[c.tag]
			}
			for _, c := range form.cells {
				count := form.count * weights[c.entry] * shares[c.tag] / total
				next[c.entry] += count
				byTag[kindOfCell(c.tag)] += count
				byKind[kindOfWord(c.tag)] += count
			}
		}
		for tag := range shares {
			shares[tag] = (byTag[kindOfCell(tag)] + 1) / (byKind[kindOfWord(tag)] + 1)
		}
		weights = next
	}
	for i := range v.entries {
		if v.entries[i].Weight = weights[i]; !everyday(cell{entry: int32(i)}) {
			v.entries[i].Weight *= unlistedShare
		}
	}
}

// kindOfCell leaves a noun's gender out, which belongs to the word.
func kindOfCell(tag suc.Tag) suc.Tag {
	if tag.Is(suc.Noun) {
		return tag &^ suc.Gender
	}
	return tag
}

func kindOfWord(tag suc.Tag) suc.Tag {
	if tag.Is(suc.Participle) {
		return suc.Verb
	}
	return tag.Class()
}

// priors credits each meaning in Lexin to the entries that have most of its forms.
func (v *vocabulary) priors() []float64 {
	priors := slices.Repeat([]float64{unheardWeight}, len(v.entries))
	for _, s := range v.senses {
		shared, most := map[int32]int{}, 0
		for _, head := range v.cells[s.forms[0]] {
			if shared[head.entry] == 0 && v.entries[head.entry].PartOfSpeech == s.partOfSpeech {
				for _, form := range s.forms {
					if slices.ContainsFunc(v.cells[form], func(c cell) bool { return c.entry == head.entry }) {
						shared[head.entry]++
					}
				}
				most = max(most, shared[head.entry])
			}
		}
		for entry, count := range shared {
			if count == most {
				priors[entry] += senseWeight
			}
		}
	}
	return priors
}
