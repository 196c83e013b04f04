package vocabulary

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"svlint/models/suc"
	"svlint/training/saldo"
)

// A paradigm is a way to inflect, apart from any word.
type paradigm struct {
	id       int
	inherent string
	// ending is what the lemma loses. The forms are what it gets instead, without genitives and compounding forms.
	ending string
	forms  []saldo.Form
}

func (p *paradigm) hasPlural() bool {
	return slices.ContainsFunc(p.forms, func(f saldo.Form) bool { return strings.HasPrefix(f.MSD, "pl") })
}

// analogies tells how SALDO's words inflect, by their last letters.
type analogies struct {
	paradigms map[string]*paradigm
	bySuffix  map[suffix]map[*paradigm]precedent
	byLemma   map[suffix][]*paradigm
}

type suffix struct{ partOfSpeech, letters string }

// A precedent is the words with one suffix and paradigm: how many they are, and the first of them.
type precedent struct {
	words int
	model *saldo.Entry
}

var inflecting = []string{"nn", "av", "vb"}

const longestSuffix = 9 // bytes

func newAnalogies(entries []saldo.Entry) *analogies {
	a := &analogies{map[string]*paradigm{}, map[suffix]map[*paradigm]precedent{}, map[suffix][]*paradigm{}}
	for i := range entries {
		e := &entries[i]
		if !slices.Contains(inflecting, e.PartOfSpeech) || strings.ToLower(e.Lemma) != e.Lemma {
			continue
		}
		p := a.paradigmOf(e)
		a.byLemma[suffix{e.PartOfSpeech, e.Lemma}] = append(a.byLemma[suffix{e.PartOfSpeech, e.Lemma}], p)
		for length := max(1, len(p.ending)); length <= min(longestSuffix, len(e.Lemma)); length++ {
			key := suffix{e.PartOfSpeech, e.Lemma[len(e.Lemma)-length:]}
			if a.bySuffix[key] == nil {
				a.bySuffix[key] = map[*paradigm]precedent{}
			}
			a.bySuffix[key][p] = precedent{a.bySuffix[key][p].words + 1, cmp.Or(a.bySuffix[key][p].model, e)}
		}
	}
	return a
}

func (a *analogies) paradigmOf(e *saldo.Entry) *paradigm {
	stem := stemOf(e)
	p := paradigm{inherent: e.Inherent, ending: e.Lemma[len(stem):]}
	for _, form := range e.Forms {
		if tag := e.Tag(form); standsAlone(tag) && !tag.Is(suc.Genitive) {
			p.forms = append(p.forms, saldo.Form{Written: form.Written[len(stem):], MSD: form.MSD})
		}
	}
	key := fmt.Sprint(e.PartOfSpeech, p)
	if a.paradigms[key] == nil {
		p.id = len(a.paradigms)
		a.paradigms[key] = &p
	}
	return a.paradigms[key]
}

// stemOf returns the beginning that all the forms of a word share.
func stemOf(e *saldo.Entry) string {
	stem := e.Lemma
	for _, form := range e.Forms {
		for standsAlone(e.Tag(form)) && !strings.HasPrefix(form.Written, stem) {
			stem = stem[:len(stem)-1]
		}
	}
	return stem
}

// isSuffix reports whether a short word ends so many others that, as a last part, it would make false compounds: ning.
func (a *analogies) isSuffix(lemma string) bool {
	const short, many = 5, 12
	words := 0
	for _, partOfSpeech := range inflecting {
		for _, precedent := range a.bySuffix[suffix{partOfSpeech, lemma}] {
			words += precedent.words
		}
	}
	return len(lemma) <= short && words >= many
}

// A candidate is a paradigm that a new word may have, with the word most like it that has it.
type candidate struct {
	*paradigm
	model       *saldo.Entry
	probability float64
}

// candidates weighs the paradigms of the words that end like the lemma, the longest suffix most.
func (a *analogies) candidates(lemma, partOfSpeech string) []candidate {
	const backOff = 2 // how many words the shorter suffixes count as
	found := map[*paradigm]candidate{}
	for length := 1; length <= min(longestSuffix, len(lemma)); length++ {
		precedents := a.bySuffix[suffix{partOfSpeech, lemma[len(lemma)-length:]}]
		words := 0
		for _, precedent := range precedents {
			words += precedent.words
		}
		for p, c := range found {
			c.probability *= backOff / float64(words+backOff)
			found[p] = c
		}
		for p, precedent := range precedents {
			found[p] = candidate{p, precedent.model, found[p].probability + float64(precedent.words)/float64(words+backOff)}
		}
	}
	return slices.SortedFunc(maps.Values(found), func(a, b candidate) int { return a.id - b.id })
}

// inflect returns the lemma's forms, as the candidate's model has them.
func (c candidate) inflect(lemma string) (forms []saldo.Form) {
	old, stem := strings.TrimSuffix(c.model.Lemma, c.ending), strings.TrimSuffix(lemma, c.ending)
	for _, form := range c.model.Forms {
		if ending, shares := strings.CutPrefix(form.Written, old); shares {
			forms = append(forms, saldo.Form{Written: stem + ending, MSD: form.MSD})
		}
	}
	return forms
}
