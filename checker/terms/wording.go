package terms

import (
	"slices"
	"strings"

	"svlint/checker/phrase"
	"svlint/checker/token"
	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/models/tagger"
)

// A wording is one side of a term: a word, or a phrase with one word that inflects.
type wording struct {
	text string
	// written are its tokens, and forms the same normalised.
	written, forms []string
	head           int
	paradigm
	// attributes has, for each adjective before a noun, its forms.
	attributes map[int]paradigm
}

func newWording(text string) wording {
	w := wording{text: text}
	for _, sentence := range token.Words(text) {
		w.written = sentence
	}
	for _, word := range w.written {
		w.forms = append(w.forms, lexicon.Normalize(word))
	}
	return w
}

// headOf returns the word that inflects in a phrase of the class: logga in, elektronisk post.
func (w *wording) headOf(class suc.Tag) int {
	if class == suc.Verb {
		return 0
	}
	return len(w.forms) - 1
}

// lastPart is what decides whether a wording is a name: GitHub is one, and GitHub-konto is not.
func (w *wording) lastPart() string {
	last := w.written[len(w.written)-1]
	return last[strings.LastIndexByte(last, '-')+1:]
}

func (w *wording) isInitialism() bool {
	last := w.lastPart()
	return len(last) > 1 && hasCapital(last) && last == strings.ToUpper(last) && !strings.Contains(last, ".")
}

func (w *wording) isName() bool { return hasCapital(w.lastPart()) }

// A fit is how well a wording can be of a word class.
type fit uint8

const (
	impossible fit = iota
	conceivable
	attested
)

func (w *wording) fit(s *phrase.Sentence, class suc.Tag) fit {
	head := w.headOf(class)
	entry := s.Entry(w.forms[head])
	switch {
	case len(w.forms) > 1 && class == suc.Adjective, class == suc.Noun && !w.isNounPhrase(s), entry.Opaque, strings.HasSuffix(entry.Form, "."):
		return impossible
	case listed(s, entry, class).cells != nil:
		return attested
	case w.isInitialism() && class == suc.Noun:
		return conceivable
	case entry.Origin == tagger.Listed && len(w.forms) == 1 && !entry.Can(suc.Abbreviation), class == suc.Verb && !strings.HasSuffix(entry.Form, "a"):
		return impossible
	case entry.Origin == tagger.Listed && (class != suc.Noun || isKnown(s.Entry(w.forms[0]))): // a foreign phrase may end in what looks Swedish
		return impossible
	}
	return conceivable
}

// isNounPhrase tells elektronisk post and pull request from i dag and äga rum.
func (w *wording) isNounPhrase(s *phrase.Sentence) bool {
	if last := s.Entry(w.forms[len(w.forms)-1]); len(w.forms) > 1 && last.Origin == tagger.Listed && (last.MayBe(suc.Preposition) || last.MayBe(suc.Particle)) {
		return false
	}
	return !slices.ContainsFunc(w.forms[:len(w.forms)-1], func(form string) bool {
		e := s.Entry(form)
		return e.Origin == tagger.Listed && (e.Determiner != nil || e.MayBe(suc.Preposition) || e.MayBe(suc.Conjunction) || !e.Can(suc.Adjective) && !e.Can(suc.Participle) && !e.Can(suc.Noun))
	})
}

