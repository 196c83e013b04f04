package vocabulary

import (
	"maps"
	"slices"
	"strings"

	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/training/saldo"
)

// A word that no dictionary has is taken in when it is used in several forms of one regular paradigm.
const (
	leastUses       = 3 // of all its forms together
	leastForms      = 3
	shortestCoinage = 4 // bytes
)

// addCoinages adds the nouns, verbs and adjectives that only the text and the frequency list have.
func (v *vocabulary) addCoinages() {
	used := slices.Concat(slices.Collect(maps.Keys(v.text)), slices.Collect(maps.Keys(v.frequencies)))
	slices.Sort(used)
	used = slices.DeleteFunc(slices.Compact(used), func(word string) bool {
		return !isWord(word) || len(word) < shortestCoinage || strings.Contains(word, "-")
	})
	for _, coin := range []func(string) (saldo.Entry, bool){v.coinNoun, v.coinAdjective, v.coinVerb} {
		for _, lemma := range used {
			if v.cells[lemma] != nil || v.analogies.isSuffix(lemma) {
				continue
			}
			entry, coined := coin(lemma)
			if coined && !v.isCompound(&entry) && v.isCurrent(&entry) && !v.hidesErrors(&entry) && !v.isMisspelt(&entry) {
				v.add(entry)
			}
		}
	}
}

// isCompound reports whether the lexicon can read the word as it is.
func (v *vocabulary) isCompound(entry *saldo.Entry) bool {
	return v.lastParts(entry.Lemma, dictionaryForms[entry.PartOfSpeech]) != nil
}

// isMisspelt reports whether each form of the word is all but the same as a commoner one: orginal, orginalet.
func (v *vocabulary) isMisspelt(entry *saldo.Entry) bool {
	const commoner = 3 // times
	return !slices.ContainsFunc(entry.Forms, func(form saldo.Form) bool {
		frequency := v.frequency(form.Written)
		return !entry.Tag(form).Is(suc.Genitive) && v.telling(form.Written) && frequency >= 1 && !v.spellings.resemblesAnother(form.Written, commoner*frequency)
	})
}

// isCurrent tells a word from a name, and from one that only old texts have.
func (v *vocabulary) isCurrent(entry *saldo.Entry) bool {
	var text count
	var today float64
	seen := map[string]bool{}
	for _, form := range entry.Forms {
		if f := form.Written; !seen[f] && !v.known(f) {
			seen[f], text.all, text.lower = true, text.all+v.text[f].all, text.lower+v.text[f].lower
			if !v.english[f] {
				today += v.frequencies[f]
			}
		}
	}
	return today >= leastUses && (2*text.lower > text.all || text.all == 0 || v.english[entry.Lemma])
}

func (v *vocabulary) countTelling(forms ...string) (count int) {
	for _, form := range forms {
		if v.telling(form) {
			count++
		}
	}
	return count
}

func (v *vocabulary) coinVerb(lemma string) (saldo.Entry, bool) {
	if !strings.HasSuffix(lemma, "a") || !v.telling(lemma+"de") || v.english[lemma] || v.countTelling(lemma+"r", lemma+"t", lemma+"s", lemma+"d") < leastForms-1 ||
		v.frequency(lemma+"r")+v.frequency(lemma+"s") == 0 {
		return saldo.Entry{}, false
	}
	return saldo.Entry{Lemma: lemma, PartOfSpeech: "vb", Source: lexicon.Usage, Forms: verbForms(lemma)}, true
}

// The suffixes that new adjectives are made with.
var adjectiveSuffixes = []string{"ig", "isk", "bar", "ell", "iv", "är", "ös", "al", "sam", "ant", "ent"}

func (v *vocabulary) coinAdjective(lemma string) (saldo.Entry, bool) {
	neuter := strings.TrimSuffix(lemma, "t") + "t"
	plural := lemma + "a"
	if strings.HasSuffix(lemma, "sam") {
		plural = lemma + "ma"
	}
	if !slices.ContainsFunc(adjectiveSuffixes, func(s string) bool { return strings.HasSuffix(lemma, s) }) ||
		v.countTelling(lemma, neuter, plural) < leastForms || v.telling(lemma+"en") {
		return saldo.Entry{}, false
	}
	return saldo.Entry{Lemma: lemma, PartOfSpeech: "av", Source: lexicon.Usage, Forms: agreeingForms("pos", lemma, neuter, plural)}, true
}

