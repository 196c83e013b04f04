package rules

import (
	"slices"
	"strings"

	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/models/tagger"
)

// isNoPhrase reports whether words that look like a faulty noun phrase have another reading, in which all is well.
func isNoPhrase(p *rule.Pass, np *phrase.NounPhrase) bool {
	return endsInAdverb(p, np) || opensInSetPhrase(p, np) ||
		np.Determined && (isPronounBeforeNoun(p, np) || isNumberOrUnit(p, np) || hasEarlierHead(p, np) || hasLaterHead(p, np))
}

// isPlease is true of the god of a polite request, which a verb follows: var god håll avstånd.
func isPlease(p *rule.Pass, at int) bool {
	return p.At(at).Form == "god" && p.At(at-1).Form == "var" && p.At(at+1).Can(suc.Imperative)
}

// opensInSetPhrase is true where the first words belong to a phrase that does not inflect: före detta kollegor, helt enkelt omskolning.
func opensInSetPhrase(p *rule.Pass, np *phrase.NounPhrase) bool {
	for at := np.Start; at <= np.Start+1; at++ {
		if pair := p.At(at-1).Form + " " + p.At(at).Form; pair == "före detta" || slices.Contains(swedish.SentenceAdverbials, pair) || isPlease(p, at) {
			return true
		}
	}
	return false
}

// isNumbered is true of a noun with a number after it, which makes a name of the two: det nya målområde 2, många fas 3-deltagare.
func isNumbered(p *rule.Pass, noun int) bool {
	return p.At(noun).Can(lexicon.BaseForm) && p.At(noun+1).Shape&tagger.Digits != 0 && len(p.At(noun+1).Text) != len("1998")
}

// endsInAdverb is true where the word before the noun belongs to the clause, and no determiner
// or preposition holds the phrase together: då saknas helt vägar, då får de normalt rättigheterna.
func endsInAdverb(p *rule.Pass, np *phrase.NounPhrase) bool {
	first, last := p.At(np.Start), p.At(np.Head-1)
	isHeld := np.Determined && first.Pronoun == nil || p.At(np.Start-1).Tag.Is(suc.Preposition)
	return last.Tag.Is(suc.Adverb) && !isHeld
}

// isPronounBeforeNoun is true where the determiner can be a subject or an object of its own,
// before a noun that needs none: såg någon olyckan, har en ansvar, sådant ger en hopp.
func isPronounBeforeNoun(p *rule.Pass, np *phrase.NounPhrase) bool {
	first, verb, clause := p.At(np.Start), p.At(np.Start-1), p.ClauseOf(np.Start)
	if np.Head > np.Start+1 || first.Determiner == nil || first.Determiner.Kind == swedish.Possessive || first.Form == "ett" || !first.MayBe(suc.Pronoun) {
		return false
	}
	lacksSubject := clause.Verb == np.Start-1 && verb.Part == phrase.FiniteVerb && (clause.Subject < 0 || clause.Subject >= np.Start)
	isDefinite := p.At(np.Head).Tag.Is(suc.Definite) && first.Form != "en"
	return verb.Is(swedish.Ditransitive) || lacksSubject && (verb.Is(swedish.Possessing) || isDefinite && !verb.Is(swedish.Copula))
}

// isNumberOrUnit is true of ett before a time (klockan ett nästa vecka, till ett första gången), and of min for minutes.
func isNumberOrUnit(p *rule.Pass, np *phrase.NounPhrase) bool {
	before, first, second := p.At(np.Start-1), p.At(np.Start), p.At(np.Start+1)
	return first.Form == "min" && before.Tag.Is(suc.Cardinal) ||
		first.Form == "ett" && (before.Tag.Is(suc.Noun) || p.At(np.Head).Tag.Is(suc.Definite)) && (second.Is(swedish.Invariable) || second.Tag.Is(suc.Ordinal))
}

// hasEarlierHead is true where the determiner agrees with the next word, read as another class:
// as an adjective whose noun is left out (ta en separat), or as a measure (en tunna vatten).
func hasEarlierHead(p *rule.Pass, np *phrase.NounPhrase) bool {
	first, second := p.At(np.Start), p.At(np.Start+1)
	if np.Head == np.Start+1 {
		return second.MayBe(suc.Adjective) && second.AsModifier != phrase.Any && second.AsModifier&first.AsModifier&phrase.Strong != 0
	}
	return second.Can(lexicon.BaseForm) && second.AsNoun&first.AsModifier&phrase.Singular != 0 && second.AsModifier&phrase.Strong == phrase.Plural&phrase.Strong
}

// hasLaterHead is true where the determiner may agree with a later noun: after slags, after a measure (ett två
// timmars möte), in an extended attribute (en barnet närstående vuxen), and
// before a whole phrase that begins a compound (en steg för steg-guide, en året runt-bostad).
func hasLaterHead(p *rule.Pass, np *phrase.NounPhrase) bool {
	head, last := p.At(np.Head), np.Head+1
	if head.Is(swedish.KindNoun) || np.Counted && head.Tag.Is(suc.Genitive) {
		return true
	}
	if p.At(np.Start).Is(swedish.Article) && head.Tag.Is(suc.Definite) && p.At(last).Tag.IsAny(suc.Adjective, suc.Participle) && p.At(last+1).Shape == tagger.Letters {
		return true
	}
	if p.At(last).Tag.IsAny(suc.Preposition, suc.Conjunction) {
		last++
	}
	firstPart, _, hyphenated := strings.Cut(p.At(last).Text, "-")
	return hyphenated && p.Entry(firstPart).Shape == tagger.Letters && p.At(last).AsNoun&p.At(np.Start).AsModifier != 0
}
