package phrase

import (
	"strings"

	"svlint/checker/swedish"
	"svlint/checker/token"
	"svlint/models/gender"
	"svlint/models/lexicon"
	"svlint/models/modelset"
	"svlint/models/role"
	"svlint/models/suc"
	"svlint/models/tagger"
	"svlint/models/wordtable"
)

const (
	// An analyzer forgets its genders when it has been asked for this many.
	mostVerdicts = 5000
	// Nothing longer is a word.
	longestWord = 120
	// The tagger sees an opaque word as a name that it has never met.
	opaqueStandIn = "Xqx"
)

// An Entry is what is known of a written word, wherever it stands.
type Entry struct {
	hash uint64
	tagger.Word
	swedish.Membership
	// Roles has a bit for each role that a pronoun's form can have.
	Roles uint8
	// AsModifier is the agreement that it allows as a determiner or an adjective, and AsNoun as a noun.
	AsModifier, AsNoun Agreement
}

// Is reports whether the word is on one of the lists.
func (e *Entry) Is(lists swedish.List) bool { return e.Lists&lists != 0 }

// Can reports whether the word has a reading that fits the pattern.
func (e *Entry) Can(pattern suc.Tag) bool { return lexicon.Any(e.Readings, pattern) }

// Owner returns a MarkedGenitive's form without its ending.
func (e *Entry) Owner() string { return strings.TrimRight(strings.TrimSuffix(e.Form, "s"), ":'´") }

// Fits reports whether a pronoun's form can have the role.
func (e *Entry) Fits(r role.Role) bool { return e.Roles&(1<<r) != 0 }

// Entry looks up a written word.
func (a *Analyzer) Entry(written string) *Entry {
	if len(written) > longestWord {
		written = string(token.Opaque)
	}
	entry := a.dictionary.entry(written)
	for i := range a.vocabulary.Pronouns {
		if pronoun := &a.vocabulary.Pronouns[i]; pronoun.Roles(entry.Form) != 0 && !entry.Is(swedish.Hen) && entry.Form != swedish.Dom {
			return a.likeHen(entry, pronoun)
		}
	}
	return entry
}

func newEntry(set *modelset.Set, written string) *Entry {
	if token.IsCode(written) {
		entry := &Entry{Word: set.Tagger.Describe(opaqueStandIn)}
		if name, known := set.Tagger.Index(suc.Name | suc.Nominative); known {
			entry.Candidates = []tagger.Index{name}
		}
		return entry
	}
	entry := &Entry{Word: set.Tagger.Describe(strings.Clone(written))} // or it would keep its whole document alive
	entry.Membership = swedish.Lookup(entry.Form)
	if entry.Can(suc.Noun | suc.Compounding) {
		entry.Lists |= swedish.FirstPart
	}
	if len(entry.Owner()) < len(entry.Form)-1 {
		entry.Lists |= swedish.MarkedGenitive
	}
	if entry.Pronoun != nil {
		entry.Roles = entry.Pronoun.Roles(entry.Form)
	}
	entry.AsModifier, entry.AsNoun = entry.modifierAgreement(), entry.nounAgreement()
	return entry
}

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
	entry.Form, entry.Shape, entry.Pronoun, entry.Roles = own.Form, own.Shape, pronoun, pronoun.Roles(own.Form)
	return &entry
}

// Frequency tells how common a normalised word is in running text, as usage.Profile does.
func (a *Analyzer) Frequency(form string) uint32 {
	return a.Models.Usage.Of(wordtable.KeyOf(form)).Frequency()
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
	a, lemma := s.Analyzer, s.Lemma(noun)
	verdict, known := a.verdicts[lemma]
	if !known {
		if len(a.verdicts) == mostVerdicts {
			clear(a.verdicts)
		}
		verdict = a.Models.Gender.Of(lemma, a.vocabulary.Nouns)
		a.verdicts[lemma] = verdict
	}
	return verdict
}

const baseForm = suc.Noun | suc.Singular | suc.Indefinite | suc.Nominative
