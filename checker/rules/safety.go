package rules

import (
	"slices"
	"unicode/utf8"

	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/suc"
	"svlint/models/tagger"
)

// A fix is safe only where the words have no second reading. These tests say where that is.
// They err towards no, since a fix that fails them is still offered.

// isPlainArticlePhrase is true of en or ett, adjectives and a noun of certain gender, where the article can be nothing else.
func isPlainArticlePhrase(p *rule.Pass, np *phrase.NounPhrase) bool {
	head := p.At(np.Head)
	if !p.At(np.Start).Is(swedish.Article) || !isPlainPhrase(p, np) || !p.Gender(np.Head).Certain || head.Tag.Is(suc.Definite) {
		return false
	}
	// With no verb a rare noun may be foreign (En garde), and a noun may have the wrong dots (en kärl for en karl).
	if p.Clauses[0].Verb < 0 && p.At(np.Head).Profile.Frequency() < commonFrequency || hasTwinWithOtherDots(p, np) {
		return false
	}
	// As a numeral it follows a label or comes before a time: klockan ett, fyller ett nästa vecka.
	mayBeNumeral := p.At(np.Start-1).Part == phrase.Conjunction && p.At(np.Start-2).Part == phrase.OtherPronoun || followsNominal(p, np.Start) ||
		slices.ContainsFunc(p.Words[np.Start+1:np.Head], func(w phrase.Word) bool { return w.AsModifier == phrase.Any && !w.Can(suc.Comparative) })
	return !mayBeNumeral && (p.At(np.Start).Form != "en" || !mayStandAlone(p, np))
}

var otherDots = map[rune]string{'a': "åä", 'å': "aä", 'ä': "aå", 'o': "ö", 'ö': "o"}

func hasTwinWithOtherDots(p *rule.Pass, np *phrase.NounPhrase) bool {
	noun := p.At(np.Head)
	for at, letter := range noun.Form {
		for _, other := range otherDots[letter] {
			twin := noun.Form[:at] + string(other) + noun.Form[at+utf8.RuneLen(letter):]
			if p.Lexicon().Readings(twin) != nil && p.Frequency(twin) >= max(noun.Profile.Frequency(), inUseFrequency) && p.Entry(twin).AsNoun&p.At(np.Start).AsModifier != 0 {
				return true
			}
		}
	}
	return false
}

// mayStandAlone reports whether en can be a pronoun before a bare noun, as subject (då har en problem)
// or as object (sådant lär en tålamod), or can order a portion (en vatten).
func mayStandAlone(p *rule.Pass, np *phrase.NounPhrase) bool {
	clause := p.ClauseOf(np.Start)
	return (clause.Subject == np.Head || clause.Subject < 0 && p.At(clause.Verb).Part != phrase.Command) && clause.Verb < np.Start && clause.Verb >= 0 || followsDitransitive(p, np.Start) || p.EndsIn(np.Head, swedish.Portion)
}

// isPlainPossessivePhrase is true of a possessive, adjectives and a noun that agree in all but the ending.
func isPlainPossessivePhrase(p *rule.Pass, np *phrase.NounPhrase) bool {
	// What looks like an ending may belong to a loan: samma chipset is not a form of chips.
	if head := p.At(np.Head); p.MayBeEnglish(np.Head) || head.Origin == tagger.Listed && head.Profile.Frequency() < inUseFrequency {
		return false
	}
	first := p.At(np.Start)
	_, wanted := modifiersOf(p, np, noSuspect)
	return first.Determiner != nil && first.Determiner.Kind == swedish.Possessive && wanted&p.At(np.Head).AsNoun != 0 && isPlainPhrase(p, np) &&
		!followsNominal(p, np.Start) && !followsDitransitive(p, np.Start) // 30 min hela veckan; hon gav min boken
}

// isPlainPhrase is true of a determiner, words that can only modify, and a word that can only be the head.
func isPlainPhrase(p *rule.Pass, np *phrase.NounPhrase) bool {
	head := p.At(np.Head)
	if np.Loose || np.Extended || np.Counted || !head.Known() || head.Shape != tagger.Letters || head.MayBe(suc.Adjective) || head.MayBe(suc.Participle) ||
		!head.Tag.Is(suc.Noun|suc.Nominative) || head.Can(suc.Verb|suc.Present) || head.Can(suc.Verb|suc.Past) || mayBeginCompound(p, np.Head) {
		return false
	}
	return !slices.ContainsFunc(p.Words[np.Start+1:np.Head], func(w phrase.Word) bool {
		return !w.Known() || w.Shape != tagger.Letters || w.MayBe(suc.Noun) || !w.Tag.IsAny(suc.Adjective, suc.Participle, suc.Adverb)
	})
}

// mayBeginCompound reports whether the real head may come later: en system fil, en steg för steg-guide, en dygnet runt tjänst.
func mayBeginCompound(p *rule.Pass, noun int) bool {
	const reach = 4
	if next := p.At(noun + 1); next.Shape&(tagger.Letters|tagger.Digits) != 0 && !next.Tag.IsAny(suc.Verb, suc.Preposition, suc.Conjunction, suc.Subjunction,
		suc.WhPronoun, suc.WhAdverb, suc.InfinitiveMarker, suc.Adverb, suc.Pronoun) || next.Form == "/" || next.Form == "-" {
		return true
	}
	for at := noun + 1; at <= noun+reach && p.At(at).Shape != 0 && !p.At(at).Part.IsVerb() && p.At(at).Determiner == nil; at++ {
		if w := p.At(at); w.Shape&tagger.Hyphenated != 0 || w.Form == p.At(noun).Form ||
			w.Tag.Is(suc.Noun|suc.Indefinite) && p.At(at-1).Tag.IsAny(suc.Noun|suc.Nominative, suc.Adverb, suc.Particle) {
			return true
		}
	}
	return false
}

func followsNominal(p *rule.Pass, at int) bool {
	before := p.At(at - 1)
	return before.Tag.IsAny(suc.Noun, suc.Name, suc.Cardinal, suc.Adjective, suc.Determiner, suc.Abbreviation)
}

func followsDitransitive(p *rule.Pass, at int) bool {
	return slices.ContainsFunc(p.Words[p.ClauseOf(at).First:at], func(w phrase.Word) bool { return w.Is(swedish.Ditransitive) })
}

// isPlainVerbChain is true where a verb can only belong to the auxiliary or the att before it.
// In a subordinate clause it may be the main clause's own: om du vill klickar du här.
func isPlainVerbChain(p *rule.Pass, governor, verb int) bool {
	ruling, w, next := p.At(governor), p.At(verb), p.At(verb+1)
	onlyAdverbs := !slices.ContainsFunc(p.Words[governor+1:verb], func(w phrase.Word) bool { return !w.Tag.Is(suc.Adverb) && w.Part != phrase.SubjectPronoun })
	if !onlyAdverbs || w.Origin != tagger.Listed || w.AsModifier != 0 || !w.Can(suc.Verb|suc.Present) || w.Is(swedish.Modal|swedish.Have|swedish.Copula) ||
		next.Part == phrase.FiniteVerb || next.Part == phrase.SubjectPronoun {
		return false
	}
	if ruling.Is(swedish.Att) { // elsewhere it may be a subjunction whose subject is missing: se till att fungerar
		return verb == governor+1 && p.At(governor-1).Is(swedish.OpensInfinitive)
	}
	return ruling.Is(swedish.CoreModal) && p.ClauseOf(governor).Kind == phrase.MainClause
}
