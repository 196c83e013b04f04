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
			for verb := range strings.FieldsSeq(line) {
				if !v.can(verb, suc.Verb|suc.Infinitive) {
					v.add(saldo.Entry{Lemma: verb, PartOfSpeech: "vb", Source: lexicon.WordList, Forms: verbForms(verb)})
				}
			}
		}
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
	return saldo.Entry{Lemma: lemma, PartOfSpeech: "nn", Inherent: inherents[gender], Source: lexicon.WordList, Forms: append(forms, firstPart(lemma))}
}
