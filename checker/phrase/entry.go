package phrase

import (
	"strings"

	"svlint/checker/swedish"
	"svlint/checker/token"
	"svlint/models/detector"
	"svlint/models/lexicon"
	"svlint/models/modelset"
	"svlint/models/suc"
	"svlint/models/tagger"
)

const (
	// Nothing longer is a word.
	longestWord = 120
	// The tagger sees an opaque word as a name that it has never met.
	opaqueStandIn = "Xqx"
)

// An Entry is what is known of a written word, wherever it stands. What every word is asked comes first, in one cache line.
type Entry struct {
	hash uint64
	swedish.Membership
	// Roles has a bit for each role that a pronoun's form can have.
	Roles uint8
	// AsModifier is the agreement that it allows as a determiner or an adjective, and AsNoun as a noun.
	AsModifier, AsNoun Agreement
	// Opaque tells that it is code, a URL or a placeholder.
	Opaque    bool
	spellings *lazySpellings
	tagger.Word
	input detector.Input
}

// Is reports whether the word is on one of the lists.
func (e *Entry) Is(lists swedish.List) bool { return e.Lists&lists != 0 }

// Can reports whether the word has a reading that fits the pattern.
func (e *Entry) Can(pattern suc.Tag) bool { return lexicon.Any(e.Readings, pattern) }

// MayBe reports whether the tagger would consider a word class. For a common word, that leaves out readings that nobody uses.
func (e *Entry) MayBe(class suc.Tag) bool { return e.Classes&(1<<class) != 0 }

// Owner returns a MarkedGenitive's form without its ending.
func (e *Entry) Owner() string { return strings.TrimRight(strings.TrimSuffix(e.Form, "s"), ":'´") }

// Fits reports whether a pronoun's form can have the role.
func (e *Entry) Fits(r swedish.Role) bool { return e.Roles&(1<<r) != 0 }

// Entry looks up a written word.
func (a *Analyzer) Entry(written string) *Entry {
	if len(written) > longestWord {
		written = string(token.Opaque)
	}
	return a.inProject(a.dictionary.entry(written), written)
}

// Entry looks up a written word, such as one that a fix would bring in.
func (s *Sentence) Entry(written string) *Entry { return s.analyzer.Entry(written) }

func newEntry(set *modelset.Set, written string) *Entry {
	if !token.IsCode(written) {
		return entryOf(set, set.Tagger.Describe(strings.Clone(written))) // or it would keep its whole document alive
	}
	entry := &Entry{Word: set.Tagger.Describe(opaqueStandIn), Opaque: true}
	if name, known := set.Tagger.Index(suc.Name | suc.Nominative); known {
		entry.Candidates = []tagger.Index{name}
	}
	if set.Detector != nil {
		entry.input = set.Detector.Opaque()
	}
	return entry
}

func entryOf(set *modelset.Set, word tagger.Word) *Entry {
	entry := &Entry{Word: word, Membership: swedish.Lookup(word.Form)}
	if len(entry.Owner()) < len(entry.Form)-1 {
		entry.Lists |= swedish.MarkedGenitive
	}
	if entry.Pronoun != nil {
		entry.Roles = entry.Pronoun.Roles(entry.Form)
	}
	entry.markUnlisted()
	entry.AsModifier, entry.AsNoun = entry.modifierAgreement(), entry.nounAgreement()
	if set.Detector != nil { // the tagger is trained before there is one
		entry.input = set.Detector.Describe(&entry.Word)
	}
	return entry
}
