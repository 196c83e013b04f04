package phrase

import (
	"strings"

	"svlint/checker/swedish"
	"svlint/models/role"
	"svlint/models/suc"
)

// Predicative returns the subject and the copula of the word at an index, if
// it is an inflected adjective that is said of that subject; otherwise -1.
func (s *Sentence) Predicative(at int) (subject, copula int) {
	w := &s.Words[at]
	switch {
	case w.AsModifier == 0 || w.AsModifier&Strong == Strong || w.Determiner != nil || s.hasOtherReading(at):
		return -1, -1
	case s.At(at-1).Form == "hur" && w.Tag.IsAny(suc.Adjective, suc.Participle, suc.Adverb):
		return s.askedOf(at)
	case w.Modifies:
		return -1, -1
	case w.Part != Predicate && !w.Tag.Is(suc.Adverb|suc.Positive): // a neuter in the wrong place is easily tagged as an adverb
		return -1, -1
	case s.At(at+1).Tag.IsAny(suc.Adjective, suc.Participle, suc.Adverb|suc.Positive, suc.Cardinal, suc.Noun, suc.Determiner):
		return -1, -1
	}
	first := at
	if s.At(at-1).Part == Conjunction && s.At(at-2).Part == Predicate && !s.At(at-1).Is(swedish.Comparison) {
		if first = at - 2; s.Words[first].AsModifier == w.AsModifier { // if two agree with each other, it is the first that is wrong
			return -1, -1
		}
	}
	copula, between, _ := s.Governor(first)
	if !s.At(copula).Is(swedish.Copula) || !s.At(copula).Part.IsVerb() || s.At(between).Part == IndefiniteNominal { // en meter lång
		return -1, -1
	}
	for i := copula + 1; i < first; i++ {
		grades := i == first-1 && s.Words[i].AsModifier&Neuter&Strong != 0 // relativt stor
		if s.Words[i].Part == Predicate && !grades || i == first-1 && s.substantivises(i) {
			return -1, -1
		}
	}
	return s.Subject(first), copula
}

// hasOtherReading reports whether an adjective's form is that of a noun, of an adverb or of an attribute here.
func (s *Sentence) hasOtherReading(at int) bool {
	w, next, third := s.At(at), s.At(at+1), s.At(at+2)
	switch {
	case w.Is(swedish.Adverbial) || w.Can(baseForm) && strings.HasSuffix(w.Form, "ska"): // hon är finska
		return true
	case w.Form == "klart" && s.At(at-1).Form == "helt" || next.Tag.Is(suc.Possessive):
		return true
	case next.Part == Conjunction: // det är rött och vitt vin, det är snabbt och enkelt gjort
		return third.Modifies || third.Tag.Is(suc.Adverb|suc.Positive) || s.At(at+3).Part == Predicate || third.Form == "möjligt" && next.Form == "som"
	}
	return false
}

// askedOf is Predicative for an adjective that comes first: hur stort huset är.
func (s *Sentence) askedOf(at int) (subject, copula int) {
	subject = at + 1
	for s.At(subject).Modifies {
		subject++
	}
	for copula = subject + 1; s.At(copula).Tag.Is(suc.Adverb); {
		copula++
	}
	if part := s.At(subject).Part; !part.IsNominal() || part == IndefiniteNominal || !s.At(copula).Is(swedish.Copula) ||
		s.At(copula+1).Part == Predicate || s.At(copula+1).Part.IsVerb() {
		return -1, -1
	}
	return subject, copula
}

// substantivises reports whether the word can make a noun of the adjective after it: det svåra, för alla anställda.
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
	if before := s.At(start - 1); before.Part == Conjunction && !before.Is(swedish.Comparison) &&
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
			agreement &= d.AsModifier.InBothDeclensions()
		}
		return agreement & Strong
	case !w.Tag.Is(suc.Pronoun) || w.Form == "ni": // ni can be one person
		return 0
	case w.Determiner != nil: // det, dessa, någon
		return w.AsModifier.InBothDeclensions() & Strong
	case w.Fits(role.Subject) && w.Tag&suc.Number == suc.Plural:
		return Plural & Strong
	case w.Fits(role.Subject):
		return Common & Strong
	}
	return 0
}
