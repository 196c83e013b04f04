package terms

import (
	"slices"

	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/lexicon"
	"svlint/models/suc"
)

// shapesOf returns the shapes of a phrase whose noun has the tag.
func shapesOf(noun suc.Tag) phrase.Agreement {
	if noun.Is(suc.Plural) {
		return phrase.Plural
	}
	return phrase.GenderAgreement(lexicon.Reading(noun).Gender())
}

// agreement returns the changes that the words around a noun need when it gets the tag, and with that another gender.
func (h *hit) agreement(p *rule.Pass, noun suc.Tag) (fix rule.Fix) {
	gender := phrase.GenderAgreement(lexicon.Reading(noun).Gender())
	regender := func(at int, declension phrase.Agreement) {
		w := p.At(at)
		if w.AsModifier&gender&declension != 0 || h.first <= at && at <= h.last {
			return
		}
		shape := gender & phrase.Strong
		if w.AsModifier&phrase.Singular&phrase.Strong == 0 {
			shape = gender & declension & phrase.Weak
		}
		if form := p.FormFor(at, shape); form != "" && form != w.Form {
			fix = append(fix, p.Inflect(at, form)...)
		}
	}
	if noun.Is(suc.Plural) {
		if one := h.partitive(p); one >= 0 {
			regender(one, phrase.Any)
		}
		return fix
	}
	for _, at := range h.modifiers(p) {
		regender(at, phrase.Any)
	}
	if !noun.Is(suc.Genitive) {
		for _, at := range predicativesOf(p, h.head) {
			regender(at, phrase.Strong)
		}
	}
	return fix
}

// phrase returns the noun phrase of the hit, or nil. The parser ends it at the first noun: en ny pull | request.
func (h *hit) phrase(p *rule.Pass) *phrase.NounPhrase {
	for at := h.first; at <= h.head; at++ {
		if np := p.PhraseOf(at); np != nil {
			return np
		}
	}
	return nil
}

// modifiers returns the determiner and the adjectives before the hit's noun.
func (h *hit) modifiers(p *rule.Pass) (modifiers []int) {
	np := h.phrase(p)
	if np == nil { // a foreign word has misled the tagger
		at := h.first - 1
		for ; p.At(at).AsModifier != 0 && p.At(at).Determiner == nil; at-- {
			modifiers = append(modifiers, at)
		}
		if p.At(at).Determiner == nil || p.At(h.first).Tag.Is(suc.Noun) {
			return nil
		}
		return append(modifiers, at)
	}
	if first := p.At(np.Start); np.Determined && first.Determiner != nil && (first.Modifies || first.Is(swedish.Article)) {
		modifiers = append(modifiers, np.Start)
	}
	for at := range np.Adjectives() {
		// A word in -t before an adjective is mostly an adverb: ett ovanligt långt brev.
		grades := at+1 < np.Head && p.At(at+1).AsModifier != 0 && p.At(at).Tag.Is(suc.Adverb)
		if p.At(at).AsModifier != 0 && !grades {
			modifiers = append(modifiers, at)
		}
	}
	return modifiers
}

// predicativesOf returns the adjectives that a copula says of a noun: filen är stor och svår att läsa, en fil som är tom.
func predicativesOf(p *rule.Pass, noun int) (adjectives []int) {
	general := p.At(noun).Part == phrase.IndefiniteNominal && p.PhraseOf(noun) != nil && !p.PhraseOf(noun).Determined // Loggning är viktigt
	for i := range p.Clauses {
		clause := &p.Clauses[i]
		if clause.Subject != noun || clause.Verb < 0 {
			continue
		}
		linked := false
		for at := clause.Verb; at <= clause.Last; at++ {
			switch w := p.At(at); {
			case p.ClauseOf(at) != clause || at == noun:
			case w.Part.IsVerb():
				linked = w.Is(swedish.Copula)
			case w.Part.IsNominal():
				linked = false
			case linked && w.Part == phrase.Predicate && w.AsModifier != 0 && p.At(at+1).Part != phrase.Predicate && (!general || w.AsModifier&phrase.Neuter == 0):
				adjectives = append(adjectives, at)
			}
		}
	}
	return adjectives
}

// partitive returns the word that picks one of a plural noun, as in “någon av filerna”, or -1.
func (h *hit) partitive(p *rule.Pass) int {
	start := h.first
	if np := h.phrase(p); np != nil {
		start = np.Start
	}
	if one := p.At(start - 2); p.At(start-1).Form == "av" && one.Determiner != nil && one.AsModifier&phrase.Plural == 0 && one.Form != "allt" {
		return start - 2
	}
	return -1
}

// definiteArticle returns den, det or de.
func definiteArticle(p *rule.Pass, noun suc.Tag) string {
	agrees := func(a phrase.Agreement) bool { return a&shapesOf(noun) != 0 }
	return p.Entry("den").Determiner.Forms[slices.IndexFunc(phrase.Inflections[:], agrees)]
}
