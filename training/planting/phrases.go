package planting

import (
	"svlint/checker/swedish"
	"svlint/models/lexicon"
	"svlint/models/suc"
)

// An inflection is the index of a form in swedish.Determiner.
type inflection int

const (
	common inflection = iota
	neuter
	plural
)

const bothGenders = suc.Common | suc.Neuter

var inflectionTags = [...]suc.Tag{suc.Common | suc.Singular, suc.Neuter | suc.Singular, bothGenders | suc.Plural}

func inflectionOf(tag suc.Tag) inflection {
	switch {
	case tag.Is(suc.Plural):
		return plural
	case tag&suc.Gender == suc.Neuter:
		return neuter
	}
	return common
}

func (i inflection) of(tag suc.Tag) suc.Tag { return tag&^(suc.Gender|suc.Number) | inflectionTags[i] }

// other draws another inflection. Writers mix up the genders more often than the numbers.
func (d *draft) other(i inflection) inflection {
	return pick(d.random, [...][]inflection{{neuter, neuter, plural}, {common, common, plural}, {common, common, neuter}}[i]...)
}

func (w *Word) isAdjective() bool { return w.Tag.IsAny(suc.Adjective, suc.Participle) }

func (w *Word) determiner() *swedish.Determiner { return swedish.Lookup(w.form).Determiner }

// joinsAdjectives reports whether the word is a comma or a conjunction between two adjectives.
func (s Sentence) joinsAdjectives(at int) bool {
	return s.at(at).is(",", "och", "eller", "men") && s.at(at-1).isAdjective() && (s.at(at+1).isAdjective() || s.at(at+1).Tag.Is(suc.Adverb) && s.at(at+2).isAdjective())
}

// inPhrase reports whether the word can stand between a determiner and its noun.
func (s Sentence) inPhrase(at int) bool {
	w := s.at(at)
	return w.isAdjective() || w.Tag.IsAny(suc.Cardinal, suc.Ordinal, suc.Noun|suc.Compounding) || s.joinsAdjectives(at) ||
		w.is(quote) && at > 0 && s.at(at+2).is(quote) && s.at(at+1).Tag.Is(suc.Noun) ||
		w.is("här", "där") && s.at(at-1).is("den", "det", "de") ||
		w.is("och", "eller") && s.at(at-1).Tag.Is(suc.Compounding) ||
		w.Tag.Is(suc.Adverb) && (s.at(at+1).isAdjective() || s.at(at+1).Tag.Is(suc.Adverb) && s.at(at+2).isAdjective())
}

// head returns the noun or name that a determiner or adjective stands before, or -1.
func (s Sentence) head(at int) int {
	if s.at(at).determiner() != nil && s.at(at+1).Tag.Is(suc.Preposition) { // en [för projektet] viktig fråga
		complement := s.head(at + 1)
		if s.at(at+2).Tag.IsAny(suc.Determiner, suc.Possessive) {
			complement = s.head(at + 2)
		}
		if complement < 0 || s.at(complement).Tag.Is(suc.Plural) && s.at(at+1).is("av") || !s.at(complement+1).isAdjective() {
			return -1
		}
		at = complement
	}
	for at++; s.inPhrase(at); at++ {
	}
	if s.at(at).Tag.IsAny(suc.Noun, suc.Name) {
		return at
	}
	return -1
}

// start returns the first word of the phrase that a noun or adjective is in, and whether that word determines it.
func (s Sentence) start(at int) (first int, determined bool) {
	for s.inPhrase(at - 1) {
		at--
	}
	if s.at(at-1).Tag.IsAny(suc.Determiner, suc.WhDeterminer, suc.Possessive, suc.WhPossessive, suc.Genitive) {
		return at - 1, true
	}
	return at, false
}

// showsInflection reports whether a word in the range, other than the one at except, tells gender or number.
func (s Sentence) showsInflection(first, end, except int) bool {
	for at := first; at < end; at++ {
		if tag := s[at].Tag; at != except && (tag&suc.Number == suc.Singular || tag&suc.Number == suc.Plural || tag.Is(suc.Cardinal)) && !tag.Is(suc.Genitive) {
			return true
		}
	}
	return false
}

// breaks reports whether a modifier in the new inflection would clash with its
// phrase. It may not: ett test is as right as en test, and mina hus as mitt hus.
func (d *draft) breaks(at, head int, to inflection) bool {
	if first, _ := d.start(head); d.showsInflection(first, head, at) {
		return true
	}
	noun := d.at(head)
	pattern := suc.Noun | noun.Tag&(suc.Definiteness|suc.Case) | inflectionTags[to]
	if to == plural {
		pattern &^= suc.Gender
	}
	return noun.Tag.Is(suc.Noun) && !noun.is("slags", "sorts") && !lexicon.Any(d.readings(noun.form), pattern)
}
