package spelling

import (
	"slices"
	"strings"

	"svlint/models/lexicon"
	"svlint/models/suc"
)

// A derivation makes a word from another by changing its ending.
type derivation struct {
	from         suc.Tag
	remove, add  string
	forms        func(base string) []form
	timesAsOften float64
}

var derivations = []derivation{
	{suc.Verb, "a", "are", nounForms(lexicon.Declension{Gender: lexicon.Common, Lemma: "are", Definite: "aren", Plural: "are", DefinitePlural: "arna"}, "ar"), 1. / 256},
	{suc.Verb, "era", "ering", nounForms(inAr, "s"), 1. / 32},
	{suc.Verb, "a", "ning", nounForms(inAr, "s"), 1. / 256},
	{suc.Verb, "a", "ande", nounForms(lexicon.Declension{Gender: lexicon.Neuter, Definite: "t", Plural: "n", DefinitePlural: "na"}, ""), 1. / 256},
	{suc.Verb, "a", "bar", adjectiveForms, 1. / 256},
	{suc.Verb, "a", "barhet", nounForms(inEr, "s"), 1. / 2048},
	{suc.Adjective, "", "het", nounForms(inEr, "s"), 1. / 512},
	{suc.Adjective, "", "itet", nounForms(inEr, "s"), 1. / 1024},
	{suc.Noun, "", "ig", adjectiveForms, 1. / 4096}, // mostly as a last part: fler+radig
	{suc.Noun, "i", "isk", adjectiveForms, 1. / 256},
	{suc.Noun, "ik", "isk", adjectiveForms, 1. / 64},
	{suc.Noun, "ist", "istisk", adjectiveForms, 1. / 64},
	{suc.Noun, "ism", "istisk", adjectiveForms, 1. / 64},
	{suc.Noun, "ism", "ist", nounForms(inEr, ""), 1. / 64},
	{suc.Adjective, "isk", "iker", nounForms(lexicon.Declension{Gender: lexicon.Common, Definite: "n", DefinitePlural: "na"}, ""), 1. / 1024},
}

var (
	inAr = lexicon.Declension{Gender: lexicon.Common, Definite: "en", Plural: "ar", DefinitePlural: "arna"}
	inEr = lexicon.Declension{Gender: lexicon.Common, Definite: "en", Plural: "er", DefinitePlural: "erna"}
)

// nounForms inflects a noun, whose ending gives way to link when it begins a compound.
func nounForms(d lexicon.Declension, link string) func(string) []form {
	return func(base string) (forms []form) {
		for tag, text := range d.Forms(base) {
			if tag.Is(suc.Compounding) {
				text = strings.TrimSuffix(base, d.Lemma) + link
			}
			forms = append(forms, form{text, tag})
		}
		return forms
	}
}

func adjectiveForms(base string) []form {
	const positive = suc.Adjective | suc.Positive | suc.Nominative
	return []form{{base, positive | suc.Common | suc.Singular | suc.Indefinite}, {base + "t", positive | suc.Neuter | suc.Singular | suc.Indefinite}, {base + "a", positive | suc.Plural}}
}

// derive adds the regular formations that the lexicon lacks.
func (v *inventory) derive() {
	const leastShare = 1e-7
	for _, l := range v.lemmas {
		for _, d := range derivations {
			stem, ends := strings.CutSuffix(l.base, d.remove)
			if l.class != d.from || l.share < leastShare || !ends || len(stem) < 3 || !joins(stem, d.add) || v.owners[stem+d.add] != nil && d.add != "ande" {
				continue
			}
			forms := d.forms(stem + d.add)
			// The commonest words have the derivatives that they need.
			derived := &lemma{base: stem + d.add, class: forms[0].tag.Class(), share: min(l.share, 1e-5) * d.timesAsOften, derived: true}
			for _, f := range forms {
				v.addForm(derived, f)
			}
			v.lemmas = append(v.lemmas, derived)
		}
	}
}

// joins reports whether a suffix goes on a stem as they both stand: not vandr-ning, stämm-ning or parker-ning.
func joins(stem, suffix string) bool {
	if suffix == "itet" {
		return slices.ContainsFunc([]string{"al", "an", "in", "iv"}, func(ending string) bool { return len(stem) > 5 && strings.HasSuffix(stem, ending) })
	}
	if suffix == "ig" {
		return len(stem) <= 6 && strings.TrimRight(stem, "aeiouyåäö") == stem
	}
	if suffix != "ning" {
		return true
	}
	letters := []rune(stem)
	last, before := letters[len(letters)-1], letters[len(letters)-2]
	cluster := strings.ContainsRune("lr", last) && before != last && !strings.ContainsRune("aeiouyåäö", before)
	return !cluster && last != 'n' && !strings.HasSuffix(stem, "mm") && !strings.HasSuffix(stem, "er")
}
