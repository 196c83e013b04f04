package rules

import (
	"slices"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/models/gender"
	"svlint/models/sparse"
	"svlint/models/suc"
	"svlint/models/tagger"
)

// What en-ett and agreement share: the search for the smallest change that makes a noun phrase agree.

var (
	commonNoun  = finding.Text{English: "“%s” is an en-word", Swedish: "”%s” är ett en-ord"}
	neuterNoun  = finding.Text{English: "“%s” is an ett-word", Swedish: "”%s” är ett ett-ord"}
	commonGuess = finding.Text{English: "“%s” looks like an en-word", Swedish: "”%s” ser ut att vara ett en-ord"}
	neuterGuess = finding.Text{English: "“%s” looks like an ett-word", Swedish: "”%s” ser ut att vara ett ett-ord"}
	pluralNoun  = finding.Text{English: "“%s” is plural", Swedish: "”%s” står i plural"}
	oneThing    = finding.Text{English: "“%s” needs a singular noun", Swedish: "”%s” kräver ett substantiv i singular"}
	sameShape   = finding.Text{English: "the adjective must agree with “%s”", Swedish: "adjektivet ska böjas efter ”%s”"}
)

const longestChanceCompound = 6

// A mending is a shape for the phrase and the changes that give it that shape.
type mending struct {
	shape   phrase.Agreement
	changes []Change
	cost    int
}

// disagreement returns a suspicion, without a pattern, if the phrase's words have no shape in common.
func disagreement(s *phrase.Sentence, p *phrase.NounPhrase) (Suspicion, bool) {
	if p.Start == p.Head {
		return Suspicion{}, false
	}
	var buffer [16]int
	modifiers, wanted := buffer[:0], phrase.Any
	if p.Determined && s.Words[p.Start].Determiner != nil {
		modifiers = append(modifiers, p.Start)
	}
	for adjective := range p.Adjectives() {
		if s.Words[adjective].AsModifier != 0 && !mayBeAdverb(s, adjective) {
			modifiers = append(modifiers, adjective)
		}
	}
	for _, at := range modifiers {
		wanted &= s.Words[at].AsModifier
	}
	owner := &s.Words[p.Start]
	declension := phrase.Any
	if p.Determined && owner.Determiner == nil && owner.Tag.IsAny(suc.Definite, suc.Name) && !owner.Is(phrase.KindNoun) {
		declension = phrase.Weak // kommunens nya regler, but två veckors betald semester
	}
	if !p.Determined && !s.Words[p.Head].Tag.Is(suc.Definite) && !owner.Tag.Is(suc.Participle) {
		declension = phrase.Strong // but i nämnda fall
	}
	if wanted &= declension; len(modifiers) == 0 || wanted == declension || !governsItsPhrase(s, p) {
		return Suspicion{}, false
	}
	allowed := s.HeadAgreement(p.Head, wanted)
	if allowed&wanted != 0 || mayLackNoun(s, p, wanted) {
		return Suspicion{}, false
	}
	mendings := mend(s, p, modifiers, allowed&declension, wanted)
	if len(mendings) == 0 {
		return Suspicion{}, false
	}
	return describe(s, p, modifiers, mendings, allowed, wanted), true
}

// governsItsPhrase reports whether the words before the head must agree with it.
func governsItsPhrase(s *phrase.Sentence, p *phrase.NounPhrase) bool {
	head, article := &s.Words[p.Head], s.Words[p.Start].Determiner
	indefinite := article != nil && article.Kind <= phrase.Indefinite
	switch {
	case !isCommonNoun(s, p.Head) || head.Is(phrase.KindNoun) || isLabel(s, p) || s.At(p.Head-1).Is(phrase.Quotation):
		return false
	case p.Start == p.Head-1 && s.Words[p.Start].Form == "en" && s.At(p.Start-1).Is(phrase.Giving):
		return false // sådant ger en hopp
	case !p.Determined && s.Slot(p.Start) == phrase.Opening && s.Words[p.Start].Can(suc.Verb|suc.Imperative):
		return false // Öppna bild
	case head.Tag.Is(suc.Genitive) && (p.Counted || indefinite && !head.Can(suc.Singular|suc.Indefinite|suc.Genitive)):
		return false // ett två timmars möte, en barnens dag
	}
	return !p.Counted || p.Extended || !indefinite // en tre fyra dagar
}

