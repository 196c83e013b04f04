package planting

import (
	"slices"
	"strings"

	"svlint/models/detector"
	"svlint/models/suc"
)

// confusions maps a word to those that get written in its place, by ear or by habit.
var confusions = func() map[string][]string {
	table := map[string][]string{}
	for line := range strings.SplitSeq("att och|och att|var vart|vart var|än en|en än|det de|de det|sett sätt|mer med|men med|med men mer|"+
		"vid vi|till tills|tills till|ut ur|ur ut|in inte|inte in|igenom igen|ingen igen|jämnt jämt|jämt jämnt|allt att|är här ar|"+
		"därför därav|mellan emellan|före innan|utan utom|utom utan|väl val|ska skal|här har|har här|sig sin|dig din|mig min|"+
		"som om|om som|så då|när är|för får|får för|dem den|vad var|hur hus|bara vara|ett att|av att|eller ellet|alltså allts", "|") {
		words := strings.Fields(line)
		table[words[0]] = words[1:]
	}
	return table
}()

var prepositions = []string{"i", "på", "av", "för", "till", "med", "om"}

func (d *draft) confuse(at int) bool {
	w := d.at(at)
	choices := confusions[w.form]
	switch {
	case w.Tag.Is(suc.Preposition) && w.is(prepositions...) && (choices == nil || d.chance(0.5)):
		choices = prepositions
		if d.chance(0.75) { // many of these changes leave a right sentence
			return false
		}
	case w.Tag.Is(suc.Pronoun) && w.is("det", "den") && d.chance(0.3):
		choices = []string{"det", "den"}
	case w.Tag.Is(suc.Determiner) && w.is("den") && d.at(d.head(at)).Tag.Is(suc.Definite) && d.chance(0.3):
		choices = []string{"en"}
	case choices == nil, w.Tag.Is(suc.Determiner) && w.is("de", "det"), w.is("och", "att", "som", "är", "har", "en", "ett", "av", "inte") && !w.Tag.Is(suc.InfinitiveMarker) && d.chance(0.85):
		return false
	}
	form := pick(d.random, choices...)
	return slices.ContainsFunc(d.lexicon.Readings(form), standsAlone) && d.replace(at, form, w.Tag, detector.WrongWord)
}

func (d *draft) insert(at int, w Word, kind detector.Kind) bool {
	if d.at(at-1).is(w.form) || d.at(at).is(w.form) {
		kind = detector.Doubled
		if d.at(at).is(w.form) {
			at++
		}
	}
	w.Error = kind
	d.splice(at, at, w)
	return true
}

func (d *draft) double(at int) bool {
	return d.insert(at+1, newWord(d.at(at).form, d.at(at).Tag), detector.Doubled)
}

var strays = []Word{
	newWord("en", suc.Determiner|suc.Common|suc.Singular|suc.Indefinite), newWord("ett", suc.Determiner|suc.Neuter|suc.Singular|suc.Indefinite),
	newWord("är", suc.Verb|suc.Present|suc.Active), newWord("har", suc.Verb|suc.Present|suc.Active), newWord("kan", suc.Verb|suc.Present|suc.Active),
	newWord("att", suc.InfinitiveMarker), newWord("som", suc.WhPronoun), newWord("och", suc.Conjunction),
	newWord("det", suc.Pronoun|suc.Neuter|suc.Singular|suc.Definite|personalCases), newWord("man", suc.Pronoun|suc.Common|suc.Singular|suc.Indefinite|suc.Subject),
	newWord("i", suc.Preposition), newWord("av", suc.Preposition), newWord("för", suc.Preposition), newWord("med", suc.Preposition),
	newWord("på", suc.Preposition), newWord("om", suc.Preposition), newWord("till", suc.Preposition),
}

