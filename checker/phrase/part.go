package phrase

import (
	"svlint/checker/swedish"
	"svlint/models/suc"
)

// A Part is what a word stands for in the outline of its clause. A phrase's
// part lies on its head; its other words, adverbs and particles have none.
type Part uint8

// The parts.
const (
	None Part = iota
	// Governed is a noun phrase or a pronoun after a preposition, or a noun phrase after som or än.
	Governed
	Predicate // an adjective outside noun phrases

	DefiniteNominal
	IndefiniteNominal
	SubjectPronoun
	ObjectPronoun
	OtherPronoun

	FiniteVerb
	Command
	InfinitiveVerb
	SupineVerb

	Marker // the att of an infinitive
	Subjunction
	Relative
	Conjunction
	Comma
	Punctuation
	Edge // beyond the sentence
)

// IsNominal reports whether the part can be a subject or an object.
func (p Part) IsNominal() bool { return DefiniteNominal <= p && p <= OtherPronoun }

// IsVerb reports whether the part is a verb.
func (p Part) IsVerb() bool { return FiniteVerb <= p && p <= SupineVerb }

// Divides reports whether the part can stand between two clauses.
func (p Part) Divides() bool { return p >= Marker }

func (s *Sentence) outline() {
	next := 0
	for at := range s.Words {
		w, start := &s.Words[at], at
		var phrase *NounPhrase
		if next < len(s.Phrases) && s.Phrases[next].Head == at {
			phrase, next = &s.Phrases[next], next+1
			start = phrase.Start
		}
		if w.Modifies {
			continue
		}
		if w.Part = w.part(); !w.Part.IsNominal() {
			continue
		}
		if phrase != nil && phrase.Determined {
			if !s.Words[start].Modifies {
				start++
			} else if d := s.Words[start].Determiner; d == nil || d.Kind >= swedish.DefiniteArticle {
				w.Part = DefiniteNominal
			}
		}
		for s.At(start-1).Modifies || s.At(start-1).Is(swedish.Quotation) {
			start--
		}
		if before := s.At(start - 1); before.Tag.Is(suc.Preposition) || before.Is(swedish.Comparison) && before.Tag.Is(suc.Conjunction) && w.Pronoun == nil {
			w.Part = Governed
		}
	}
}

func (w *Word) part() Part {
	switch w.Tag.Class() {
	case suc.Noun, suc.Name, suc.Foreign:
		if w.Tag.Is(suc.Noun) && !w.Tag.Is(suc.Definite) {
			return IndefiniteNominal
		}
		return DefiniteNominal
	case suc.Pronoun:
		return w.pronounPart()
	case suc.Cardinal:
		return IndefiniteNominal
	case suc.Adjective, suc.Participle:
		return Predicate
	case suc.Verb:
		return verbPart(w.Tag)
	case suc.InfinitiveMarker:
		return Marker
	case suc.Subjunction, suc.WhAdverb:
		return Subjunction
	case suc.WhPronoun, suc.WhDeterminer:
		return Relative
	case suc.Conjunction:
		return Conjunction
	case suc.MinorDelimiter, suc.MajorDelimiter, suc.PairedDelimiter:
		switch {
		case w.Form == ",":
			return Comma
		case !w.Is(swedish.Quotation):
			return Punctuation
		}
	}
	return None
}

func (w *Word) pronounPart() Part {
	switch {
	case w.Fits(swedish.AsSubject) && w.Fits(swedish.AsObject):
		return OtherPronoun
	case w.Tag&suc.Case == suc.Subject:
		return SubjectPronoun
	case w.Tag&suc.Case == suc.Object:
		return ObjectPronoun
	}
	return OtherPronoun
}

func verbPart(tag suc.Tag) Part {
	switch {
	case tag.Is(suc.Infinitive):
		return InfinitiveVerb
	case tag.Is(suc.Supine):
		return SupineVerb
	case tag.Is(suc.Imperative):
		return Command
	}
	return FiniteVerb
}
