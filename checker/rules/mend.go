package rules

import (
	"slices"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/swedish"
	"svlint/models/gender"
	"svlint/models/sparse"
	"svlint/models/suc"
)

// The smallest change that makes a noun phrase agree, and the reason for it.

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
		if form == "" && !s.Words[at].Is(swedish.NoNeuter) {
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
	// A short word can look like a compound by chance: torus is not to + rus.
	c.guess = source == gender.Letters || source == gender.Compound && len(head.Form) <= longestChanceCompound
	eitherGender := allowed&phrase.Common != 0 && allowed&phrase.Neuter != 0
	onlyDeclension := p.Determined && changed.AsModifier&best.shape.InBothDeclensions() != 0
	switch {
	case changed == head:
		c.reason, c.cause = oneThing, modifiers[0]
	case changed.Determiner == nil && (eitherGender || onlyDeclension):
		c.reason, c.cause = sameShape, p.Start
	case best.shape&phrase.Plural != 0:
		c.reason = pluralNoun
	default:
		c.reason = genderReason(best.shape, c.guess)
		if wanted&phrase.Singular != 0 && wanted&best.shape.InBothDeclensions() == 0 {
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
