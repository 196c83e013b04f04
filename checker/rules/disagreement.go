package rules

import (
	"slices"
	"strings"

	"svlint/checker/phrase"
	"svlint/checker/swedish"
	"svlint/models/suc"
	"svlint/models/tagger"
)

// What en-ett and agreement share: finding a noun phrase whose words do not agree.

// disagreement returns a suspicion, without a pattern, if the phrase's words have no shape in common.
func disagreement(s *phrase.Sentence, p *phrase.NounPhrase) (Suspicion, bool) {
	if p.Start == p.Head {
		return Suspicion{}, false
	}
	var buffer [16]int
	modifiers, wanted := buffer[:0], phrase.Any
	if p.Determined && s.Words[p.Start].Determiner != nil {
		modifiers = append(modifiers, p.Start)
	}
	for adjective := range p.Adjectives() {
		if s.Words[adjective].AsModifier != 0 && !mayBeAdverb(s, adjective) && !belongsToFirstPart(s, adjective) {
			modifiers = append(modifiers, adjective)
		}
	}
	for _, at := range modifiers {
		wanted &= s.Words[at].AsModifier
	}
	declension := declensionOf(s, p)
	if wanted &= declension; len(modifiers) == 0 || wanted == declension || !governsItsPhrase(s, p) {
		return Suspicion{}, false
	}
	allowed := s.HeadAgreement(p.Head, wanted)
	if allowed&wanted != 0 || mayLackNoun(s, p, wanted) {
		return Suspicion{}, false
	}
	mendings := mend(s, p, modifiers, allowed&declension, wanted)
	if len(mendings) == 0 {
		return Suspicion{}, false
	}
	return describe(s, p, modifiers, mendings, allowed, wanted), true
}

// declensionOf returns the adjective forms that a phrase needs apart from what its determiner says.
func declensionOf(s *phrase.Sentence, p *phrase.NounPhrase) phrase.Agreement {
	first := s.At(p.Start)
	isOwner := p.Determined && first.Determiner == nil && first.Shape&(tagger.Digits|tagger.Dotted) == 0 && !first.Is(swedish.KindNoun)
	switch {
	case isOwner && first.Tag.IsAny(suc.Definite, suc.Name):
		return phrase.Weak // kommunens nya regler, but två veckors betald semester
	case !p.Determined && !s.At(p.Head).Tag.Is(suc.Definite) && !first.Tag.Is(suc.Participle) &&
		(first.AsModifier&phrase.Strong != 0 || !s.At(p.Head).Tag.Is(suc.Singular)):
		return phrase.Strong // hög lön, but i nämnda fall and käre vän
	}
	return phrase.Any
}

// governsItsPhrase reports whether the words before the head must agree with it.
func governsItsPhrase(s *phrase.Sentence, p *phrase.NounPhrase) bool {
	head, article := &s.Words[p.Head], s.Words[p.Start].Determiner
	indefinite := article != nil && article.Kind <= swedish.Indefinite
	switch {
	case !isCommonNoun(s, p.Head) || head.Is(swedish.KindNoun) || isLabel(s, p) || s.At(p.Head-1).Is(swedish.Quotation):
		return false
	case s.Words[p.Start].Form == "en" && enIsPronoun(s, p) || mayBeOtherHead(s, p):
		return false
	case !p.Determined && s.Slot(p.Start) == phrase.Opening && s.Words[p.Start].Can(suc.Verb|suc.Imperative):
		return false // Öppna bild
	case head.Tag.Is(suc.Genitive) && (p.Counted || indefinite && !head.Can(suc.Singular|suc.Indefinite|suc.Genitive)):
		return false // ett två timmars möte, en barnens dag
	}
	return !p.Counted || p.Extended || !indefinite // en tre fyra dagar
}

// enIsPronoun reports whether the phrase's en stands alone: var och en, sådant ger en hopp.
func enIsPronoun(s *phrase.Sentence, p *phrase.NounPhrase) bool {
	before, second := s.At(p.Start-1), s.At(p.Start+1)
	return before.Is(swedish.Giving) && (p.Start+1 == p.Head || second.Tag == suc.Adverb && second.Classes&(1<<suc.Adjective) == 0 && second.Form != "mycket") ||
		before.Form == "och" && s.At(p.Start-2).Form == "var"
}

