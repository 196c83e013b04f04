// Package speller is a noisy channel: it asks whether a word is less likely as it
// stands than a near word is, times the chance of the slips that lie between them.
package speller

import (
	"bytes"
	"strings"
	"unsafe"

	"svlint/models/lexicon"
	"svlint/models/modelfile"
)

// Format describes the file. Its sections are the automaton, the Pairs, the
// Tables, and the checksum of the lexicon whose words it has.
var Format = modelfile.Format{Kind: "speller", Version: 1, Sections: 4}

// Tables are the costs that go by letters.
type Tables struct {
	Edits    Edits
	Trigrams Trigrams
}

// Bytes returns the tables as the file has them.
func (t *Tables) Bytes() []byte { return unsafe.Slice((*byte)(unsafe.Pointer(t)), unsafe.Sizeof(*t)) }

// A Model is safe for concurrent use. Its methods take forms as lexicon.Normalize returns them.
type Model struct {
	words    automaton
	pairs    Pairs
	costs    *Edits
	trigrams *Trigrams
	lexicon  *lexicon.Lexicon
}

// Open uses a speller file in place.
func Open(file []byte, lex *lexicon.Lexicon) (*Model, error) {
	sections, err := Format.Read(file)
	if err != nil {
		return nil, err
	}
	words, pairs := modelfile.View[Edge](sections[0]), modelfile.View[uint64](sections[1])
	if len(words) < Roots || len(pairs) == 0 || len(sections[2]) != int(unsafe.Sizeof(Tables{})) {
		return nil, modelfile.ErrDamaged
	}
	tables := (*Tables)(unsafe.Pointer(&sections[2][0]))
	return &Model{words, pairs, &tables.Edits, &tables.Trigrams, lex}, nil
}

// A Verdict is what can be said of a word out of context.
type Verdict struct {
	// Kind is the likeliest way in which it is right.
	Kind Kind
	// Common tells that writers often make this very misspelling.
	Common bool
	// Suggestions has the likeliest first.
	Suggestions []Suggestion
}

// A Suggestion is a word that may have been meant, or two.
type Suggestion struct {
	Form string
	// Odds tells how much likelier it is than the word as it stands.
	Odds Cost
	// Name tells that it is written with a capital.
	Name bool
	// Novel tells that it is a compound whose parts have not been seen together.
	Novel bool
}

// A Setting is what is known of a word beyond its letters, and what is asked.
type Setting uint8

// The settings.
const (
	Capitalised Setting = 1 << iota
	BeforeHyphen
	// MidSentence tells that a capital is not owed to the word's place.
	MidSentence
	// Coded tells that its capitals are those of an initialism or an identifier. It gets suggestions only if Eager.
	Coded
	// AmongUnknown tells that its neighbours are unknown too. Then only the nearest words are worth the search.
	AmongUnknown
	// Eager asks for the near words even if they are less likely than the word itself.
	Eager
)

// Check judges a word without hyphens. One with letters that Swedish lacks is Foreign.
func (m *Model) Check(form string, setting Setting) Verdict {
	var letters [longest]byte
	typed, ok := Encode(letters[:0], form)
	if !ok || len(typed) < 2 {
		return Verdict{Kind: Foreign}
	}
	s := search{Model: m, typed: typed, capitalised: setting&Capitalised != 0, asPart: setting&BeforeHyphen != 0}
	own := s.asItStands(form)
	verdict := Verdict{Kind: own.kind, Common: own.common}
	if own.kind == Listed || setting&(Coded|Eager) == Coded {
		return verdict
	}
	own.cost -= credit(form, len(typed), setting)
	s.count, s.bound, s.sounds = 0, min(own.cost-leastOdds, dearestWord), respellings()
	if setting&Eager != 0 {
		s.bound += eagerness
	}
	s.suggest(form, own, setting&AmongUnknown != 0 || setting.isName())
	for _, c := range s.found[:s.count] {
		meant := Decode(c.letters())
		unsettled := own.kind == English && c.cost >= dearestLoan && setting&Eager == 0 && SoundsAlike(form, meant)
		// Of a word that the lexicon lacks, the text shows some forms and not others: kontohavaren, kontohavare.
		otherForm := bytes.Equal(stem(typed), stem(c.letters())) && m.lexicon.Readings(meant) == nil
		if c.cost < s.found[0].cost+beam && !unsettled && !otherForm {
			verdict.Suggestions = append(verdict.Suggestions, Suggestion{meant, own.cost - c.cost, c.name, c.novel})
		}
	}
	return verdict
}

func (s Setting) isName() bool { return s&(Capitalised|MidSentence) == Capitalised|MidSentence }

func credit(form string, letters int, setting Setting) (credit Cost) {
	add := func(holds bool, cost Cost) {
		if holds {
			credit += cost
		}
	}
	add(setting.isName(), midSentenceCapital)
	add(setting&BeforeHyphen != 0, beforeHyphen)
	add(letters <= 4, shortWord)
	add(letters <= 3, shorterWord)
	add(letters <= 2, shorterWord)
	add(!strings.ContainsAny(form, vowels), noVowel)
	return credit
}

// suggest looks one edit away, and further only where that finds nothing convincing, which is costly.
func (s *search) suggest(form string, own reading, nearest bool) {
	const longestByChance, shortestForMore, shortestName = 11, 7, 9 // letters
	if own.inflects {
		s.stem = stem(s.typed)
	}
	s.edits = 1 // so that the first to be found does not rule out the others
	s.asPhrase(s.words.root(Phrases), path{})
	if !own.compound && !s.capitalised {
		s.divide()
	}
	if own.solid {
		// Only the common slips turn one sound compound into another, but any can make a short one of a single word.
		s.bound -= solidOdds
		if own.kind == Compound { // its parts are in use together
			if len(s.typed) <= longestByChance {
				s.run(1, compoundAllowance, 1)
			}
			return
		}
		if s.run(1, novelAllowance, mostParts); len(s.typed) <= longestByChance {
			s.run(1, impossible, 1)
		}
		return
	}
	s.run(1, impossible, mostParts)
	s.inflect(form)
	convincing := s.count > 0 && own.cost-s.found[0].cost >= convincingOdds && s.found[0].joints == 0
	if convincing || nearest || own.kind > Novel || len(s.typed) < shortestForMore || s.capitalised && len(s.typed) < shortestName {
		return
	}
	// Single words go first, since the countless compounds would use up the steps.
	for _, parts := range [...]uint8{1, mostParts} {
		if s.count > 0 {
			s.bound = min(s.bound, s.found[0].cost+Bit)
		}
		if parts == 1 || len(s.typed) > longestByChance {
			s.run(mostEdits, severalAllowance, parts)
		}
	}
}

// IsEnglish reports whether a form is an English word, whatever else it is.
func (m *Model) IsEnglish(form string) bool {
	word, ok := Encode(nil, form)
	return ok && m.words.costOf(Strangers, word, EndEnglish) < impossible
}

// Parts returns the likeliest parts of a word that is spelt as it stands, or nil.
func (m *Model) Parts(word []byte) (parts [][]byte) {
	s := search{Model: m, typed: word}
	if s.read(Words); s.count == 0 {
		return nil
	}
	c := &s.found[0]
	for i := range c.joints {
		parts = append(parts, word[c.starts[i]:c.starts[i+1]])
	}
	return append(parts, word[c.starts[c.joints]:])
}
