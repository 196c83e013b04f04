package phrase

import (
	"svlint/models/role"
	"svlint/models/suc"
)

// Predicative returns the subject and the copula of the word at an index, if
// it is an inflected adjective that is said of that subject; otherwise -1.
func (s *Sentence) Predicative(at int) (subject, copula int) {
	w := &s.Words[at]
	if fits := w.AsModifier & Strong; fits == 0 || fits == Strong || w.Modifies || w.Determiner != nil {
		return -1, -1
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
		if s.Words[i].Part == Predicate || i == first-1 && s.Words[i].Tag.IsAny(suc.Preposition, suc.Determiner) {
			return -1, -1
		}
	}
	return s.Subject(first), copula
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
		return 0 // the last of several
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
