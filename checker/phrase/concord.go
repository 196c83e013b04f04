package phrase

import (
	"slices"
	"strings"

	"svlint/checker/swedish"
	"svlint/models/suc"
	"svlint/models/tagger"
)

// PhraseAround returns the noun phrase in which a word is the head, the determiner or an
// adjective. An error misleads the tagger, so where the tags give none the lexicon is asked.
func (s *Sentence) PhraseAround(at int) (NounPhrase, bool) {
	for _, p := range s.Phrases {
		if p.Start < p.Head && (at == p.Head || at == p.Start && s.At(at).AsModifier != 0 || slices.Contains(slices.Collect(p.Adjectives()), at)) {
			return p, true
		}
	}
	return s.loosePhrase(at)
}

func (s *Sentence) loosePhrase(at int) (NounPhrase, bool) {
	const reach = 7
	isAdjective := func(i int) bool { return s.At(i).AsModifier != 0 && s.At(i).Determiner == nil }
	// Adverbs, commas and och may stand among the adjectives.
	leadsOn := func(i int) bool {
		next := s.At(i + 1)
		goesOn := isAdjective(i+1) || next.Tag.Is(suc.Adverb)
		return isAdjective(i) && (goesOn || next.AsNoun != 0 || s.At(i).AsNoun == 0 && next.Part.Divides()) ||
			goesOn && (s.At(i).Tag.Is(suc.Adverb) || isAdjective(i-1) && (s.At(i).Form == "och" || s.At(i).Form == ","))
	}
	p := NounPhrase{Start: at, Head: at, Loose: true}
	for p.Start > at-reach && s.At(p.Start).Determiner == nil && (leadsOn(p.Start-1) || s.At(p.Start-1).Determiner != nil) {
		p.Start--
	}
	for s.At(p.Start).AsModifier == 0 && p.Start < at {
		p.Start++
	}
	if s.At(at).AsModifier != 0 {
		for p.Head++; p.Head < at+reach && leadsOn(p.Head); {
			p.Head++
		}
	}
	if s.At(p.Start).Determiner == nil && s.At(p.Start-1).isOwner() {
		p.Start--
	}
	p.Determined = s.At(p.Start).Determiner != nil || s.At(p.Start).isOwner()
	for i := p.Start; i < p.Head; i++ {
		if isAdjective(i) {
			p.adjectives |= 1 << (i - p.Start)
		}
	}
	return p, p.Start < p.Head && s.At(p.Head).AsNoun != 0
}

// isOwner also knows the genitives that the tagger takes for something else: varandras, Rabins.
func (w *Word) isOwner() bool {
	return w.Tag.IsAny(suc.Genitive, suc.Possessive) || w.Tag.IsAny(suc.Name, suc.Foreign) && strings.HasSuffix(w.Form, "s")
}

// Declension returns the adjective forms that a phrase needs: weak after den, a possessive
// or a genitive, and strong after en or with no determiner at all.
func (s *Sentence) Declension(p *NounPhrase) Agreement {
	switch first := s.At(p.Start); {
	case p.Determined && first.Determiner != nil:
		return declensionAfter(first.Determiner.Kind)
	case p.Determined && first.Tag.Is(suc.Noun|suc.Indefinite): // a measure takes strong forms: tre veckors betald semester
		return Any
	case p.Determined:
		return Weak
	case s.At(p.Head).Tag.Is(suc.Definite): // the article is left out in hela dagen and Vita huset
		return Any
	case first.Tag.Is(suc.Superlative | suc.Definite): // and often before a superlative: äldsta kända person
		return Any
	}
	return Strong
}

// Numeral returns the index of a numeral that makes the phrase plural, or -1.
func (s *Sentence) Numeral(p *NounPhrase) int {
	for at := p.Head - 1; at >= p.Start && !p.Extended; at-- {
		if w := s.At(at); w.Tag.Is(suc.Cardinal) && w.Form != "1" && !w.Is(swedish.Article) && w.Shape&(tagger.Dotted|tagger.Hyphenated) == 0 {
			return at
		}
	}
	return -1
}

// SubjectAgreement returns the strong shapes that a subject's predicative may
// have, or none if that is not known.
func (s *Sentence) SubjectAgreement(subject int) Agreement {
	w, start := &s.Words[subject], subject
	if p := s.PhraseOf(subject); p != nil {
		start = p.Start
	}
	switch {
	case s.isCoordinated(start, subject):
		return Plural & Strong
	case w.Tag.Is(suc.Noun):
		agreement := s.HeadAgreement(subject)
		if d := s.Words[start]; d.Determiner != nil && d.Modifies && agreement&d.AsModifier != 0 {
			agreement &= d.AsModifier.InBothDeclensions()
		}
		return agreement & Strong
	case !w.Tag.Is(suc.Pronoun):
		return 0
	case w.Form == "ni": // it can be one person
		return (Common | Plural) & Strong
	case w.Determiner != nil: // det, dessa, någon
		return w.AsModifier.InBothDeclensions() & Strong
	case w.Tag&suc.Number == suc.Plural:
		return Plural & Strong
	case w.Tag&suc.Gender == suc.Neuter:
		return Neuter & Strong
	}
	return Common & Strong
}

// isCoordinated reports whether a noun phrase is joined to another of its clause by och.
func (s *Sentence) isCoordinated(start, head int) bool {
	joins := func(och, other int) bool {
		return s.At(och).Form == "och" && (s.At(other).Part.IsNominal() || s.At(other).Modifies) && s.At(other).clause == s.At(head).clause
	}
	return joins(start-1, start-2) || joins(head+1, head+2)
}