// mayLackNoun reports whether the head can be an adjective that agrees, with the noun left out: en separat för varje.
func mayLackNoun(s *phrase.Sentence, p *phrase.NounPhrase, wanted phrase.Agreement) bool {
	head := &s.Words[p.Head]
	return p.Determined && p.Head == p.Start+1 && head.AsModifier&wanted != 0 && head.AsModifier != phrase.Any &&
		(head.Origin == tagger.Listed || head.AsModifier&phrase.Plural != 0)
}

// mayBeAdverb reports whether a word before the head can grade the next instead of agreeing: en erkänt skicklig läkare.
func mayBeAdverb(s *phrase.Sentence, at int) bool {
	next := s.At(at + 1)
	if next.Tag.Is(suc.Adverb) && next.Modifies {
		next = s.At(at + 2)
	}
	return s.Words[at].AsModifier&phrase.Neuter&phrase.Strong != 0 && next.AsModifier != 0 &&
		(next.Modifies || next.AsModifier&phrase.Plural != 0) && !s.Words[at].Can(suc.Pronoun) && next.AsModifier != s.Words[at].AsModifier
}

// isLabel reports whether the phrase is a name, or offers alternative forms: mappen Mina makron, det/de markerade.
func isLabel(s *phrase.Sentence, p *phrase.NounPhrase) bool {
	for at := p.Start; at < p.Head; at++ {
		if w := &s.Words[at]; w.Form == "/" || isProper(s, at) && !isPolite(w) && !w.Tag.Is(suc.Genitive) && w.Shape&tagger.Hyphenated == 0 {
			return true
		}
	}
	return s.At(p.Start-1).Form == "/" && s.At(p.Start-2).AsModifier != 0 || s.At(p.Head+1).Form == "/"
}

// isPolite reports whether the word addresses the reader, and so may have a capital: Du, Ert.
func isPolite(w *phrase.Word) bool {
	return w.Pronoun != nil && w.Pronoun.Subject == "du" || w.Determiner != nil && (w.Determiner.Forms[0] == "din" || w.Determiner.Forms[0] == "er")
}

// isMentioned reports whether a word stands alone in quotation marks.
func isMentioned(s *phrase.Sentence, at int) bool {
	return s.At(at-1).Is(phrase.Quotation) && s.At(at+1).Is(phrase.Quotation)
}

// isCommonNoun rules out names, codes and abbreviations, whose gender is the writer's choice.
func isCommonNoun(s *phrase.Sentence, at int) bool {
	w := &s.Words[at]
	return !w.Tag.IsAny(suc.Name, suc.Abbreviation) && len(w.Form) > 1 && !isMentioned(s, at) &&
		(w.Origin >= tagger.Compound || w.Shape&(tagger.Digits|tagger.Dotted) == 0) &&
		(!isProper(s, at) || w.Origin == tagger.Compound && w.Shape&tagger.Hyphenated != 0)
}

// isProper reports whether a word has a capital that its place does not explain: knappen Ny fil.
func isProper(s *phrase.Sentence, at int) bool {
	before := s.At(at - 1)
	if before.Is(phrase.Quotation) {
		before = s.At(at - 2)
	}
	return s.Words[at].Shape&tagger.Capitalised != 0 && (before.Shape&(tagger.Letters|tagger.Digits) != 0 || before.Form == ",")
}