// addWord leaves a word behind, as rewriting does: a small one, or one that also stands nearby.
func (d *draft) addWord(at int) bool {
	stray := pick(d.random, strays...)
	if d.chance(0.45) {
		near := d.at(at + pick(d.random, -4, -3, -2, -2, 1, 1, 2))
		if !near.Tag.IsAny(suc.Verb, suc.Pronoun, suc.Preposition, suc.Adverb, suc.Subjunction, suc.InfinitiveMarker, suc.Determiner) {
			return false
		}
		stray = newWord(near.form, near.Tag)
	}
	// An article or a preposition before a bare noun often leaves a right sentence.
	if first, determined := d.start(at); d.at(at).Tag.IsAny(suc.Noun, suc.Adjective) && first == at && !determined &&
		stray.Tag.IsAny(suc.Determiner, suc.Preposition) && !d.at(at-1).Tag.Is(suc.Preposition) {
		return false
	}
	return at > 0 && d.insert(at, stray, detector.ExtraWord)
}

// addAtt is vill [att] lära.
func (d *draft) addAtt(at int) bool {
	governor := d.at(d.lastBefore(at, func(w *Word) bool { return !w.Tag.IsAny(suc.Adverb, suc.Pronoun) }))
	return d.at(at).Tag.Is(suc.Infinitive) &&
		governor.is("kan", "kunde", "kunna", "ska", "skulle", "måste", "vill", "ville", "vilja", "bör", "borde", "får", "behöver", "brukar") &&
		d.insert(at, newWord("att", suc.InfinitiveMarker), detector.ExtraWord)
}

func (d *draft) drop(at int, kind detector.Kind) bool {
	if at+1 == len(d.Sentence) {
		return false
	}
	d.splice(at, at+1)
	d.Sentence[at].Error = kind
	return true
}

func (d *draft) dropAtt(at int) bool {
	governor := d.at(d.lastBefore(at, func(w *Word) bool { return !w.Tag.IsAny(suc.Adverb, suc.Pronoun) }))
	// After many verbs att is optional (kommer gå, försöker gå), and so it is in a second infinitive.
	if governor.isVerb() && !governor.is("går", "gick", "gå", "är", "var", "gäller", "väljer", "valde", "välja", "valt") || governor.Tag.Is(suc.Conjunction) ||
		d.lastBefore(at, func(w *Word) bool { return w.is("kommer") }) >= max(at-4, 0) || at == 0 {
		return false
	}
	return d.drop(at, detector.MissingAtt)
}

// dropWord leaves out a word that the sentence cannot do without.
func (d *draft) dropWord(at int) bool {
	w, before, after := d.at(at), d.at(at-1), d.at(at+1)
	var share float64
	switch {
	case w.Tag.Is(suc.Subjunction) && w.is("att"):
		return before.Tag.Is(suc.Preposition) && d.drop(at, detector.MissingAtt)
	case w.Tag.Is(suc.WhPronoun) && w.is("som") && (after.isFinite() || after.Tag.Is(suc.Adverb)), w.is("sig"):
		share = 1
	case at == 0: // headings and commit messages leave these out
	case w.Tag.Is(suc.Determiner) && w.is("en", "ett"), w.Tag.Is(suc.Determiner) && w.is("den", "det", "de") && after.isAdjective():
		share = 0.8
	case w.isSubjectPronoun() || w.Tag.Is(suc.Pronoun) && w.is("det"):
		if !before.Tag.Is(suc.Conjunction) {
			share = 0.35
		}
	case w.is("är", "var", "vara", "blir", "kan", "ska", "måste", "finns"), w.is("har") && d.lastBefore(at, (*Word).opensClause) < 0:
		share = 0.5
	case w.Tag.Is(suc.Preposition) && w.is(prepositions...) && after.Tag.IsAny(suc.Determiner, suc.Possessive, suc.Pronoun, suc.InfinitiveMarker):
		share = 0.9 // no compound or apposition can explain the gap
	case w.Tag.Is(suc.Preposition) && w.is(prepositions...):
		share = 0.3
	case w.is("och", "om", "än"), w.Tag.Is(suc.Particle):
		share = 0.12
	}
	return d.chance(share) && d.drop(at, detector.MissingWord)
}
