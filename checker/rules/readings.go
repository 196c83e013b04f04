package rules

import (
	"strings"

	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/suc"
	"svlint/models/tagger"
)

// isNoPhrase reports whether words that look like a faulty noun phrase have another reading, in which all is well.
func isNoPhrase(p *rule.Pass, np *phrase.NounPhrase) bool {
	return np.Determined && (isPronounBeforeNoun(p, np) || isNumberOrUnit(p, np) || hasLaterHead(p, np))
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

// isNumberOrUnit is true of ett between a label and a time (klockan ett nästa vecka), and of min for minutes.
func isNumberOrUnit(p *rule.Pass, np *phrase.NounPhrase) bool {
	before, first, second := p.At(np.Start-1), p.At(np.Start), p.At(np.Start+1)
	return first.Form == "min" && before.Tag.Is(suc.Cardinal) ||
		first.Form == "ett" && before.Tag.Is(suc.Noun) && (second.Is(swedish.Invariable) || second.Tag.Is(suc.Ordinal))
}

// hasLaterHead is true where the determiner may agree with a later noun: after slags, after a measure (ett två
// timmars möte), and before a whole phrase that begins a compound (en steg för steg-guide, en året runt-bostad).
func hasLaterHead(p *rule.Pass, np *phrase.NounPhrase) bool {
	head, last := p.At(np.Head), np.Head+1
	if head.Is(swedish.KindNoun) || np.Counted && head.Tag.Is(suc.Genitive) {
		return true
	}
	if p.At(last).Tag.IsAny(suc.Preposition, suc.Conjunction) {
		last++
	}
	firstPart, _, hyphenated := strings.Cut(p.At(last).Text, "-")
	return hyphenated && p.Entry(firstPart).Shape == tagger.Letters && p.At(last).AsNoun&p.At(np.Start).AsModifier != 0
}