// mend returns the cheapest ways to make the phrase agree, the one with the number that the tagger expects first.
func mend(s *phrase.Sentence, p *phrase.NounPhrase, modifiers []int, allowed, wanted phrase.Agreement) []mending {
	head := &s.Words[p.Head]
	if !p.Determined && head.Tag.Is(suc.Definite) {
		allowed &= phrase.Weak // hela dagen
	}
	var mendings []mending
	for shape := phrase.Agreement(1); shape&phrase.Any != 0; shape <<= 1 {
		if changes, possible := changesFor(s, modifiers, shape&allowed); possible &&
			!slices.ContainsFunc(mendings, func(m mending) bool { return slices.Equal(m.changes, changes) }) {
			unexpected := (shape&phrase.Plural != 0) != head.Tag.Is(suc.Plural)
			mendings = append(mendings, mending{shape, changes, 4*len(changes) + int(bit(unexpected))})
		}
	}
	if reading, found := head.NounReading(); found && allowed&phrase.Singular == 0 && p.Determined &&
		wanted&phrase.Singular&phrase.GenderAgreement(reading.Gender()) != 0 { // en stor bilar
		tag := reading.Tag()&^suc.Plural | suc.Singular
		if form := s.Analyzer.Models.Lexicon.Inflect(head.Form, reading, tag); form != "" {
			mendings = append(mendings, mending{wanted, []Change{change(p.Head, form)}, 6})
		}
	}
	slices.SortStableFunc(mendings, func(a, b mending) int { return a.cost - b.cost })
	return slices.DeleteFunc(mendings, func(m mending) bool { return m.cost > mendings[0].cost+2 })
}

func changesFor(s *phrase.Sentence, modifiers []int, shape phrase.Agreement) (changes []Change, possible bool) {
	if shape == 0 {
		return nil, false
	}
	for _, at := range modifiers {
		if s.Words[at].AsModifier&shape != 0 {
			continue
		}
		form := s.Inflect(at, shape)
		if form == "" && !s.Words[at].Is(phrase.NoNeuter) {
			return nil, false
		}
		changes = append(changes, change(at, form))
	}
	return changes, changes != nil
}

func describe(s *phrase.Sentence, p *phrase.NounPhrase, modifiers []int, mendings []mending, allowed, wanted phrase.Agreement) Suspicion {
	best, head := mendings[0], &s.Words[p.Head]
	changed := &s.Words[best.changes[0].First]
	c := Suspicion{First: p.Start, Last: p.Head, cause: p.Head}
	for _, m := range mendings {
		c.Fixes = append(c.Fixes, m.changes)
	}
	source := s.Gender(p.Head).Source
	// A short word can look like a compound by chance: moshav, torus.
	c.guess = source == gender.Letters || source == gender.Compound && len(head.Form) <= longestChanceCompound
	switch {
	case changed == head:
		c.reason, c.cause = oneThing, modifiers[0]
	case changed.Determiner == nil && (allowed&phrase.Common != 0 && allowed&phrase.Neuter != 0 || p.Determined && changed.AsModifier&inflectionOf(best.shape) != 0):
		c.reason, c.cause = sameShape, p.Start
	case best.shape&phrase.Plural != 0:
		c.reason = pluralNoun
	default:
		c.reason = genderReason(best.shape, c.guess)
		if wanted&phrase.Singular != 0 && wanted&inflectionOf(best.shape) == 0 {
			c.noun = &finding.Noun{Lemma: s.Lemma(p.Head), Neuter: best.shape&phrase.Common != 0}
		}
	}
	beforeHead := s.At(p.Head - 1)
	c.clues = []uint32{
		uint32(allowed)<<8 | uint32(wanted), uint32(changed.AsModifier)<<8 | uint32(best.shape), uint32(source),
		uint32(len(best.changes)<<4 | len(modifiers)), bit(p.Determined) | bit(p.Extended)<<1 | bit(p.Counted)<<2 | bit(p.Quoted)<<3,
		changed.Identity(), changed.Profile.FineCluster(), uint32(changed.Tag), changed.Signature, uint32(p.Head - best.changes[0].First),
		beforeHead.Identity(), uint32(beforeHead.Tag), uint32(s.At(best.changes[0].First + 1).Tag),
		sparse.Mix(changed.Identity(), head.Identity()), head.Profile.Frequency(),
		sparse.Mix(changed.Identity(), uint32(s.Slot(p.Start))<<1|bit(head.Tag.Is(suc.Definite))),
	}
	return c
}

func genderReason(shape phrase.Agreement, guess bool) finding.Text {
	return [...]finding.Text{commonNoun, neuterNoun, commonGuess, neuterGuess}[bit(shape&phrase.Neuter != 0)+2*bit(guess)]
}

// inflectionOf widens a shape to both declensions.
func inflectionOf(shape phrase.Agreement) (both phrase.Agreement) {
	for _, inflection := range phrase.Inflections {
		if shape&inflection != 0 {
			both |= inflection
		}
	}
	return both
}
