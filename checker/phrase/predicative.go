package phrase

import (
	"strings"

	"svlint/models/role"
	"svlint/models/suc"
)

// Predicative returns the subject and the copula of the word at an index, if
// it is an inflected adjective that is said of that subject; otherwise -1.
func (s *Sentence) Predicative(at int) (subject, copula int) {
	w := &s.Words[at]
	if fits := w.AsModifier & Strong; w.AsModifier == 0 || fits == Strong || w.Modifies || w.Determiner != nil {
		return -1, -1
	}
	if w.Can(baseForm) && strings.HasSuffix(w.Form, "ska") || s.At(at+1).Part == Conjunction && (s.At(at+2).Modifies || s.At(at+2).Tag.Is(suc.Adverb|suc.Positive) || s.At(at+3).Part == Predicate) { // hon är norska
		return -1, -1
	}
	if w.Form == "mycket" || w.Form == "jämfört" || s.At(at-1).Form == "så" && s.At(at+1).Form == "som" && s.At(at+2).Form == "möjligt" {
		return -1, -1
	}
	if s.At(at-1).Form == "hur" && w.Tag.IsAny(suc.Adjective, suc.Participle, suc.Adverb) {
		return s.askedOf(at)
	}
	// A neuter adjective in the wrong place is easily taken for an adverb, unless it grades another.
	if w.Part != Predicate && !w.Tag.Is(suc.Adverb|suc.Positive) ||
		s.At(at+1).Tag.IsAny(suc.Adjective, suc.Participle, suc.Adverb|suc.Positive, suc.Cardinal, suc.Noun, suc.Determiner) {
		return -1, -1
	}
	first := at
	if s.At(at-1).Part == Conjunction && s.At(at-2).Part == Predicate && !s.At(at-1).Is(Comparison) {
		first = at - 2 // spännande och rolig
	}
	copula, between, _ := s.Governor(first)
	if !s.At(copula).Is(Copula) || !s.At(copula).Part.IsVerb() || s.At(between).Part == IndefiniteNominal { // en meter lång
		return -1, -1
	}
	for i := copula + 1; i < first; i++ {
		grades := i == first-1 && s.Words[i].AsModifier&Neuter&Strong != 0 // signifikant stor
		if s.Words[i].Part == Predicate && !grades || i == first-1 && s.substantivises(i) {
			return -1, -1
		}
	}
	return s.Subject(first), copula
}

// askedOf is Predicative for an adjective that comes first: hur stort huset är.
func (s *Sentence) askedOf(at int) (subject, copula int) {
	subject = at + 1
	for s.At(subject).Modifies {
		subject++
	}
	if part := s.At(subject).Part; !part.IsNominal() || part == IndefiniteNominal || !s.At(subject+1).Is(Copula) ||
		s.At(subject+2).Part == Predicate || s.At(subject+2).Part.IsVerb() {
		return -1, -1
	}
	return subject, subject + 1
}

// substantivises reports whether the word can make a noun of the adjective after it: det motsatta, för alla berörda.
func (s *Sentence) substantivises(at int) bool {
	w := &s.Words[at]
	return w.Tag.IsAny(suc.Preposition, suc.Determiner) || w.Determiner != nil && w.AsModifier&s.Words[at+1].AsModifier&Weak != 0
}

// SubjectAgreement returns the strong shapes that a subject's predicative may
// have, or none if that is not known.
func (s *Sentence) SubjectAgreement(subject int, wanted Agreement) Agreement {
	w, start := &s.Words[subject], subject
	if p := s.PhraseOf(subject); p != nil {
		start = p.Start
	}
	if before := s.At(start - 1); before.Part == Conjunction && !before.Is(Comparison) &&
		(s.At(start-2).Part.IsNominal() || s.At(start-2).Part == Governed) && w.Part != SubjectPronoun && w.Form != "det" {
		if !w.Tag.Is(suc.Noun|suc.Definite) || wanted&Neuter != 0 && !s.At(start-2).Tag.Is(suc.Noun|suc.Common|suc.Definite) {
			return 0
		}
		return (Plural | w.AsNoun) & Strong // the last of several, or the first of a new clause
	}
	switch {
	case w.Tag.Is(suc.Noun):
		agreement := s.HeadAgreement(subject, wanted)
		if d := s.Words[start]; d.Determiner != nil && d.Modifies && agreement&d.AsModifier != 0 {
			agreement &= d.AsModifier | d.AsModifier>>3
		}
		return agreement & Strong
	case !w.Tag.Is(suc.Pronoun) || w.Form == "ni" || w.Form == "man" || w.Pronoun != nil && !w.Fits(role.Subject):
		return 0 // ni can be one person, and man several
	case w.Tag&suc.Number == suc.Plural:
		return Plural & Strong
	case w.Tag&suc.Gender == suc.Neuter:
		return Neuter & Strong
	case w.Tag&suc.Gender == suc.Common:
		return Common & Strong
	}
	return 0
}
