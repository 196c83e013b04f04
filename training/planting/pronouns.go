package planting

import (
	"svlint/checker/swedish"
	"svlint/models/detector"
	"svlint/models/suc"
)

const (
	personalCases  = suc.Subject | suc.Object
	anyPossessive  = suc.Possessive | bothGenders | suc.Number | suc.Definite
	neutralSubject = suc.Pronoun | suc.Common | suc.Singular | suc.Definite | suc.Subject
)

// eitherCase reports whether both cases are right for the pronoun: än jag, för de som.
func (s Sentence) eitherCase(at int) bool {
	before, after := s.at(at-1), s.at(at+1)
	if swedish.Lookup(before.form).Lists&swedish.Comparison != 0 && !after.isFinite() && !s.at(at).Tag.Is(suc.Determiner) {
		return true
	}
	return s.at(at).is("de", "dem") && s.at(at).Tag.Is(suc.Pronoun) &&
		(after.is("som") || after.is(",") && s.at(at+2).is("som") || after.Tag.Is(suc.Preposition) && s.at(at).is("de") && !before.isFinite() ||
			after.is("med", "utan") && before.Tag.Is(suc.Preposition)) &&
		(before.Tag.IsAny(suc.Preposition, suc.Particle) || before.isVerb() && swedish.Lookup(before.form).Lists&swedish.Copula == 0)
}

func (d *draft) demForDe(at int) bool {
	const object = suc.Pronoun | bothGenders | suc.Plural | suc.Definite | suc.Object
	w, tag := d.at(at), object
	if w.Tag.Is(suc.Determiner) {
		tag = w.Tag
	}
	return w.is("de") && !d.eitherCase(at) && d.replace(at, "dem", tag, detector.DemForDe)
}

func (d *draft) pronounCase(at int) bool {
	w := d.at(at)
	pronoun := swedish.Lookup(w.form).Pronoun
	if pronoun == nil || w.is("de", swedish.Dom) || w.Tag&personalCases == 0 || d.eitherCase(at) {
		return false
	}
	asSubject, asObject := w.Tag&^personalCases|suc.Subject, w.Tag&^personalCases|suc.Object
	switch {
	case pronoun == swedish.Neutral && d.chance(0.25):
		return d.replace(at, pronoun.Possessive, anyPossessive, detector.HensForHen)
	case pronoun == swedish.Neutral:
		return w.Tag&personalCases == suc.Subject && d.chance(0.15) && d.replace(at, swedish.Henom, asObject, detector.ObjectForSubject)
	case w.is("dem"):
		return d.replace(at, "de", asSubject, detector.DeForDem)
	case w.is(pronoun.Subject): // subjects are far more common than objects
		return d.chance(0.22) && d.replace(at, pronoun.Object, asObject, detector.ObjectForSubject)
	}
	return d.chance(0.85) && d.replace(at, pronoun.Subject, asSubject, detector.SubjectForObject)
}

func (d *draft) possessive(at int) bool {
	w := d.at(at)
	if w.is("hens") && d.chance(0.8) {
		return d.replace(at, "hen", neutralSubject, detector.HenForHens)
	}
	verb := d.lastBefore(at, func(w *Word) bool { return w.isFinite() || w.opensClause() })
	subject := d.at(verb - 1)
	if subject.Tag.Is(suc.Adverb) || d.at(verb+1).Tag&personalCases == suc.Subject {
		subject = d.at(verb + 1)
	}
	switch {
	case w.is("hans", "hennes", "hens", "deras", "dess"):
		// Sin is surely wrong inside the subject, and where that is in the first or second person.
		inSubject := !d.at(verb).isFinite() && d.lastBefore(at, func(w *Word) bool { return w.Tag.IsAny(suc.Preposition, suc.Verb) }) <= verb
		to, head := inflectionOf(d.at(d.head(at)).Tag), d.head(at)
		return head >= 0 && (inSubject || subject.is("jag", "du", "vi", "ni") && d.lastBefore(at, (*Word).isVerb) == verb) &&
			d.replace(at, [...]string{"sin", "sitt", "sina"}[to], to.of(w.Tag), detector.SinForHans)
	case !w.is("sin", "sitt", "sina") || !d.at(verb).isFinite() || d.chance(0.7):
		return false
	case subject.is("han", "hon", "hen", "de"):
		return d.replace(at, swedish.Lookup(subject.form).Pronoun.Possessive, anyPossessive, detector.HansForSin)
	case subject.Tag.Is(suc.Noun | suc.Plural):
		return d.replace(at, "deras", anyPossessive, detector.HansForSin)
	}
	return subject.Tag.Is(suc.Noun) && d.replace(at, "dess", anyPossessive, detector.HansForSin)
}
