package planting

import (
	"svlint/checker/swedish"
	"svlint/models/detector"
	"svlint/models/lexicon"
	"svlint/models/suc"
)

func (d *draft) conjugate(at int, tag suc.Tag, kind detector.Kind) bool {
	w := d.at(at)
	return d.replace(at, d.inflect(w, w.Tag, tag), tag, kind)
}

func (d *draft) verbForm(at int) bool {
	w := d.at(at)
	in := func(forms ...suc.Tag) suc.Tag { return w.Tag&^suc.VerbForm | pick(d.random, forms...) }
	switch {
	case w.Tag.Is(suc.Infinitive):
		governor := d.lastBefore(at, func(w *Word) bool { return w.Tag.Is(suc.InfinitiveMarker) || w.isFinite() })
		tag := in(suc.Present, suc.Present, suc.Present, suc.Present, suc.Present, suc.Imperative, suc.Past, suc.Supine)
		// Ha can be left out after these: borde gått.
		if governor < 0 || tag.Is(suc.Supine) && d.at(governor).is("skulle", "borde", "kunde", "måste", "torde", "lär", "bör") {
			return false
		}
		return d.chance(0.8) && d.conjugate(at, tag, detector.Infinitive)
	case w.Tag.Is(suc.Supine):
		if d.lastBefore(at, func(w *Word) bool { return w.is("har", "hade", "ha") }) < 0 {
			return false
		}
		if w.Tag.Is(suc.Active) && d.chance(0.25) { // har [skriven], har [skrivet]
			tag := suc.Participle | suc.Perfect | inflectionTags[pick(d.random, common, neuter)] | suc.Indefinite | suc.Nominative
			return d.conjugate(at, tag, detector.Supine)
		}
		return d.conjugate(at, in(suc.Infinitive, suc.Infinitive, suc.Infinitive, suc.Present, suc.Present, suc.Past), detector.Supine)
	case w.Tag.Is(suc.Imperative):
		// A list item or a heading may well begin with an infinitive.
		if at == 0 {
			return d.at(len(d.Sentence)-1).is(".", ":", "!") && d.conjugate(at, in(suc.Infinitive), detector.Finite)
		}
		return d.conjugate(at, in(suc.Infinitive, suc.Infinitive, suc.Present), detector.Finite)
	case at == 0 && w.Tag.Is(suc.Active), d.chance(0.55), swedish.Lookup(w.form).Lists&(swedish.Modal|swedish.Copula|swedish.Have) != 0 && d.chance(0.7):
		return false
	case w.Tag.Is(suc.Past) && d.chance(0.5):
		return false
	}
	tag := in(suc.Infinitive, suc.Infinitive, suc.Infinitive, suc.Infinitive, suc.Infinitive, suc.Infinitive, suc.Supine, suc.Imperative)
	if tag.Is(suc.Supine) && d.lastBefore(at, (*Word).opensClause) >= 0 { // när hon ätit
		return false
	}
	// The new form may have a tense after all: kom, sprang.
	return !lexicon.Any(d.readings(d.inflect(w, w.Tag, tag)), suc.Verb|suc.Past) && d.conjugate(at, tag, detector.Finite)
}

// voice loses the s of a passive, or seldom adds one: det kan [finna] skäl.
func (d *draft) voice(at int) bool {
	tag := d.at(at).Tag
	return tag&suc.Voice != 0 && (tag.Is(suc.Passive) || d.chance(0.12)) && d.conjugate(at, tag^suc.Voice, detector.WrongWord)
}

// swap lets a word change places with the next, and marks the one that comes first.
func (d *draft) swap(at int, kind detector.Kind) bool {
	s := d.Sentence
	if s[at].Error != detector.None {
		return false
	}
	s[at], s[at+1] = s[at+1], s[at]
	s[at].Error = kind
	return true
}

func (w *Word) isSubjectPronoun() bool {
	return w.Tag.Is(suc.Pronoun) && w.is("jag", "du", "han", "hon", "hen", "vi", "ni", "de", "man")
}

func (d *draft) verbSecond(at int) bool {
	before, after := d.at(at-1), d.at(at+1)
	if at == 0 || !d.at(at).isFinite() || d.at(at).Tag.Is(suc.Imperative) || d.at(len(d.Sentence)-1).is("?") {
		return false
	}
	if before.isSubjectPronoun() && d.at(at-2).Tag.IsAny(suc.Subjunction, suc.WhAdverb) && !d.at(at-2).is("att", "så") { // var [bor] han
		return d.chance(0.15) && d.swap(at-1, detector.VerbSecond)
	}
	opener := d.at(0)
	fronted := opener.Tag.IsAny(suc.Adverb, suc.Preposition) && d.lastBefore(at, (*Word).isFinite) < 0 || opener.opensClause() && before.is(",")
	switch {
	case before.is("kanske") || before.Tag.Is(suc.Conjunction) || before.isMark() && !fronted || before.Tag.Is(suc.Pronoun) && !fronted:
		return false
	case after.isSubjectPronoun(), fronted && (after.is("det") && after.Tag.Is(suc.Pronoun) || after.Tag.Is(suc.Noun|suc.Definite|suc.Nominative)):
		return d.swap(at, detector.VerbSecond)
	}
	return false
}

func (w *Word) isSentenceAdverb() bool {
	return w.Tag.Is(suc.Adverb) && w.is("inte", "aldrig", "alltid", "också", "ofta", "redan", "fortfarande", "även", "ändå", "sällan", "gärna", "faktiskt")
}

func (d *draft) adverbPlace(at int) bool {
	if !d.at(at).isFinite() {
		return false
	}
	if at == 1 && d.at(0).Tag.IsAny(suc.Pronoun, suc.Noun) && d.at(2).isSentenceAdverb() { // jag [inte] kan
		return d.chance(0.25) && d.swap(at, detector.AdverbPlace)
	}
	// After these, the order of a main clause is accepted.
	opener := d.at(d.lastBefore(at, func(w *Word) bool { return w.opensClause() || w.isFinite() }))
	return d.at(at-1).isSentenceAdverb() && opener.opensClause() && !opener.is("att", "eftersom", "för", "så", "ty") && d.swap(at-1, detector.AdverbPlace)
}
