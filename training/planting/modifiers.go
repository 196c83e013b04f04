package planting

import (
	"slices"
	"strings"

	"svlint/checker/swedish"
	"svlint/models/detector"
	"svlint/models/lexicon"
	"svlint/models/suc"
)

func (d *draft) determiner(at int) bool {
	determiner, head := d.at(at).determiner(), d.head(at)
	if determiner == nil {
		return false
	}
	from := inflection(slices.Index(determiner.Forms[:], d.at(at).form))
	if determiner.Kind == swedish.IndefiniteArticle && head == at+1 && d.at(head).Tag.Is(suc.Nominative) && d.chance(0.35) { // the commonest, and the easiest to learn
		return false
	}
	to := d.other(from)
	if determiner.Forms[to] == "" {
		to = neuter - from
	}
	// With no noun, only an adjective can show the error: en [nytt] och ett gammalt.
	if head < 0 && d.at(at+1).Tag.Is(suc.Adjective|suc.Indefinite|suc.Positive) && !d.at(at+1).Tag.Is(suc.Definite) || head >= 0 && d.breaks(at, head, to) {
		return d.inflectDeterminer(at, to)
	}
	return false
}

func (d *draft) inflectDeterminer(at int, to inflection) bool {
	w, kind := d.at(at), detector.Determiner
	if w.determiner().Kind == swedish.IndefiniteArticle {
		kind = detector.Article
	}
	return d.replace(at, w.determiner().Forms[to], to.of(w.Tag), kind)
}

// partitive is [en] av de rikaste länderna.
func (d *draft) partitive(at int) bool {
	w, noun := d.at(at), d.head(at+1)
	if noun < 0 {
		noun = d.head(at + 2)
	}
	if !w.is("en", "ett") || !d.at(at+1).is("av") || !d.at(noun).Tag.Is(suc.Noun|suc.Plural) {
		return false
	}
	return d.inflectDeterminer(at, neuter-inflectionOf(w.Tag))
}

// wholeGender is the error of a writer who has the noun's gender wrong: [en] [stor] hus.
func (d *draft) wholeGender(at int) bool {
	w, head := d.at(at), d.head(at)
	if w.determiner() == nil || w.Tag&suc.Number != suc.Singular || head < at+2 {
		return false
	}
	to := neuter - inflectionOf(w.Tag)
	noun := d.at(head)
	if !noun.Tag.Is(suc.Noun|suc.Singular) || lexicon.Any(d.readings(noun.form), suc.Noun|inflectionTags[to]) || !d.inflectDeterminer(at, to) {
		return false
	}
	for at++; at < head; at++ {
		if w := d.at(at); w.isAdjective() && w.Tag&suc.Definiteness == suc.Indefinite {
			d.inflectAdjective(at, to, detector.Attribute)
		}
	}
	return true
}

// wholeDefiniteness has both the adjective and the noun wrong: den [stor] [bil], en [stora] [bilen].
func (d *draft) wholeDefiniteness(at int) bool {
	head := d.head(at)
	noun, adjective := d.at(head), d.at(head-1)
	if head < at+2 || !noun.Tag.Is(suc.Noun|suc.Singular) || !adjective.isAdjective() || d.at(at).is("denna", "detta") ||
		d.at(head+1).opensClause() {
		return false
	}
	to, kind := plural, detector.SurplusDefinite
	if adjective.Tag.Is(suc.Definite) {
		to = inflectionOf(noun.Tag)
	}
	if noun.Tag.Is(suc.Definite) {
		kind = detector.MissingDefinite
	}
	if !d.inflectAdjective(head-1, to, detector.Attribute) {
		return false
	}
	d.inflectNoun(head, suc.Definiteness, kind)
	return true
}

// The lexicon has these as pronouns, but they inflect as adjectives do.
var pronominal = [][3]string{{"annan", "annat", "andra"}, {"sådan", "sådant", "sådana"}, {"sån", "sånt", "såna"}, {"själv", "självt", "själva"}}

