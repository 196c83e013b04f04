package saldo

import "strings"

// ordinals returns an entry for each of the common ordinals.
func ordinals() (added []Entry) {
	const words = "andra tredje fjärde femte sjätte sjunde åttonde nionde tionde elfte tolfte trettonde " +
		"fjortonde femtonde sextonde sjuttonde artonde nittonde tjugonde"
	for ordinal := range strings.FieldsSeq(words) {
		added = append(added, Entry{Lemma: ordinal, PartOfSpeech: "nl", Forms: []Form{{ordinal, "nom ord no_masc"}}})
	}
	return added
}
