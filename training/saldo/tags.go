package saldo

import (
	"strings"

	"svlint/models/suc"
)

const bothGenders = suc.Common | suc.Neuter

// Phrases (vbm, nnm) are left out. The endings a and h mark abbreviations and bound last parts.
var classes = map[string]suc.Tag{
	"nn": suc.Noun, "nnh": suc.Noun, "nna": suc.Noun | suc.Abbreviation,
	"av": suc.Adjective, "avh": suc.Adjective, "ava": suc.Adjective | suc.Abbreviation,
	"vb": suc.Verb, "vba": suc.Verb | suc.Abbreviation,
	"ab": suc.Adverb, "abh": suc.Adverb, "aba": suc.Adverb | suc.Abbreviation, "ppa": suc.Adverb | suc.Abbreviation,
	"pm": suc.Name, "pma": suc.Name, "pn": suc.Pronoun, "al": suc.Determiner, "nl": suc.Cardinal,
	"pp": suc.Preposition, "kn": suc.Conjunction, "kna": suc.Conjunction, "sn": suc.Subjunction,
	"ie": suc.InfinitiveMarker, "in": suc.Interjection, "sxc": suc.Foreign, "mxc": suc.Foreign,
}

var features = map[string]suc.Tag{
	"sg": suc.Singular, "pl": suc.Plural, "indef": suc.Indefinite, "def": suc.Definite,
	"nom": suc.Nominative, "gen": suc.Genitive, "ack": suc.Object,
	"u": suc.Common, "n": suc.Neuter, "masc": suc.Masculine,
	"pos": suc.Positive, "komp": suc.Comparative, "super": suc.Superlative,
	"pres": suc.Present, "pret": suc.Past, "inf": suc.Infinitive, "sup": suc.Supine, "imper": suc.Imperative | suc.Active,
	"konj": suc.Subjunctive, "aktiv": suc.Active, "s-form": suc.Passive,
	"pres_part": suc.Present, "pret_part": suc.Perfect,
}

// Class returns the entry's word class, or 0 if the lexicon leaves it out.
func (e *Entry) Class() suc.Tag { return classes[e.PartOfSpeech].Class() }

// Tag translates a form's description to SUC's terms. It returns 0 for a form that the lexicon leaves out.
func (e *Entry) Tag(form Form) suc.Tag {
	tag := classes[e.PartOfSpeech]
	switch {
	case tag == 0 || form.Written == "" || strings.HasSuffix(form.Written, "-") || form.MSD == "sms":
		return 0
	case form.MSD == "c" || form.MSD == "ci" || form.MSD == "cm":
		return tag | suc.Compounding
	case strings.Contains(form.MSD, "_part"):
		tag = suc.Participle
	case strings.Contains(form.MSD, "ord"):
		tag = suc.Ordinal
	case strings.HasPrefix(form.MSD, "poss"):
		tag = suc.Possessive | suc.Definite
	}
	for name := range strings.FieldsSeq(form.MSD) {
		tag |= features[name]
	}
	switch {
	case tag.Is(suc.Noun):
		return tag | e.gender(form, tag)
	case tag.IsAny(suc.Adjective, suc.Participle) && !tag.Is(suc.Abbreviation):
		return completeAdjective(tag)
	case tag.IsAny(suc.Name, suc.Cardinal, suc.Ordinal):
		return tag.Class() | tag&suc.Case
	}
	return tag
}

func (e *Entry) gender(form Form, tag suc.Tag) suc.Tag {
	switch {
	case e.Inherent == "u" || e.Inherent == "n":
		return features[e.Inherent]
	case !tag.Is(suc.Singular | suc.Definite):
		return bothGenders
	case strings.HasSuffix(strings.TrimSuffix(form.Written, "s"), "t"):
		return suc.Neuter // testet, beside testen
	}
	return suc.Common
}

// completeAdjective gives a category every value where SALDO gives it none, as SUC does.
func completeAdjective(tag suc.Tag) suc.Tag {
	if tag&suc.Gender == 0 {
		tag |= bothGenders
	}
	if tag.Is(suc.Masculine) {
		tag |= suc.Singular
	}
	if tag&suc.Definiteness == 0 || tag.Is(suc.Plural) {
		tag |= suc.Definiteness
	}
	if tag&suc.Number == 0 {
		tag |= suc.Number
	}
	if tag&suc.Case == 0 {
		tag |= suc.Nominative
	}
	if tag.Is(suc.Adjective) && tag&suc.Degree == 0 {
		tag |= suc.Positive
	}
	return tag
}
