package plant

import (
	"slices"
	"strings"

	"svlint/checker/phrase"
	"svlint/checker/swedish"
	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/models/tagger"
)

const inflection = suc.Gender | suc.Number

var inflectionTags = map[phrase.Agreement]suc.Tag{
	phrase.Common: suc.Common | suc.Singular,
	phrase.Neuter: suc.Neuter | suc.Singular,
	phrase.Plural: suc.Common | suc.Neuter | suc.Plural,
}

// phraseAround returns the phrase in which the word stands before a common noun, or nil.
func (p planter) phraseAround(at int) *phrase.NounPhrase {
	for i := range p.Phrases {
		if np := &p.Phrases[i]; np.Start <= at && at < np.Head && p.Words[np.Head].Tag.Is(suc.Noun) {
			return np
		}
	}
	return nil
}

func (p planter) determines(at int) bool {
	np := p.phraseAround(at)
	return np != nil && np.Start == at && p.Words[at].Determiner != nil && p.Words[at].Modifies
}

func (p planter) isArticle(at int) bool {
	return p.determines(at) && p.Words[at].Is(phrase.Article)
}

func (p planter) otherGender(at int) phrase.Agreement {
	if p.Words[at].AsModifier&phrase.Common != 0 {
		return phrase.Neuter
	}
	return phrase.Common
}

func (p planter) article(at int) Error {
	if !p.isArticle(at) && p.Partitive(at) < 0 {
		return Error{}
	}
	return p.inflect(at, p.otherGender(at), phrase.Strong)
}

// wholeGender is the error of a writer who has the noun's gender wrong: en stor hus.
func (p planter) wholeGender(at int) Error {
	if !p.determines(at) || !p.Words[at].Tag.Is(suc.Singular) {
		return Error{}
	}
	gender, declension := p.otherGender(at), phrase.Declension(p.Words[at].Determiner.Kind)
	e := p.inflect(at, gender, declension)
	for adjective := range p.phraseAround(at).Adjectives() {
		if p.Words[adjective].AsModifier&gender&declension == 0 {
			more := p.inflect(adjective, gender, declension)
			e.Changes, e.Tags = append(e.Changes, more.Changes...), append(e.Tags, more.Tags...)
		}
	}
	if len(e.Changes) < 2 {
		return Error{}
	}
	return e
}

func (p planter) determiner(at int) Error {
	if !p.determines(at) || p.isArticle(at) {
		return Error{}
	}
	return p.inflect(at, p.otherInflection(at), phrase.Any)
}

func (p planter) attribute(at int) Error {
	np := p.phraseAround(at)
	if np == nil || !p.Words[at].Tag.IsAny(suc.Adjective, suc.Participle) || !slices.Contains(slices.Collect(np.Adjectives()), at) {
		return Error{}
	}
	return p.inflect(at, p.otherInflection(at), phrase.Strong)
}

func (p planter) predicative(at int) Error {
	if subject, _ := p.Predicative(at); subject < 0 || p.Words[at].Part != phrase.Predicate {
		return Error{}
	}
	return p.inflect(at, p.otherInflection(at), phrase.Strong)
}

// otherInflection prefers a singular, as learners do.
func (p planter) otherInflection(at int) phrase.Agreement {
	choices := []phrase.Agreement{phrase.Common, phrase.Common, phrase.Neuter, phrase.Neuter, phrase.Plural}
	if p.random.IntN(20) == 0 {
		return phrase.Plural // for an adjective that has it already, this can still give the ending -e
	}
	choices = slices.DeleteFunc(choices, func(a phrase.Agreement) bool { return inflectionTags[a] == p.Words[at].Tag&inflection })
	return choices[p.random.IntN(len(choices))]
}

func (p planter) inflect(at int, to, declension phrase.Agreement) Error {
	w := &p.Words[at]
	if inflectionTags[to] == 0 {
		return Error{}
	}
	tag := w.Tag&^inflection | inflectionTags[to]
	if w.Determiner == nil {
		if tag = tag&^suc.Definite | suc.Indefinite; to == phrase.Plural {
			tag |= suc.Definite
		}
	}
	form := p.Inflect(at, to&declension)
	if w.Determiner == nil && strings.HasSuffix(form, "a") && p.random.IntN(10) == 0 { // två store hus
		form, tag = strings.TrimSuffix(form, "a")+"e", tag&^(inflection|suc.Indefinite)|suc.Masculine|suc.Singular
	}
	return p.replace(at, form, tag)
}

func (p planter) definiteNoun(at int) Error {
	w, np := &p.Words[at], p.PhraseOf(at)
	reading, known := w.NounReading()
	if np == nil || !np.Determined || !known || !w.Tag.Is(suc.Noun|suc.Indefinite|suc.Nominative) ||
		!p.Words[np.Start].Modifies && p.Words[np.Start].Determiner != nil {
		return Error{}
	}
	if d := p.Words[np.Start].Determiner; d != nil && d.Kind > swedish.Indefinite && d.Kind != swedish.Possessive {
		return Error{}
	}
	tag := w.Tag&^suc.Indefinite | suc.Definite
	return p.replace(at, p.Analyzer.Models.Lexicon.Inflect(w.Form, reading, tag), tag)
}

func (p planter) split(at int) Error {
	const shortestPart = 3
	w, lex := &p.Words[at], p.Analyzer.Models.Lexicon
	if !w.Tag.IsAny(suc.Noun, suc.Adjective) || w.Shape&^tagger.Capitalised != tagger.Letters || len(w.Form) < 2*shortestPart+1 {
		return Error{}
	}
	if w.Profile.Frequency() > 2 && p.random.IntN(5) > 0 { // a writer's compounds are often ones that our text lacks
		return Error{}
	}
	for _, split := range lex.Splits(w.Form) {
		first := p.Analyzer.Entry(w.Form[:split.At])
		if split.Parts > 3 || split.At < shortestPart || len(w.Form)-split.At <= shortestPart && w.Tag.Is(suc.Adjective) ||
			!lexicon.Any(split.Readings, w.Tag) ||
			!first.Can(suc.Noun|suc.Compounding) && (split.Parts == 2 || !first.Can(suc.Noun)) {
			continue
		}
		tag := suc.Noun | suc.Common | suc.Singular | suc.Indefinite | suc.Nominative
		if reading, known := (&phrase.Word{Entry: first, Tag: tag &^ suc.Common}).NounReading(); known && reading.Gender() != lexicon.Either {
			tag = reading.Tag()
		}
		return p.replace(at, first.Form+" "+w.Form[split.At:], tag, w.Tag)
	}
	return Error{}
}
