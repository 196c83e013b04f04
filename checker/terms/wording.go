package terms

import (
	"slices"
	"strings"

	"svlint/checker/phrase"
	"svlint/checker/token"
	"svlint/models/lexicon"
	"svlint/models/suc"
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

// inflect gives the wording the forms of a class. One that is to be found gets every form that writers may give it.
func (w wording) inflect(s *phrase.Sentence, class suc.Tag, toFind bool) *wording {
	w.head = w.headOf(class)
	lemma := w.forms[w.head]
	switch class {
	case uninflected:
		w.paradigm = paradigm{cells: []cell{{uninflected, lemma}}}
		return &w
	case suc.Name:
		w.paradigm = nameParadigm(lemma, w.isInitialism())
		return &w
	}
	w.paradigm = listedParadigm(s, s.Entry(lemma), class)
	gender := lexicon.Either
	if class == suc.Noun && !toFind {
		gender = s.GenderOf(lemma)
	}
	hasPlural := slices.ContainsFunc(w.cells, isPlural)
	switch stem, isAction := strings.CutSuffix(lemma, "an"); {
	case class == suc.Noun && w.isInitialism():
		w.paradigm = initialismParadigm(lemma, gender)
	case w.cells == nil:
		w.paradigm = regularParadigm(s, lemma, class, gender)
	case class == suc.Noun && !hasPlural && isAction: // ansökan borrows the plural of ansökning
		lender := listedParadigm(s, s.Entry(stem+"ning"), class)
		w.cells = append(w.cells, slices.DeleteFunc(lender.cells, func(c cell) bool { return !isPlural(c) })...)
	case class == suc.Noun && !hasPlural && toFind:
		w.cells = append(w.cells, regularParadigm(s, lemma, class, lexicon.GenderOf(s.Entry(lemma).Readings)).cells...)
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

// gap returns what stands between a word and the one before it.
func (w *wording) gap(word int) string {
	rest := w.text
	for _, written := range w.written[:word] {
		_, rest, _ = strings.Cut(rest, written)
	}
	gap, _, _ := strings.Cut(rest, w.written[word])
	return gap
}
