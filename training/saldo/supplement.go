package saldo

import (
	"slices"
	"strings"
)

// Nouns of computing that SALDO lacks, or has only in another sense (“makron”
// is a biscuit to it). The list is model-written. Each inflects like the noun it stands under.
var computingNouns = map[string]string{
	"konto":   "makro repo",
	"nation":  "konfiguration implementation iteration annotation",
	"fönster": "kluster",
	"bord":    "skript script ramverk",
	"test": "commit plugin token issue backend frontend framework interface namespace repository exception cirkumflex " +
		"fix community feature build branch merge fork callback closure stream",
	"bil": "tagg bugg logg",
	"rad": "array nod",
}

var ordinals = strings.Fields("andra tredje fjärde femte sjätte sjunde åttonde nionde tionde elfte tolfte trettonde " +
	"fjortonde femtonde sextonde sjuttonde artonde nittonde tjugonde")

// supplement returns the entries that SALDO needs for technical text.
func supplement(entries []Entry) (added []Entry) {
	for _, ordinal := range ordinals {
		added = append(added, Entry{Lemma: ordinal, PartOfSpeech: "nl", Forms: []Form{{ordinal, "nom ord no_masc"}}})
	}
	for _, model := range entries {
		if model.PartOfSpeech != "nn" || model.Lemma == "test" && model.Inherent != "v" {
			continue
		}
		for lemma := range strings.FieldsSeq(computingNouns[model.Lemma]) {
			added = append(added, inflectLike(model, lemma))
		}
	}
	return added
}

// inflectLike swaps the beginnings in which the two lemmas differ.
func inflectLike(model Entry, lemma string) Entry {
	old, stem := model.Lemma, lemma
	for old != "" && stem != "" && old[len(old)-1] == stem[len(stem)-1] {
		old, stem = old[:len(old)-1], stem[:len(stem)-1]
	}
	model.Lemma, model.Forms = lemma, slices.Clone(model.Forms)
	for i := range model.Forms {
		model.Forms[i].Written = stem + strings.TrimPrefix(model.Forms[i].Written, old)
	}
	return model
}
