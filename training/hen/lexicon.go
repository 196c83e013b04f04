// Package hen teaches the models the pronoun hen, which the lexicon and the tagged corpora lack.
package hen

import (
	"slices"

	"svlint/training/saldo"
)

// InLexicon returns SALDO's entries with the pronoun in place of the noun
// “en hen”, a whetstone, which is too rare to be a likely reading.
func InLexicon(entries []saldo.Entry) []saldo.Entry {
	entries = slices.DeleteFunc(slices.Clone(entries), func(e saldo.Entry) bool { return e.Lemma == "hen" })
	return append(entries, saldo.Entry{Lemma: "hen", PartOfSpeech: "pn", Forms: []saldo.Form{
		{Written: "hen", MSD: "nom"}, {Written: "hen", MSD: "ack"}, {Written: "henom", MSD: "ack"},
		{Written: "hens", MSD: "poss sg u"}, {Written: "hens", MSD: "poss sg n"}, {Written: "hens", MSD: "poss pl"},
	}})
}

// Alike maps each form of hen to a pronoun that running text uses in the same places.
var Alike = map[string]string{"hen": "hon", "henom": "henne", "hens": "hennes"}
