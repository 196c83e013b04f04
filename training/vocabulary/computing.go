package vocabulary

import (
	_ "embed"
	"strings"

	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/training/saldo"
)

//go:embed computing.txt
var computingWords string

// addComputing adds our own list. It is not held to hidesErrors, since the text has too little on programming to speak for it.
func (v *vocabulary) addComputing() {
	for line := range strings.Lines(computingWords) {
		columns := strings.Split(line, ";")
		switch {
		case line[0] == '#':
		case len(columns) == 3:
			v.add(computingNoun(strings.TrimSpace(columns[0]), strings.Fields(columns[1]), strings.Fields(columns[2])))
		default:
			for word := range strings.FieldsSeq(line) {
				v.addVerbOrAdjective(word)
			}
		}
	}
}

func (v *vocabulary) addVerbOrAdjective(lemma string) {
	switch isVerb := strings.HasSuffix(lemma, "a"); {
	case isVerb && !v.can(lemma, suc.Verb|suc.Infinitive):
		v.add(saldo.Entry{Lemma: lemma, PartOfSpeech: "vb", Source: lexicon.WordList, Forms: verbForms(lemma)})
	case !isVerb && !v.can(lemma, suc.Adjective):
		v.add(saldo.Entry{Lemma: lemma, PartOfSpeech: "av", Source: lexicon.WordList, Forms: agreeingForms("pos", lemma, lemma+"t", lemma+"a")})
	}
}

func computingNoun(lemma string, definites, plurals []string) saldo.Entry {
	var gender lexicon.Gender
	for _, definite := range definites {
		gender |= genderOf(definite)
	}
	forms := nounForms(lemma, definites, nil)
	for _, plural := range plurals {
		forms = append(forms, declined(plural, "pl indef")...)
		if plural == lemma && gender&lexicon.Neuter != 0 {
			forms = append(forms, declined(strings.TrimSuffix(definites[len(definites)-1], "t")+"n", "pl def")...)
		} else if strings.HasSuffix(plural, "n") && plural != lemma {
			forms = append(forms, declined(plural+"a", "pl def")...)
		} else if strings.HasSuffix(plural, "r") && plural != lemma {
			forms = append(forms, declined(plural+"na", "pl def")...)
		}
	}
	return saldo.Entry{Lemma: lemma, PartOfSpeech: "nn", Inherent: inherents[gender], Source: lexicon.WordList, Forms: append(forms, firstPart(linked(lemma)))}
}

// linked returns the form that begins a compound: serialiserings-.
func linked(lemma string) string {
	if strings.HasSuffix(lemma, "ing") {
		return lemma + "s"
	}
	return lemma
}
