package phrase

import (
	"maps"
	"slices"
	"sync"

	"svlint/checker/swedish"
	"svlint/models/lexicon"
	"svlint/models/modelset"
	"svlint/models/speller"
)

// Vocabulary is a project's own words, in the form that lexicon.Normalize returns.
type Vocabulary struct {
	Nouns map[string]lexicon.Gender
	// Pronouns are treated like hen.
	Pronouns []swedish.Pronoun
	// Words are rightly spelt, with their regular forms and their compounds.
	Words []string
}

// ownWords lays a vocabulary over the dictionary, which all projects share.
type ownWords struct {
	Vocabulary
	nouns *lexicon.Nouns
	words func() *speller.Own
	// entries is nil for an empty vocabulary.
	entries map[*Entry]*Entry
}

const mostOwnEntries = 50_000

func newOwnWords(set *modelset.Set, vocabulary Vocabulary) ownWords {
	own := ownWords{Vocabulary: vocabulary}
	if len(vocabulary.Nouns)+len(vocabulary.Pronouns)+len(vocabulary.Words) > 0 {
		own.nouns, own.entries = set.Lexicon.Declare(vocabulary.Nouns), map[*Entry]*Entry{}
		own.words = sync.OnceValue(func() *speller.Own {
			return set.Speller.NewOwn(slices.AppendSeq(slices.Clip(vocabulary.Words), maps.Keys(vocabulary.Nouns)))
		})
	}
	return own
}

// inProject returns a word's entry with what the project says of it.
func (a *Analyzer) inProject(common *Entry, written string) *Entry {
	if a.own.entries == nil || common.Opaque {
		return common
	}
	entry := a.own.entries[common]
	if entry == nil {
		if len(a.own.entries) == mostOwnEntries {
			clear(a.own.entries)
		}
		entry = a.declared(common, written)
		a.own.entries[common] = entry
	}
	return entry
}

func (a *Analyzer) declared(common *Entry, written string) *Entry {
	for i := range a.own.Pronouns {
		if pronoun := &a.own.Pronouns[i]; pronoun.Roles(common.Form) != 0 && !common.Is(swedish.Hen) && common.Form != swedish.Dom {
			return a.likeHen(common, pronoun)
		}
	}
	readings := a.own.nouns.Readings(common.Form)
	if readings == nil && common.spellings != nil {
		entry := *common
		entry.spellings = new(lazySpellings)
		return &entry
	} else if readings == nil {
		return common
	}
	word := a.Models.Tagger.DescribeDeclared(written, readings)
	word.Form = common.Form // which does not point into the document
	entry := entryOf(a.Models, word)
	if gender := a.own.Nouns[entry.Form]; gender != 0 && gender != lexicon.GenderOf(common.Readings) && common.Can(lexicon.BaseForm) {
		entry.input = a.dictionary.entry(nounLike[gender]).input
	}
	return entry
}

// The network has learnt each common noun's gender. Where a project gives it another, it sees one of these instead.
var nounLike = [...]string{lexicon.Common: "modul", lexicon.Neuter: "dokument", lexicon.Either: "test"}

// likeHen shows the models a form of a declared pronoun as the same form of hen.
func (a *Analyzer) likeHen(own *Entry, pronoun *swedish.Pronoun) *Entry {
	like := swedish.Neutral.Possessive
	switch own.Form {
	case pronoun.Subject:
		like = swedish.Neutral.Subject
	case pronoun.Object:
		like = swedish.Henom
	}
	entry := *a.dictionary.entry(like)
	entry.Lists, entry.spellings = entry.Lists&^swedish.Unlisted, nil
	entry.Form, entry.Shape, entry.Pronoun, entry.Roles = own.Form, own.Shape, pronoun, pronoun.Roles(own.Form)
	return &entry
}