// inflectAdjective takes plural to mean the form in -a, which is also the definite one.
func (d *draft) inflectAdjective(at int, to inflection, kind detector.Kind) bool {
	w := d.at(at)
	tag := to.of(w.Tag)&^suc.Definiteness | suc.Indefinite
	if to == plural {
		tag |= suc.Definite
	}
	for _, forms := range pronominal {
		if w.is(forms[:]...) {
			return d.replace(at, forms[to], tag, kind)
		}
	}
	pattern := inflectionTags[to] | suc.Indefinite | suc.Nominative
	var form string
	switch {
	case w.Tag.IsAny(suc.Comparative, suc.Present, suc.Genitive):
	case w.Tag.Is(suc.Superlative | suc.Definite):
		form = d.inflect(w, suc.Superlative, suc.Superlative|suc.Indefinite|suc.Nominative)
		tag = w.Tag&^suc.Definite | suc.Indefinite
	default:
		if form = d.inflect(w, suc.Adjective|suc.Positive, pattern|suc.Positive); form == "" {
			form = d.inflect(w, suc.Participle|suc.Perfect, pattern|suc.Perfect)
		}
	}
	return d.replace(at, form, tag, kind)
}

// masculine writes the ending -e in a plural: [sociale] medier.
func (d *draft) masculine(at int, kind detector.Kind) bool {
	w := d.at(at)
	stem, found := strings.CutSuffix(w.form, "a")
	return found && w.Tag&suc.Number == suc.Plural && w.Tag.Is(suc.Adjective|suc.Positive) && lexicon.Any(d.readings(stem+"e"), suc.Masculine) &&
		d.replace(at, stem+"e", suc.Adjective|suc.Positive|suc.Masculine|suc.Singular|suc.Definite|suc.Nominative, kind)
}

func (d *draft) attribute(at int) bool {
	w, head := d.at(at), d.head(at)
	_, determined := d.start(at)
	if head < 0 && !determined {
		return false
	}
	if d.chance(0.08) {
		return d.masculine(at, detector.Attribute)
	}
	from := inflectionOf(w.Tag)
	to := d.other(from)
	if w.Tag&suc.Number == suc.Singular && w.Tag.Is(suc.Definite) {
		// The strong form for the weak one mostly has the noun's gender: den [stor] bilen.
		if to = inflectionOf(d.at(head).Tag); to == plural || d.chance(0.2) {
			to = pick(d.random, common, neuter)
		}
		return !w.is("egna") && d.inflectAdjective(at, to, detector.Attribute)
	}
	if to == neuter && d.at(at+1).isAdjective() && d.chance(0.7) { // it would read as an adverb
		return false
	}
	return (determined || d.breaks(at, head, to)) && d.inflectAdjective(at, to, detector.Attribute)
}

func (d *draft) predicative(at int) bool {
	w := d.at(at)
	verb := d.lastBefore(at, (*Word).isVerb)
	if _, determined := d.start(at); determined || verb < 0 || d.head(at) >= 0 || !w.Tag.Is(suc.Indefinite) {
		return false
	}
	to := d.other(inflectionOf(w.Tag))
	// After other verbs the neuter form is an adverb, and often right.
	if swedish.Lookup(d.at(verb).form).Lists&swedish.Copula == 0 && d.chance(0.4) || to == neuter && d.at(at+1).isAdjective() {
		return false
	}
	if d.chance(0.04) {
		return d.masculine(at, detector.Predicative)
	}
	return d.inflectAdjective(at, to, detector.Predicative)
}

func (d *draft) adverbEnding(at int) bool {
	w, to := d.at(at), pick(d.random, common, common, plural)
	if !strings.HasSuffix(w.form, "t") || !w.Tag.Is(suc.Positive) || w.is("mycket") {
		return false
	}
	tag := suc.Adjective | suc.Positive | inflectionTags[to] | suc.Indefinite | suc.Nominative
	form := d.inflect(w, suc.Adjective|suc.Positive|suc.Neuter, tag)
	if to == plural {
		tag |= suc.Definite
	}
	return d.replace(at, form, tag, detector.AdverbEnding)
}
