package tagger

import "svlint/models/suc"

// A tag is scored as the sum of its parts, each of which has a lane in every
// row of weights. Rare tags so learn from the common ones that they resemble.

// Word classes that share the lanes of their gender, number and definiteness.
var inflectionGroups = [...][]suc.Tag{
	{suc.Noun},
	{suc.Adjective, suc.Participle},
	{suc.Determiner, suc.WhDeterminer, suc.Possessive},
	{suc.Pronoun, suc.WhPronoun, suc.Cardinal},
}

var inflections = [...]struct{ category, value suc.Tag }{
	{suc.Gender, suc.Common}, {suc.Gender, suc.Neuter},
	{suc.Number, suc.Singular}, {suc.Number, suc.Plural},
	{suc.Definiteness, suc.Indefinite}, {suc.Definiteness, suc.Definite},
}

var otherParts = [...]suc.Tag{
	suc.Verb | suc.Present, suc.Past, suc.Infinitive, suc.Supine, suc.Imperative, suc.Passive,
	suc.Positive, suc.Comparative, suc.Superlative, suc.Subject, suc.Object, suc.Genitive, suc.Compounding, suc.Abbreviation,
}

func lanesOf(tag suc.Tag) []uint8 {
	lanes := append(make([]uint8, 0, 8), uint8(tag.Class()))
	if tag.IsAny(suc.Adjective, suc.Participle) {
		lanes = append(lanes, 0)
	}
	lane := uint8(suc.Verb) + 1
	for _, group := range inflectionGroups {
		for _, inflection := range inflections {
			if tag&inflection.category == inflection.value && tag.IsAny(group...) {
				lanes = append(lanes, lane)
			}
			lane++
		}
	}
	for _, part := range otherParts {
		if tag.Is(part) {
			lanes = append(lanes, lane)
		}
		lane++
	}
	return lanes
}
