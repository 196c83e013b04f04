package plant

import (
	"svlint/checker/phrase"
	"svlint/models/role"
	"svlint/models/suc"
)

// WrittenRole returns the role that the form of a pronoun in edited text shows, if it shows one.
func WrittenRole(w *phrase.Word) (role.Role, bool) {
	switch {
	case !w.IsPersonal() || w.Form == phrase.Dom:
		return 0, false
	case w.Fits(role.Possessive):
		return role.Possessive, true
	case w.Fits(role.Determiner) && w.Tag.Is(suc.Determiner):
		return role.Determiner, true
	case w.Fits(role.Subject):
		return role.Subject, !w.Fits(role.Object)
	}
	return role.Object, true
}

// Pronoun returns the error of writing the form for another role.
func Pronoun(s *phrase.Sentence, at int, as role.Role) Error {
	return planter{Sentence: s}.replace(at, s.Words[at].Pronoun.Form(as), s.Words[at].Tag)
}

func (p planter) pronoun(at int) Error {
	w := &p.Words[at]
	switch {
	case !w.IsPersonal() || w.Form == phrase.Dom:
		return Error{}
	case w.Is(phrase.Hen) && w.Fits(role.Possessive):
		return p.replace(at, w.Pronoun.Subject, suc.Pronoun|suc.Common|suc.Singular|suc.Definite|suc.Subject)
	case w.Is(phrase.Hen) && p.random.IntN(8) == 0:
		return p.replace(at, w.Pronoun.Possessive, suc.Possessive|suc.Common|suc.Neuter|suc.Number|suc.Definite)
	case w.Is(phrase.Hen) && w.Tag.Is(suc.Subject):
		return p.replace(at, "henom", w.Tag^(suc.Subject|suc.Object))
	case w.Fits(role.Possessive):
		return Error{}
	case w.Pronoun == phrase.They && p.random.IntN(5) == 0:
		return p.replace(at, phrase.Dom, w.Tag)
	case w.Tag.Is(suc.Determiner):
		return Pronoun(p.Sentence, at, role.Object)
	case w.Fits(role.Subject):
		if p.random.IntN(2) == 0 { // subjects are far more common than objects
			return Error{}
		}
		return p.replace(at, w.Pronoun.Object, w.Tag&^suc.Case|suc.Object)
	}
	return p.replace(at, w.Pronoun.Subject, w.Tag&^suc.Case|suc.Subject)
}

func (p planter) verb(at int) Error {
	w := &p.Words[at]
	forms := [...]suc.Tag{suc.Present, suc.Present, suc.Present, suc.Present, suc.Past, suc.Imperative}
	if w.Part == phrase.SupineVerb {
		forms = [...]suc.Tag{suc.Infinitive, suc.Infinitive, suc.Infinitive, suc.Present, suc.Past, suc.Past}
	} else if w.Part != phrase.InfinitiveVerb {
		return Error{}
	}
	if governor, _, _ := p.Governor(at); p.At(governor).Part != phrase.Marker && !p.At(governor).Is(phrase.Modal|phrase.Have) {
		return Error{}
	}
	tag := w.Tag&^suc.VerbForm | forms[p.random.IntN(len(forms))]
	for _, reading := range w.Readings {
		if reading.Tag() == w.Tag {
			return p.replace(at, p.Analyzer.Models.Lexicon.Inflect(w.Form, reading, tag), tag)
		}
	}
	return Error{}
}
