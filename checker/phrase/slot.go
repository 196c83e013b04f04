package phrase

import (
	"svlint/checker/swedish"
	"svlint/models/role"
	"svlint/models/suc"
	"svlint/models/tagger"
)

// A Slot is what the words before a place in a clause leave open: can a subject stand there?
type Slot uint8

// The slots.
const (
	// Opening is the start of a clause: _ kommer i dag.
	Opening Slot = iota
	// Inverted follows a finite verb that has no subject yet: I dag kommer _.
	Inverted
	// Open follows a verb with a phrase before it that may be either subject or object: Bilen kör _.
	Open
	// Shared follows a verb whose subject may be understood: … och ringer _.
	Shared
	// Taken lies in a clause that has its subject or needs none: Jag ringer _. Att ringa _.
	Taken
	// AfterPreposition is the complement of a preposition.
	AfterPreposition
	// AfterNominal follows a phrase and no verb, and may open a relative clause: boken _ läser.
	AfterNominal
)

// Slot returns the slot of the phrase that starts at an index.
func (s *Sentence) Slot(at int) Slot {
	if s.At(at - 1).Tag.Is(suc.Preposition) {
		return AfterPreposition
	}
	verb, between, _ := s.Governor(at)
	switch part := s.At(verb).Part; {
	case !part.IsVerb() && between < 0:
		return Opening
	case !part.IsVerb():
		return AfterNominal
	case part != FiniteVerb || s.At(between).Part == SubjectPronoun:
		return Taken
	case between >= 0:
		return Open
	}
	opener, before, _ := s.Governor(verb)
	nearest := s.partBefore(verb)
	switch part := s.At(opener).Part; {
	case s.At(nearest).Part == SubjectPronoun && !s.At(nearest-1).Part.IsVerb(): // den dag jag mötte _
		return Taken
	case part.IsVerb(): // the verb follows a clause of its own: Om du vill spara klickar _.
		return Open
	case s.At(before).Part == SubjectPronoun || before >= 0 && s.At(opener).Tag.Is(suc.Subjunction) || s.At(opener).Form == "som":
		return Taken
	case before >= 0 || part == Relative:
		return Open
	case part == Conjunction && verb > opener+1:
		return Open
	case (part == Conjunction || part == Comma) && verb == opener+1 || verb == 0 && s.Words[len(s.Words)-1].Form != "?":
		return Shared
	}
	return Inverted
}

// Admits reports whether the slot can hold a pronoun in the role, as far as word order tells.
func (s *Sentence) Admits(at int, r role.Role) bool {
	switch slot := s.Slot(at); r {
	case role.Subject:
		if slot == AfterPreposition && (!s.At(at-1).Is(swedish.ClauseOpener) || s.Words[at].Fits(role.Object) && (at == 1 || s.At(at-2).Part == Conjunction)) {
			return false
		}
		if s.At(at-1).Is(swedish.Copula) || s.At(at+1).Form == "också" && slot == Taken { // det är han, följ med du också
			return true
		}
		// Wherever a finite verb follows, a clause may begin: efter vi åt, boken vi läser.
		return slot != Taken && slot != AfterPreposition || s.PrecedesFiniteVerb(at)
	case role.Object:
		if s.At(at+1).Form == "sig" && slot == Open {
			return false // en dag satte hon sig
		}
		if governor, _, _ := s.Governor(at); s.At(governor).Is(swedish.Modal|swedish.Have) && slot == Open && s.nextPart(at) > Command && s.nextPart(at).IsVerb() {
			return false // only the subject comes between an auxiliary and its verb
		}
		return slot != Inverted && (slot != Opening || !s.PrecedesFiniteVerb(at) && !s.At(at-1).Tag.IsAny(suc.Subjunction, suc.WhAdverb))
	}
	return s.mayBeDetermined(at + 1)
}

// mayBeDetermined reports whether a word can follow a determiner or a possessive.
func (s *Sentence) mayBeDetermined(at int) bool {
	switch w := s.At(at); {
	case w.Shape&tagger.Capitalised != 0 && w.AsModifier == 0 && !w.Tag.Is(suc.Genitive):
		return w.Shape&tagger.Hyphenated != 0 // vi kallar dem Filer, but de EU-länder
	case w.Part.IsVerb():
		return w.AsModifier|w.AsNoun != 0 && !w.Is(swedish.Modal|swedish.Have|swedish.Copula)
	case w.Tag.Is(suc.Preposition):
		return s.opensWithAdjective(s.complementEnd(at) + 1) // de av oss valda orden
	default:
		return !w.Tag.IsAny(suc.Name|suc.Nominative, suc.Foreign, suc.MajorDelimiter)
	}
}

// partBefore returns the index of the nearest word before this one that has a part.
func (s *Sentence) partBefore(at int) int {
	for at--; s.At(at).Part == None; {
		at--
	}
	return at
}

// FollowsSubject reports whether the verb before a word comes right after a
// definite nominal that opens its clause, and so most likely is its subject.
func (s *Sentence) FollowsSubject(at int) bool {
	verb, _, _ := s.Governor(at)
	opener, first, nominals := s.Governor(verb)
	return s.At(verb).Part == FiniteVerb && nominals > 0 && s.At(opener).Part.Divides() && s.At(first).Part == DefiniteNominal
}

// nextPart returns the part after a word, prepositional phrases apart.
func (s *Sentence) nextPart(at int) Part {
	for at++; s.At(at).Part == None || s.At(at).Part == Governed; {
		at++
	}
	return s.At(at).Part
}

// PrecedesFiniteVerb reports whether nothing but adverbs stands between a word and a finite verb.
func (s *Sentence) PrecedesFiniteVerb(at int) bool {
	next := at + 1
	for s.At(next).Tag.Is(suc.Adverb) {
		next++
	}
	return s.At(next).Part == FiniteVerb
}

// Embedding tells where a clause stands in its sentence.
type Embedding struct {
	// Opener is the divider that opens the clause.
	Opener *Word
	// Awaits tells that the clause around it has had no finite verb yet: Den som vill …
	Awaits bool
}

// Embedding returns the place of the clause that a word is in.
func (s *Sentence) Embedding(at int) Embedding {
	opener := at - 1
	for !s.At(opener).Part.Divides() {
		opener--
	}
	e := Embedding{s.At(opener), s.At(opener).Part == Relative || s.At(opener).Part == Subjunction}
	for before := at - 1; before >= 0 && (before >= opener || s.Words[before].Form != "att"); before-- {
		if part := s.At(before).Part; part == FiniteVerb || part == Command {
			e.Awaits = false
		}
	}
	return e
}
