package vocabulary

import (
	"slices"
	"strings"

	"svlint/models/lexicon"
	"svlint/training/saldo"
)

// declined returns a form and its genitive.
func declined(form, description string) []saldo.Form {
	return []saldo.Form{{Written: form, MSD: description + " nom"}, {Written: lexicon.Genitive(form), MSD: description + " gen"}}
}

// nounForms returns a noun's table, with its plural forms ready made.
func nounForms(lemma string, definites []string, plurals []saldo.Form) []saldo.Form {
	forms := declined(lemma, "sg indef")
	for _, definite := range definites {
		forms = append(forms, declined(definite, "sg def")...)
	}
	return append(forms, plurals...)
}

func pluralForms(lemma string, d lexicon.Declension) []saldo.Form {
	stem := strings.TrimSuffix(lemma, d.Lemma)
	return slices.Concat(declined(stem+d.Plural, "pl indef"), declined(stem+d.DefinitePlural, "pl def"))
}

func firstPart(form string) saldo.Form { return saldo.Form{Written: form, MSD: "ci"} }

// verbForms inflects a verb of the first conjugation, which all new verbs join.
func verbForms(lemma string) []saldo.Form {
	forms := []saldo.Form{{Written: lemma, MSD: "imper"}}
	for _, tense := range [][3]string{{"inf", "", "s"}, {"pres ind", "r", "s"}, {"pret ind", "de", "des"}, {"sup", "t", "ts"}} {
		forms = append(forms, saldo.Form{Written: lemma + tense[1], MSD: tense[0] + " aktiv"}, saldo.Form{Written: lemma + tense[2], MSD: tense[0] + " s-form"})
	}
	return slices.Concat(forms, declined(lemma+"nde", "pres_part"), agreeingForms("pret_part", lemma+"d", lemma+"t", lemma+"de"))
}

// agreeingForms returns the forms of an adjective or a participle, without comparison.
func agreeingForms(kind, common, neuter, plural string) []saldo.Form {
	return slices.Concat(declined(common, kind+" indef sg u"), declined(neuter, kind+" indef sg n"),
		declined(plural, kind+" indef pl"), declined(plural, kind+" def sg no_masc"), declined(plural, kind+" def pl"))
}

var inherents = map[lexicon.Gender]string{lexicon.Common: "u", lexicon.Neuter: "n", lexicon.Either: "v"}

// genderOf returns the gender that a definite singular shows.
func genderOf(definite string) lexicon.Gender {
	if strings.HasSuffix(definite, "t") {
		return lexicon.Neuter
	}
	return lexicon.Common
}
