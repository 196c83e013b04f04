package terms

import (
	"slices"

	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/models/tagger"
)

// readings returns the tags that the head may have here, the likeliest first. It is nil if the context shows another word.
func (h *hit) readings(p *rule.Pass) (tags []suc.Tag, ambiguous bool) {
	w, part := &p.Words[h.head], h.part(p)
	begins := h.end < len(formOf(w))
	for _, c := range h.cells {
		if c.form == part && c.tag.Is(suc.Compounding) == begins {
			tags = append(tags, c.tag)
		}
	}
	if begins && len(h.cells) > 0 {
		return []suc.Tag{h.cells[0].tag.Class() | suc.Compounding}, false
	}
	if len(tags) == 0 || tags[0].Is(suc.Name) {
		return tags, false
	}
	p.Parse()
	if h.rest > h.head+1 && !w.Tag.Finite() {
		return nil, false
	}
	if tags[0] == uninflected {
		if len(h.forms) == 1 && h.instead != nil && isOtherWord(p, h.head, h.instead) {
			return nil, false
		}
		return tags, false
	}
	if w.Origin == tagger.Listed && (!h.guessed || part != h.forms[h.wording.head]) {
		ambiguous = hasOtherClass(w, tags)
		if tags = inTaggedClass(w, tags); tags == nil {
			return nil, false
		}
	}
	own, others := h.lemmas(p, tags[0].Class())
	sameNumber := slices.ContainsFunc(tags, func(tag suc.Tag) bool { return tag&w.Tag&suc.Number != 0 || tag&suc.Number == 0 })
	if others && (!own || !sameNumber) { // dator is no plural of data
		return nil, false
	}
	ambiguous = ambiguous || others
	return h.likeliest(p, tags), ambiguous
}

// hasOtherClass reports whether a word is also in use in a word class that none of the tags has.
func hasOtherClass(w *phrase.Word, tags []suc.Tag) bool {
	var classes uint32
	for _, reading := range w.Readings {
		if !reading.Tag().Is(suc.Compounding) {
			classes |= w.Classes & (1 << reading.Tag().Class())
		}
	}
	for _, tag := range tags {
		classes &^= 1 << tag.Class()
	}
	return classes != 0
}

// inTaggedClass keeps the tags of the class that the tagger has chosen, or all if the lexicon rules that class out.
func inTaggedClass(w *phrase.Word, tags []suc.Tag) []suc.Tag {
	isOfClass := func(tag suc.Tag) bool {
		return tag.Class() == w.Tag.Class() || tag.IsAny(suc.Adjective, suc.Participle) && w.Tag.IsAny(suc.Adjective, suc.Participle, suc.Adverb)
	}
	switch {
	case slices.ContainsFunc(tags, isOfClass):
		return slices.DeleteFunc(tags, func(tag suc.Tag) bool { return !isOfClass(tag) })
	case w.Can(w.Tag.Class()):
		return nil
	}
	return tags
}

// isOtherWord reports whether a word that does not inflect is tagged as what its replacement cannot be: ett skall.
func isOtherWord(p *rule.Pass, at int, instead *wording) bool {
	w, other := p.At(at), p.Entry(instead.forms[0])
	isNoun := w.Tag.Is(suc.Noun) || w.Can(suc.Noun|suc.Nominative) && p.At(at-1).Is(swedish.Article)
	return isNoun && w.Origin == tagger.Listed && other.Origin == tagger.Listed && !other.MayBe(suc.Noun)
}

// lemmas tells whether the lexicon has the head as a form of the wording, and as one of another word of its class.
func (h *hit) lemmas(p *rule.Pass, class suc.Tag) (own, others bool) {
	w := p.Entry(h.part(p))
	for _, reading := range w.Readings {
		if tag := reading.Tag(); w.Origin == tagger.Listed && tag.Class() == class && !tag.Is(suc.Compounding) {
			isOwn := p.Lexicon().Lemma(w.Form, reading) == h.forms[h.wording.head]
			own, others = own || isOwn, others || !isOwn && !reading.Is(lexicon.Rare)
		}
	}
	return own, others
}

// likeliest orders the tags, and drops those that the words around rule out.
func (h *hit) likeliest(p *rule.Pass, tags []suc.Tag) []suc.Tag {
	w, allowed := &p.Words[h.head], phrase.Any
	if w.Tag.Is(suc.Verb) { // the tagger is to be trusted here: spara is an infinitive or a command
		differs := func(tag suc.Tag) bool { return !tag.Is(suc.Verb) || tag&suc.VerbForm != w.Tag&suc.VerbForm }
		if same := slices.DeleteFunc(slices.Clone(tags), differs); len(same) > 0 {
			return same
		}
	}
	for _, at := range h.modifiers(p) {
		allowed &= p.At(at).AsModifier.InBothDeclensions()
	}
	np := h.phrase(p)
	if np != nil && p.Numeral(np) >= 0 {
		allowed &= phrase.Plural
	}
	ownsNext := p.At(h.last+1).Tag.IsAny(suc.Noun, suc.Adjective, suc.Participle)
	isBare := np == nil || np.Start == np.Head
	// Each test counts for more than all those above it.
	score := func(tag suc.Tag) (points int) {
		for weight, holds := range [...]bool{
			tag&suc.Number == w.Tag&suc.Number,
			h.instead != nil && slices.ContainsFunc(h.instead.cells, func(c cell) bool { return c.tag == tag }),
			tag.Is(suc.Definite) == (w.Tag.Is(suc.Definite) || isBare && tag.Is(suc.Singular)),
			tag.Class() == w.Tag.Class(),
			!tag.Is(suc.Genitive) || ownsNext && (w.Tag.Is(suc.Genitive) || w.Origin < tagger.Listed),
			!tag.Is(suc.Noun) || shapesOf(tag)&allowed != 0,
		} {
			if holds {
				points += 1 << weight
			}
		}
		return points
	}
	slices.SortStableFunc(tags, func(a, b suc.Tag) int { return score(b) - score(a) })
	// The first two points only order the readings. So does the third where nothing shows definiteness: Vi läser ansökan.
	weak := 0b11
	if isBare {
		weak = 0b111
	}
	best := score(tags[0])
	return slices.DeleteFunc(tags, func(tag suc.Tag) bool { return score(tag)|weak < best|weak })
}
