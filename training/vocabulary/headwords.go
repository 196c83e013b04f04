package vocabulary

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/training/saldo"
)

// How much likelier a paradigm is for each of its forms that a dictionary
// gives, that is in use, or that nobody uses, and for not being that of the word's last part.
const (
	givenForm    = 400
	usedForm     = 20
	unusedForm   = 0.9
	notLastParts = 0.03
)

// The probabilities that a gender and a form need to be listed.
const (
	sureGender = 0.9
	sureForm   = 0.7
)

// addHeadwords adds the dictionaries' words that SALDO lacks.
func (v *vocabulary) addHeadwords() {
	// Verbs go first, so that their participles are not added as adjectives.
	for _, partOfSpeech := range []string{"vb", "nn", "av", "ab"} {
		for _, h := range v.headwords {
			if h.partOfSpeech != partOfSpeech || !isWord(h.lemma) || v.covers(h) || v.analogies.isSuffix(h.lemma) {
				continue
			}
			if entry := v.inflect(h); v.isBorneOut(&entry) && !v.hidesErrors(&entry) {
				v.add(entry)
			}
		}
	}
}

// isBorneOut reports whether something beside the dictionary speaks for the
// entry. The dictionaries have slips, plurals that are listed as words, and wrong genders.
func (v *vocabulary) isBorneOut(entry *saldo.Entry) bool {
	lemma := entry.Lemma
	const shortWord = 4 // letters; it is often slang, or a slip away from another word
	short := utf8.RuneCountInString(lemma) <= shortWord
	if entry.PartOfSpeech == "ab" { // it has no other forms to vouch for it: åtminstonde
		const commoner = 100 // times
		return v.text[lemma].lower > 0 && !short && !v.spellings.resemblesAnother(lemma, commoner*v.frequency(lemma))
	}
	contested := entry.PartOfSpeech == "nn" &&
		(v.can(lemma, suc.Noun) || v.lastParts(lemma, suc.Noun|suc.Plural) != nil && v.lastParts(lemma, lexicon.BaseForm) == nil)
	return slices.ContainsFunc(entry.Forms, func(form saldo.Form) bool {
		if contested {
			return form.MSD == "sg def nom" && v.telling(form.Written) && v.frequency(form.Written) > 0
		}
		if short || v.known(lemma) && entry.PartOfSpeech == "av" {
			return form.Written != lemma && v.telling(form.Written) && v.frequency(form.Written) >= leastUses
		}
		return standsAlone(entry.Tag(form)) && (v.frequency(form.Written) > 0 || v.isListedForm(form.Written))
	})
}

// dictionaryForms are the patterns of each class's lemma.
var dictionaryForms = map[string]suc.Tag{
	"nn": lexicon.BaseForm, "av": suc.Adjective | suc.Positive | suc.Common | suc.Singular, "vb": suc.Verb | suc.Infinitive | suc.Active,
}

// covers reports whether there already is a reading for the headword.
func (v *vocabulary) covers(h headword) bool {
	// Listed as an adjective or a noun, färdigblandade or nybyggande would lose its readings as a compound verb.
	participle := v.can(h.lemma, suc.Participle) || !v.known(h.lemma) && v.lastParts(h.lemma, suc.Participle) != nil
	switch h.partOfSpeech {
	case "nn":
		if h.inherent == "" {
			return v.can(h.lemma, suc.Noun) || participle && !v.known(h.lemma) && strings.HasSuffix(h.lemma, "nde")
		}
		return v.can(h.lemma, lexicon.BaseForm|map[string]suc.Tag{"u": suc.Common, "n": suc.Neuter}[h.inherent])
	case "av":
		return participle || v.can(h.lemma, suc.Adjective) || lexicon.Any(v.saldo.Readings(h.lemma), suc.Ordinal)
	case "vb":
		return v.can(h.lemma, suc.Verb)
	}
	return v.known(h.lemma) || v.lastParts(h.lemma, suc.Adjective|suc.Neuter) != nil
}