// coinNoun gives a noun every declension that is in use, and so both genders if writers differ.
func (v *vocabulary) coinNoun(lemma string) (saldo.Entry, bool) {
	var gender lexicon.Gender
	var definites []string
	var plurals []saldo.Form
	for d := range lexicon.Declensions(lemma, lexicon.Either) {
		if stem := strings.TrimSuffix(lemma, d.Lemma); v.telling(stem+d.Definite) && v.frequencies[stem+d.Definite] > 0 && v.showsPlural(lemma, d) {
			gender, definites, plurals = gender|d.Gender, append(definites, stem+d.Definite), append(plurals, pluralForms(lemma, d)...)
		}
	}
	forms := nounForms(lemma, definites, plurals)
	if !strings.HasSuffix(lemma, "a") && len(lemma) > 3 {
		forms = append(forms, firstPart(lemma))
	}
	return saldo.Entry{Lemma: lemma, PartOfSpeech: "nn", Source: lexicon.Usage, Inherent: inherents[gender], Forms: forms}, gender != 0
}

// showsPlural reports whether the noun is used in the declension's plural. Endings
// that Danish, English or German has too need more behind them than the frequency list.
func (v *vocabulary) showsPlural(lemma string, d lexicon.Declension) bool {
	stem := strings.TrimSuffix(lemma, d.Lemma)
	plural, definite := stem+d.Plural, stem+d.DefinitePlural
	if d.Gender == lexicon.Neuter && (v.text[stem+d.Definite].lower == 0 || v.text[definite].lower == 0) {
		return false
	}
	loanVerb := v.english[lemma] && v.can(plural, suc.Verb) // patchar is both
	return v.telling(definite) && (plural == lemma || v.telling(plural)) ||
		(v.telling(plural) || loanVerb) && strings.HasSuffix(plural, "ar") && v.frequencies[plural] >= 1
}

// complete adds the plurals and perfect participles that an entry lacks and writers use.
func (v *vocabulary) complete() {
	for i := range v.entries {
		switch e := &v.entries[i]; {
		case !isWord(e.Lemma):
		case e.PartOfSpeech == "vb" && v.can(e.Lemma+"de", suc.Verb|suc.Past) && v.cells[e.Lemma+"d"] == nil && v.frequency(e.Lemma+"d") >= 2:
			v.addForms(i, agreeingForms("pret_part", e.Lemma+"d", e.Lemma+"t", e.Lemma+"de"))
		case e.PartOfSpeech == "nn" && e.Inherent == "u" && !v.hasPlural(e.Lemma):
			v.addForms(i, v.usedPlural(e.Lemma))
		}
	}
}

func (v *vocabulary) hasPlural(lemma string) bool {
	return slices.ContainsFunc(v.cells[lemma], func(c cell) bool {
		return c.tag.Is(suc.Noun) && slices.ContainsFunc(v.entries[c.entry].Forms, func(f saldo.Form) bool { return strings.HasPrefix(f.MSD, "pl") })
	})
}

// usedPlural returns the plural of the first declension that has both its forms in use, or one in common use.
func (v *vocabulary) usedPlural(lemma string) []saldo.Form {
	for d := range lexicon.Declensions(lemma, lexicon.Common) {
		stem := strings.TrimSuffix(lemma, d.Lemma)
		plural, definite := stem+d.Plural, stem+d.DefinitePlural
		person := strings.HasSuffix(plural, "iker") // en logistiker
		if v.can(stem+d.Definite, suc.Noun|suc.Definite) && !person && v.telling(plural) && v.frequency(plural) > 0 && !v.known(definite) &&
			(v.telling(definite) || v.text[plural].lower >= leastUses && v.frequencies[plural] > 0) {
			return pluralForms(lemma, d)
		}
	}
	return nil
}

// markUnsettled marks the nouns that are spelt as in English and seldom have a Swedish ending.
func (v *vocabulary) markUnsettled() {
	const settled = 100 // uses of the definite singular
	for i := range v.entries {
		if e := &v.entries[i]; e.PartOfSpeech == "nn" && v.english[e.Lemma] && !slices.ContainsFunc(e.Forms, func(f saldo.Form) bool {
			return f.MSD == "sg def nom" && v.frequency(f.Written) >= settled
		}) {
			e.Marks |= lexicon.Unsettled
		}
	}
}
