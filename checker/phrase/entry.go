package phrase

import (
	"strings"

	"svlint/checker/token"
	"svlint/models/gender"
	"svlint/models/lexicon"
	"svlint/models/role"
	"svlint/models/suc"
	"svlint/models/tagger"
)

const (
	// The analyzer starts afresh when it has met this many distinct words.
	mostEntries = 60_000
	// Nothing longer is a word.
	longestWord = 120
	// The tagger sees an opaque word as a name that it has never met.
	opaqueStandIn = "Xqx"
)

// An Entry is what is known of a written word, wherever it stands.
type Entry struct {
	tagger.Word
	// Kinds are the word lists that it is on.
	Kinds Kind
	// Determiner and Pronoun are set for the forms of these.
	Determiner *Determiner
	Pronoun    *Pronoun
	// Roles has a bit for each role that a pronoun's form can have.
	Roles uint8
	// AsModifier is the agreement that it allows as a determiner or an adjective, and AsNoun as a noun.
	AsModifier, AsNoun Agreement

	verdict *gender.Verdict
}

// Is reports whether the word is on one of the lists.
func (e *Entry) Is(kinds Kind) bool { return e.Kinds&kinds != 0 }

// Can reports whether the word has a reading that fits the pattern.
func (e *Entry) Can(pattern suc.Tag) bool { return lexicon.Any(e.Readings, pattern) }

// Fits reports whether a pronoun's form can have the role.
func (e *Entry) Fits(r role.Role) bool { return e.Roles&(1<<r) != 0 }

// Entry looks up a written word.
func (a *Analyzer) Entry(written string) *Entry {
	if len(written) > longestWord {
		written = string(token.Opaque)
	}
	if entry := a.entries[written]; entry != nil {
		return entry
	}
	if len(a.entries) == mostEntries {
		clear(a.entries)
	}
	written = strings.Clone(written) // or the entry would keep its whole document alive
	entry := a.newEntry(written)
	a.entries[written] = entry
	return entry
}

func (a *Analyzer) newEntry(written string) *Entry {
	if token.IsCode(written) {
		entry := &Entry{Word: a.Models.Tagger.Describe(opaqueStandIn), Kinds: Opaque}
		if name, known := a.Models.Tagger.Index(suc.Name | suc.Nominative); known {
			entry.Candidates = []tagger.Index{name}
		}
		return entry
	}
	entry := &Entry{Word: a.Models.Tagger.Describe(written)}
	if closed := closedClasses()[entry.Form]; closed != nil {
		entry.Kinds, entry.Determiner, entry.Pronoun = closed.Kinds, closed.Determiner, closed.Pronoun
	}
	for i := range a.vocabulary.Pronouns {
		a.likenToHen(entry, &a.vocabulary.Pronouns[i])
	}
	if entry.Pronoun != nil {
		entry.Roles = entry.Pronoun.roles(entry.Form)
	}
	entry.AsModifier, entry.AsNoun = entry.modifierAgreement(), entry.nounAgreement()
	return entry
}

// likenToHen shows the models a form of a declared pronoun as the same form of hen.
func (a *Analyzer) likenToHen(entry *Entry, pronoun *Pronoun) {
	form, like := entry.Form, ""
	switch form {
	case pronoun.Subject:
		like = hen.Subject
	case pronoun.Object:
		like = henom
	case pronoun.Possessive:
		like = hen.Possessive
	default:
		return
	}
	shape := entry.Shape
	*entry = *closedClasses()[like]
	entry.Word = a.Models.Tagger.Describe(like)
	entry.Form, entry.Shape, entry.Pronoun = form, shape, pronoun
}

// NounReading returns the word's reading as a noun that is closest to its tag.
func (w *Word) NounReading() (lexicon.Reading, bool) {
	for _, pattern := range [...]suc.Tag{w.Tag, w.Tag &^ suc.Gender, suc.Noun | suc.Nominative, suc.Noun | suc.Genitive} {
		for _, reading := range w.Readings {
			if reading.Tag().Class() == suc.Noun && reading.Tag().Is(pattern) {
				return reading, true
			}
		}
	}
	return 0, false
}

// Lemma returns the base form of the noun at an index.
func (s *Sentence) Lemma(noun int) string {
	w := &s.Words[noun]
	if reading, found := w.NounReading(); found && !w.Can(baseForm) {
		return s.Analyzer.Models.Lexicon.Lemma(w.Form, reading)
	}
	return w.Form
}

// Gender returns the gender of the noun at an index.
func (s *Sentence) Gender(noun int) gender.Verdict {
	a, w := s.Analyzer, &s.Words[noun]
	lemma := s.Lemma(noun)
	if lemma != w.Form {
		w = &Word{Entry: a.Entry(lemma)}
	}
	if w.verdict == nil {
		verdict := a.Models.Gender.Of(lemma, a.vocabulary.Nouns)
		w.verdict = &verdict
	}
	return *w.verdict
}

const baseForm = suc.Noun | suc.Singular | suc.Indefinite | suc.Nominative
