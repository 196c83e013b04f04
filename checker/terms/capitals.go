package terms

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/models/usage"
)

// isWrittenAs reports whether the words have a wording's capitals. The first of a sentence has one whatever it is.
func (h *hit) isWrittenAs(p *rule.Pass, w *wording) bool {
	for i := range w.forms {
		at := h.place(i)
		before, written, _ := h.cut(p, at)
		wanted := w.spell(i, lexicon.Normalize(written))
		opensSentence := at == 0 && before == "" && !hasCapital(wanted) && written == lexicon.Capitalise(wanted)
		if written != wanted && !opensSentence {
			return false
		}
	}
	return true
}

// withCase hands on the capitals that the old words had from their place, and not from being a name.
func (h *hit) withCase(p *rule.Pass, text string) string {
	before, old, _ := h.cut(p, h.first)
	opens := h.first == 0 && before == ""
	isAllCapitals := utf8.RuneCountInString(old) > 1 && old == strings.ToUpper(old) && hasCapital(old)
	switch {
	case isAllCapitals && (!hasCapital(h.text) || p.Shouts(h.first)):
		if !hasCapital(text) || p.Shouts(h.first) {
			return strings.ToUpper(text)
		}
	case hasCapital(strings.Fields(text)[0]):
	case lexicon.IsCapitalised(old) && (opens || !hasCapital(h.written[0])):
		return lexicon.Capitalise(text)
	}
	return text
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
	for shared < len(base) && shared > 0 && !utf8.RuneStart(base[shared]) {
		shared--
	}
	return written[:shared] + form[shared:]
}

// isOrdinary reports whether the wording in lower case is an everyday word, as it is for Bolaget and DAG.
func isOrdinary(s *phrase.Sentence, w *wording) bool {
	_, size := utf8.DecodeRuneInString(w.text)
	if rest := w.text[size:]; len(w.forms) == 1 && hasCapital(rest) && rest != strings.ToUpper(rest) { // iPhone
		return false
	}
	return !slices.ContainsFunc(w.forms, func(form string) bool {
		e := s.Entry(form)
		return !isKnown(e) || isNearlyAlwaysCapitalised(e) || e.Can(suc.Abbreviation) && len(e.Readings) == 1
	})
}

func hasCapital(text string) bool { return strings.ContainsFunc(text, unicode.IsUpper) }

// isNearlyAlwaysCapitalised reports whether usage shows a word to be a name.
func isNearlyAlwaysCapitalised(e *phrase.Entry) bool {
	return e.Profile.Capitals() == usage.NearlyAlwaysCapital
}