// inflect gives a headword the likeliest paradigm, less the forms that remain in doubt.
func (v *vocabulary) inflect(h headword) saldo.Entry {
	entry := saldo.Entry{Lemma: h.lemma, PartOfSpeech: h.partOfSpeech, Source: lexicon.WordList}
	if h.partOfSpeech == "ab" {
		entry.Forms = []saldo.Form{{Written: h.lemma, MSD: "invar"}}
		return entry
	}
	candidates := v.candidates(h)
	if len(candidates) == 0 {
		return entry
	}
	expected := slices.Clone(candidates)
	for i := range candidates {
		candidates[i].probability *= v.support(h.lemma, candidates[i].paradigm)
	}
	best := slices.MaxFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.probability, b.probability) })
	entry.Inherent = best.inherent
	if h.partOfSpeech == "nn" && h.inherent == "" {
		sameGender := func(c candidate) bool { return c.inherent == best.inherent }
		switch {
		case share(candidates, sameGender) < sureGender:
			if used, ok := v.coinNoun(h.lemma); ok {
				return used
			}
			entry.Inherent, entry.Source, entry.Forms = "v", lexicon.Analogy, nounForms(h.lemma, nil, nil)
			return entry
		case share(expected, sameGender) < sureGender:
			entry.Source = lexicon.Usage
		default:
			entry.Source = lexicon.Analogy
		}
	}
	doubtful := doubtfulCells(h.lemma, best, candidates)
	entry.Forms = slices.DeleteFunc(best.inflect(h.lemma), func(form saldo.Form) bool {
		const shortestFirstPart = 4 // bytes; shorter ones begin other words by chance
		if !standsAlone(entry.Tag(form)) {
			return len(form.Written) < shortestFirstPart
		}
		return doubtful[strings.Replace(form.MSD, "gen", "nom", 1)]
	})
	return entry
}

// candidates returns the paradigms that the headword's gender, suffix and last part speak for.
func (v *vocabulary) candidates(h headword) []candidate {
	var ofLastParts []*paradigm
	for _, part := range v.lastParts(h.lemma, dictionaryForms[h.partOfSpeech]) {
		ofLastParts = append(ofLastParts, v.analogies.byLemma[suffix{h.partOfSpeech, part}]...)
	}
	if slices.ContainsFunc(ofLastParts, (*paradigm).hasPlural) {
		ofLastParts = slices.DeleteFunc(ofLastParts, func(p *paradigm) bool { return !p.hasPlural() })
	}
	candidates := slices.DeleteFunc(v.analogies.candidates(h.lemma, h.partOfSpeech), func(c candidate) bool {
		return h.inherent != "" && c.inherent != h.inherent && (c.inherent != "v" || !slices.Contains(ofLastParts, c.paradigm))
	})
	for i, c := range candidates {
		if !slices.Contains(ofLastParts, c.paradigm) {
			candidates[i].probability *= notLastParts
		}
	}
	return candidates
}

// support weighs the evidence for the forms that the paradigm would give the lemma.
func (v *vocabulary) support(lemma string, p *paradigm) float64 {
	support, stem := 1.0, strings.TrimSuffix(lemma, p.ending)
	for i, cell := range p.forms {
		switch form := stem + cell.Written; {
		case form == lemma || slices.ContainsFunc(p.forms[:i], func(f saldo.Form) bool { return f.Written == cell.Written }):
		case v.inflections[inflection{lemma, form}]:
			support *= givenForm
		case v.telling(form):
			support *= usedForm
		default:
			support *= unusedForm
		}
	}
	return support
}

// doubtfulCells returns the cells of the best paradigm that its rivals too likely fill with another form.
func doubtfulCells(lemma string, best candidate, candidates []candidate) map[string]bool {
	doubtful := map[string]bool{}
	for _, cell := range best.forms {
		form := strings.TrimSuffix(lemma, best.ending) + cell.Written
		rivals := slices.DeleteFunc(slices.Clone(candidates), func(c candidate) bool {
			return !slices.ContainsFunc(c.forms, func(f saldo.Form) bool { return f.MSD == cell.MSD })
		})
		if form != lemma && share(rivals, func(c candidate) bool {
			stem := strings.TrimSuffix(lemma, c.ending)
			return slices.ContainsFunc(c.forms, func(f saldo.Form) bool { return f.MSD == cell.MSD && stem+f.Written == form })
		}) < sureForm {
			doubtful[cell.MSD] = true
		}
	}
	return doubtful
}

// share returns the probability of the candidates that pass the test.
func share(candidates []candidate, test func(candidate) bool) float64 {
	var passed, all float64
	for _, c := range candidates {
		if all += c.probability; test(c) {
			passed += c.probability
		}
	}
	return passed / all
}

// addNames adds the names that are no other word, and that the text seldom has in lower case.
func (v *vocabulary) addNames() {
	for _, name := range v.names {
		form := lexicon.Normalize(name)
		if c := v.text[form]; isWord(form) && form != name && v.cells[form] == nil && !v.english[form] && 10*c.lower <= c.all {
			entry := saldo.Entry{Lemma: name, PartOfSpeech: "pm", Source: lexicon.WordList, Forms: []saldo.Form{{Written: name, MSD: "nom"}}}
			if !v.known(lexicon.Genitive(form)) {
				entry.Forms = append(entry.Forms, saldo.Form{Written: lexicon.Genitive(name), MSD: "gen"})
			}
			v.add(entry)
		}
	}
}
