package lexicon

import (
	"iter"
	"slices"
	"strings"

	"svlint/models/suc"
)

// A Declension is a regular way to inflect nouns. Its endings replace the lemma's.
type Declension struct {
	Gender                                  Gender
	Lemma, Definite, Plural, DefinitePlural string
}

const vowels = "aeiouyåäöé"

// declensions holds, for each gender and ending, the likeliest first.
var declensions = slices.Concat([]Declension{
	{Common, "a", "an", "or", "orna"},
	{Common, "are", "aren", "are", "arna"},
	{Common, "e", "en", "ar", "arna"},
	{Common, "e", "en", "er", "erna"},
	{Common, "iker", "ikern", "iker", "ikerna"},
	{Common, "er", "ern", "rar", "rarna"},
	{Common, "el", "eln", "lar", "larna"},
	{Common, "or", "orn", "orer", "orerna"},
	{Common, "", "n", "er", "erna"},
	{Common, "", "en", "ar", "arna"},
	{Common, "", "en", "er", "erna"},
	{Neuter, "er", "ret", "er", "ren"},
	{Neuter, "el", "let", "el", "len"},
	{Neuter, "eri", "eriet", "erier", "erierna"},
	{Neuter, "ium", "iet", "ier", "ierna"},
	{Neuter, "", "t", "n", "na"},
	{Neuter, "", "et", "", "en"},
}, doubling("bdgmnpt"))

// doubling returns the declensions that keep a vowel short: pod, podden.
func doubling(consonants string) (all []Declension) {
	for _, c := range strings.Split(consonants, "") {
		all = append(all, Declension{Common, c, c + c + "en", c + c + "ar", c + c + "arna"},
			Declension{Neuter, c, c + c + "et", c, c + c + "en"})
	}
	return all
}

// Nouns with these suffixes are stressed on them, and so have their plural in -er.
var stressedSuffixes = []string{"ion", "het", "ist", "ent", "ant", "ör", "är", "ur", "ism", "at", "ad", "ell", "ik", "ens", "log", "graf"}

// Declensions yields the regular declensions that a noun can have, the likeliest first.
func Declensions(lemma string, gender Gender) iter.Seq[Declension] {
	return func(yield func(Declension) bool) {
		for _, d := range declensions {
			if d.Gender&gender != 0 && d.fits(lemma) && !yield(d) {
				return
			}
		}
	}
}

func (d Declension) fits(lemma string) bool {
	stem, ends := strings.CutSuffix(lemma, d.Lemma)
	switch {
	case !ends || stem == "":
		return false
	case d.Definite == d.Lemma+d.Lemma+"en" && d.Lemma != "", d.Definite == d.Lemma+d.Lemma+"et" && d.Lemma != "":
		return endsInVowel(stem)
	case d.Lemma != "":
		return true
	case d.Definite == "n":
		return endsInVowel(lemma) && !strings.HasSuffix(lemma, "a") && !strings.HasSuffix(lemma, "e")
	case d.Plural == "ar" && slices.ContainsFunc(stressedSuffixes, func(s string) bool { return len(lemma) > len(s)+2 && strings.HasSuffix(lemma, s) }):
		return false
	}
	return endsInVowel(lemma) == (d.Definite == "t")
}

func endsInVowel(word string) bool { return strings.TrimRight(word, vowels) != word }

// Forms yields a noun's forms in the declension.
func (d Declension) Forms(lemma string) iter.Seq2[suc.Tag, string] {
	return func(yield func(suc.Tag, string) bool) {
		stem, noun := strings.TrimSuffix(lemma, d.Lemma), suc.Noun|suc.Tag(d.Gender)*suc.Common
		tags := [...]suc.Tag{suc.Singular | suc.Indefinite, suc.Singular | suc.Definite, suc.Plural | suc.Indefinite, suc.Plural | suc.Definite}
		for i, ending := range [...]string{d.Lemma, d.Definite, d.Plural, d.DefinitePlural} {
			if !yield(noun|tags[i]|suc.Nominative, stem+ending) || !yield(noun|tags[i]|suc.Genitive, Genitive(stem+ending)) {
				return
			}
		}
		yield(noun|suc.Compounding, lemma)
	}
}

// Genitive returns the genitive of a form.
func Genitive(form string) string {
	if strings.TrimRight(form, "sxz") != form {
		return form
	}
	return form + "s"
}