// mayBeOtherHead reports whether the noun may be the word before the head or after it: en tunna öl, sitt gula kort.
func mayBeOtherHead(s *phrase.Sentence, p *phrase.NounPhrase) bool {
	first, last, head, next := s.At(p.Start), s.At(p.Head-1), s.At(p.Head), s.At(p.Head+1)
	mayModify := head.Origin < tagger.Compound || head.AsModifier != 0 && (head.AsModifier != phrase.Any || head.Can(suc.Comparative))
	if mayModify && next.Classes&(1<<suc.Noun) != 0 && !next.Tag.Is(suc.Preposition) && !next.Part.Divides() && next.Part != phrase.FiniteVerb {
		return true
	}
	return first.Determiner != nil && p.Head-1 > p.Start && last.Can(suc.Noun|suc.Indefinite|suc.Nominative) &&
		last.AsNoun&first.AsModifier != 0 && last.AsModifier&phrase.Strong == phrase.Plural&phrase.Strong
}

// An unknown word that ends so may be an adjective in the neuter.
var neuterEndings = []string{"lt", "gt", "kt", "rt", "vt"}

// mayLackNoun reports whether the head can be an adjective that agrees, with the noun left out: ta en separat.
func mayLackNoun(s *phrase.Sentence, p *phrase.NounPhrase, wanted phrase.Agreement) bool {
	head := &s.Words[p.Head]
	if head.Origin < tagger.Compound && wanted&phrase.Neuter != 0 && slices.Contains(neuterEndings, head.Form[len(head.Form)-2:]) {
		return true
	}
	// A present participle can name a person as well as an act: en förbipasserande, ett uppträdande.
	if strings.HasSuffix(head.Form, "nde") && !isEstablishedNoun(s, p.Head) {
		return wanted&phrase.Neuter != 0 || wanted&phrase.Common != 0 && s.At(p.Head-1).AsModifier != phrase.Neuter&phrase.Strong
	}
	return p.Determined && p.Head == p.Start+1 && head.AsModifier&wanted != 0 && head.AsModifier != phrase.Any &&
		(head.Origin == tagger.Listed || head.AsModifier&phrase.Plural != 0)
}

const establishedFrequency = 7

// isEstablishedNoun tells a noun in -nde from a participle, which is seldom seen with the ending -t: förhållandet.
func isEstablishedNoun(s *phrase.Sentence, at int) bool {
	w := s.At(at)
	return w.Origin == tagger.Listed && w.Can(suc.Noun) && !s.At(at+1).Tag.Is(suc.Name) &&
		(w.AsModifier == 0 || s.Analyzer.Frequency(w.Form+"t")+2 >= max(w.Profile.Frequency(), establishedFrequency))
}

// mayBeAdverb reports whether a word before the head can grade the next instead of agreeing: en ovanligt lång dag.
func mayBeAdverb(s *phrase.Sentence, at int) bool {
	next := s.At(at + 1)
	if next.Tag.Is(suc.Adverb) && next.Modifies {
		next = s.At(at + 2)
	}
	return s.Words[at].AsModifier&phrase.Neuter&phrase.Strong != 0 && next.AsModifier != 0 &&
		(next.Modifies || next.AsModifier&phrase.Plural != 0) && !s.Words[at].Can(suc.Pronoun) && next.AsModifier != s.Words[at].AsModifier
}

// belongsToFirstPart reports whether an adjective is part of the compound after it: ett öppen källkod-projekt.
func belongsToFirstPart(s *phrase.Sentence, at int) bool {
	if s.At(at+1).Shape&tagger.Hyphenated == 0 {
		return false
	}
	first, _, _ := strings.Cut(s.At(at+1).Form, "-")
	return len(first) > 2 && s.Analyzer.Entry(first).AsNoun&s.Words[at].AsModifier != 0
}