// inflect gives the wording the forms of a class. One that is to be found gets every form that writers may give it.
func (w wording) inflect(s *phrase.Sentence, class suc.Tag, toFind bool) *wording {
	w.head = w.headOf(class)
	lemma := w.forms[w.head]
	switch class {
	case 0:
		w.paradigm = paradigm{cells: []cell{{0, lemma}}}
		return &w
	case suc.Name:
		w.paradigm = ofName(lemma, w.isInitialism())
		return &w
	}
	w.paradigm = listed(s, s.Entry(lemma), class)
	gender := lexicon.Either
	if class == suc.Noun && !toFind {
		gender = s.GenderOf(lemma)
	}
	hasPlural := slices.ContainsFunc(w.cells, isPlural)
	switch stem, isAction := strings.CutSuffix(lemma, "an"); {
	case class == suc.Noun && w.isInitialism():
		w.paradigm = withColon(lemma, gender)
	case w.cells == nil:
		w.paradigm = regular(s, lemma, class, gender)
	case class == suc.Noun && !hasPlural && isAction: // ansökan borrows the plural of ansökning
		w.cells = append(w.cells, slices.DeleteFunc(listed(s, s.Entry(stem+"ning"), class).cells, func(c cell) bool { return !isPlural(c) })...)
	case class == suc.Noun && !hasPlural && toFind:
		w.cells = append(w.cells, regular(s, lemma, class, lexicon.GenderOf(s.Entry(lemma).Readings)).cells...)
	}
	if class == suc.Noun {
		if toFind && !w.isInitialism() { // a loan may keep its English plural
			w.cells = append(w.cells, cell{suc.Noun | suc.Common | suc.Neuter | suc.Plural | suc.Indefinite | suc.Nominative, lemma + "s"})
		}
		w.attributes = w.attributesOf(s)
	}
	return &w
}

func isPlural(c cell) bool { return c.tag.Is(suc.Plural) }

func (w *wording) attributesOf(s *phrase.Sentence) (attributes map[int]paradigm) {
	for i, form := range w.forms[:w.head] {
		var p paradigm
		entry := s.Entry(form)
		for _, reading := range entry.Readings {
			if tag := reading.Tag(); isKnown(entry) && tag.IsAny(suc.Adjective|suc.Positive, suc.Participle|suc.Perfect) {
				for other, inflected := range s.Lexicon().Forms(form, reading) {
					if other.Is(tag.Class()|tag&(suc.Degree|suc.VerbForm)|suc.Nominative) && !other.Is(suc.Masculine) {
						p.cells = append(p.cells, cell{other, inflected})
					}
				}
			}
		}
		if p.cells != nil && !hasCapital(w.written[i]) {
			if attributes == nil {
				attributes = map[int]paradigm{}
			}
			attributes[i] = p
		}
	}
	return attributes
}

// sharedClasses returns the word classes in which one wording can replace the other, or only zero if neither inflects.
// Each side tells about the other: skall is a noun too, but not beside ska.
func sharedClasses(s *phrase.Sentence, avoided, preferred *wording) (shared []suc.Tag) {
	if preferred != nil && preferred.isName() && !preferred.isInitialism() || avoided.isName() && !avoided.isInitialism() && preferred == nil {
		return []suc.Tag{suc.Name}
	}
	var best fit
	for _, class := range classes {
		one, other := avoided.fit(s, class), conceivable
		if preferred != nil {
			other = preferred.fit(s, class)
		}
		switch sum := one + other; {
		case one == impossible || other == impossible || sum < best:
		case sum == 2*conceivable && class == suc.Adjective: // an unknown word is seldom one
		case sum > best:
			best, shared = sum, []suc.Tag{class}
		default:
			shared = append(shared, class)
		}
	}
	if shared == nil {
		return []suc.Tag{0}
	}
	return shared
}

// spell writes a form of a word with the capitals that the term gives it.
func (w *wording) spell(word int, form string) string {
	written, base := w.written[word], w.forms[word]
	if len(written) != len(base) {
		return form
	}
	shared := len(base)
	for !strings.HasPrefix(form, base[:shared]) {
		shared--
	}
	for shared < len(base) && shared > 0 && base[shared]&0xc0 == 0x80 { // not within a letter
		shared--
	}
	return written[:shared] + form[shared:]
}

// gap returns what stands between a word and the one before it.
func (w *wording) gap(word int) string {
	rest := w.text
	for _, written := range w.written[:word] {
		_, rest, _ = strings.Cut(rest, written)
	}
	gap, _, _ := strings.Cut(rest, w.written[word])
	return gap
}
