package phrase

import (
	"slices"

	"svlint/checker/swedish"
	"svlint/models/gender"
	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/models/wordtable"
)

// An analyzer forgets its genders when it has been asked for this many.
const mostVerdicts = 5000

// Frequency tells how common a normalised word is in running text, as usage.Profile does.
func (s *Sentence) Frequency(form string) uint32 {
	return s.analyzer.Models.Usage.Of(wordtable.KeyOf(form)).Frequency()
}

// NounReading returns the word's reading as a noun that is closest to its tag.
func (w *Word) NounReading() (lexicon.Reading, bool) {
	for _, pattern := range [...]suc.Tag{w.Tag, w.Tag &^ suc.Gender, suc.Noun | suc.Nominative, suc.Noun | suc.Genitive} {
		for _, reading := range w.Readings {
			if reading.Tag().Class() == suc.Noun && reading.Tag().Is(pattern) && !reading.Is(lexicon.Rare) {
				return reading, true
			}
		}
	}
	return 0, false
}

// Lemma returns the base form of the noun at an index.
func (s *Sentence) Lemma(noun int) string {
	w := &s.Words[noun]
	if reading, found := w.NounReading(); found && !w.Can(lexicon.BaseForm) {
		return s.analyzer.Models.Lexicon.Lemma(w.Form, reading)
	}
	return w.Form
}

// Gender returns the gender of the noun at an index.
func (s *Sentence) Gender(noun int) gender.Verdict {
	a, lemma := s.analyzer, s.Lemma(noun)
	verdict, known := a.verdicts[lemma]
	if !known {
		if len(a.verdicts) == mostVerdicts {
			clear(a.verdicts)
		}
		verdict = a.Models.Gender.Of(lemma, a.own.Nouns)
		a.verdicts[lemma] = verdict
	}
	return verdict
}

// EndsIn reports whether a noun, or its last part, is on a list.
func (s *Sentence) EndsIn(noun int, list swedish.List) bool {
	lemma := s.Lemma(noun)
	splits := s.analyzer.Models.Lexicon.Splits(lemma)
	return swedish.Lookup(lemma).Lists&list != 0 ||
		len(splits) > 0 && splits[0].Parts < lexicon.UnknownParts && swedish.Lookup(lemma[splits[0].At:]).Lists&list != 0
}

// Forms takes each reading of a word that fits a pattern, and gives it other features in
// the place of some: from a Noun|Definite, in the place of Definiteness, Indefinite.
// The everyday word's form comes first, and negligible homographs are left out.
func (s *Sentence) Forms(at int, from, inPlaceOf, features suc.Tag) (forms []string) {
	const kept = suc.Number | suc.Definiteness | suc.Case | suc.Voice | suc.Degree | suc.VerbForm
	w := &s.Words[at]
	for _, reading := range w.Readings {
		tag := reading.Tag()
		if !tag.Is(from) || reading.Is(lexicon.Rare) || tag&(suc.Compounding|suc.Subjunctive|suc.Abbreviation) != 0 {
			continue
		}
		form := s.commonestForm(w, reading, tag.Class()|tag&kept&^inPlaceOf|features)
		if form != "" && form != w.Form && !slices.Contains(forms, form) {
			forms = append(forms, form)
		}
	}
	// A compound can divide in several ways. Where one gives a word that is in use, the others are chance.
	if unseen := func(form string) bool { return s.Frequency(form) == 0 }; len(forms) > 1 {
		if seen := slices.DeleteFunc(slices.Clone(forms), unseen); len(seen) > 0 {
			return seen
		}
	}
	return forms
}

// commonestForm chooses between variants, such as skrivs and skrives.
func (s *Sentence) commonestForm(w *Word, reading lexicon.Reading, pattern suc.Tag) (best string) {
	for tag, form := range s.analyzer.Models.Lexicon.Forms(w.Form, reading) {
		if tag.Is(pattern) && !tag.Is(suc.Subjunctive) && (best == "" || s.Frequency(form) > s.Frequency(best)) {
			best = form
		}
	}
	return best
}

// FirstParts returns the forms in which a word begins a compound: arbets for arbete.
func (s *Sentence) FirstParts(at int) (forms []string) {
	w := &s.Words[at]
	if reading, found := w.NounReading(); found {
		for tag, form := range s.analyzer.Models.Lexicon.Forms(w.Form, reading) {
			if tag.Is(suc.Compounding) && form[len(form)-1] != '-' && !slices.Contains(forms, form) {
				forms = append(forms, form)
			}
		}
	}
	return forms
}
