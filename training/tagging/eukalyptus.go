package tagging

import (
	"strings"

	"svlint/models/suc"
	"svlint/training/corpus"
)

// Eukalyptus has a tag set of its own. Each of its tags rules out most of SUC's,
// and a tagger trained on Talbanken chooses among the rest.

const heldOutEvery = 5

// LoadEukalyptus returns four fifths of the corpus for training and every fifth sentence for testing.
func LoadEukalyptus(data string) (train, heldOut []PartialSentence, err error) {
	err = corpus.LoadRows(data, "eukalyptus", func(rows []suc.Row) error {
		sentence := PartialSentence{Foreign: true}
		for _, row := range rows {
			sentence.Words = append(sentence.Words, row.Columns[suc.FormColumn])
			sentence.Allowed = append(sentence.Allowed, allowed(row.Columns))
		}
		if (len(train)+len(heldOut)+1)%heldOutEvery == 0 {
			heldOut = append(heldOut, sentence)
		} else {
			train = append(train, sentence)
		}
		return nil
	})
	return train, heldOut, err
}

func allowed(columns []string) []suc.Tag {
	marks, description := columns[4], strings.Split(columns[5], ".")
	var features suc.Tag
	for _, name := range description[1:] {
		if feature, err := suc.Parse("AB." + strings.Replace(name, "SPM", "SUP", 1)); err == nil {
			features |= feature - suc.Adverb
		}
	}
	nounCase := suc.Nominative
	if strings.Contains(marks, "GEN") {
		nounCase = suc.Genitive
	}
	switch {
	case strings.Contains(marks, "ESM"):
		return []suc.Tag{suc.Compounding}
	case strings.Contains(marks, "FKN"):
		return []suc.Tag{suc.Abbreviation}
	}
	switch description[0] {
	case "NN":
		return []suc.Tag{suc.Noun | features | nounCase}
	case "EN":
		return []suc.Tag{suc.Name | nounCase}
	case "VB":
		return []suc.Tag{suc.Verb | features&^suc.Indefinite} // its IND is the indicative
	case "AJ":
		return allowedAdjectives(features)
	case "PO":
		return allowedPronouns(features, strings.Contains(columns[5], "PSS") || nounCase == suc.Genitive, columns[suc.RelationColumn])
	case "PE":
		if columns[suc.RelationColumn] == "PL" {
			return []suc.Tag{suc.Particle}
		}
	}
	return uninflectedClasses[description[0]]
}

var uninflectedClasses = map[string][]suc.Tag{
	"AB": {suc.Adverb, suc.WhAdverb, suc.Particle},
	"PE": {suc.Preposition, suc.Adverb, suc.Conjunction},
	"KO": {suc.Conjunction},
	"SU": {suc.Subjunction, suc.InfinitiveMarker, suc.WhPronoun, suc.WhAdverb, suc.Conjunction},
	"NU": {suc.Cardinal, suc.Ordinal},
	"IJ": {suc.Interjection},
	"UO": {suc.Foreign},
	"SY": {suc.MajorDelimiter, suc.MinorDelimiter, suc.PairedDelimiter},
}

// allowedAdjectives includes participles, ordinals and adverbs in -t, which are all adjectives to Eukalyptus.
func allowedAdjectives(features suc.Tag) []suc.Tag {
	inflection := features & (suc.Gender | suc.Number)
	patterns := []suc.Tag{suc.Adjective | features&suc.Degree | inflection, suc.Participle | inflection, suc.Ordinal}
	if features.Is(suc.Neuter | suc.Singular | suc.Indefinite) {
		patterns = append(patterns, suc.Adverb)
	}
	return patterns
}

func allowedPronouns(features suc.Tag, possessive bool, relation string) []suc.Tag {
	switch {
	case possessive:
		return []suc.Tag{suc.Possessive, suc.WhPossessive}
	case relation == "DT":
		return []suc.Tag{suc.Determiner, suc.WhDeterminer, suc.Adjective}
	case features&suc.Case == suc.Subject || features&suc.Case == suc.Object:
		return []suc.Tag{suc.Pronoun | features&suc.Case}
	}
	return []suc.Tag{suc.Pronoun, suc.WhPronoun, suc.Adverb}
}
