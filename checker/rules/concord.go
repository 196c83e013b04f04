package rules

import (
	"slices"
	"strings"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/models/gender"
	"svlint/models/tagger"
)

// What en-ett and agreement share. Each word of a noun phrase allows some of six
// shapes, and the phrase is wrong when they have none in common.

var (
	commonNoun   = finding.Text{English: "“%s” is an en-word", Swedish: "”%s” är ett en-ord"}
	neuterNoun   = finding.Text{English: "“%s” is an ett-word", Swedish: "”%s” är ett ett-ord"}
	commonGuess  = finding.Text{English: "“%s” looks like an en-word", Swedish: "”%s” ser ut att vara ett en-ord"}
	neuterGuess  = finding.Text{English: "“%s” looks like an ett-word", Swedish: "”%s” ser ut att vara ett ett-ord"}
	pluralNoun   = finding.Text{English: "“%s” is plural", Swedish: "”%s” står i plural"}
	singularNoun = finding.Text{English: "“%s” is singular", Swedish: "”%s” står i singular"}
	weakAfter    = finding.Text{English: "after “%s” the adjective takes its definite form", Swedish: "efter ”%s” ska adjektivet ha bestämd form"}
	sameGender   = finding.Text{English: "the adjective takes the same gender as “%s”", Swedish: "adjektivet ska ha samma genus som ”%s”"}
)

// modifiersOf returns the words that must agree with the head. A word in -t may instead be an
// adverb to the next, as in “en ovanligt lång dag”, so it is one of them only if it is the suspect.
func modifiersOf(p *rule.Pass, np *phrase.NounPhrase, suspect int) (modifiers []int, wanted phrase.Agreement) {
	if np.Determined && p.At(np.Start).Determiner != nil {
		modifiers = append(modifiers, np.Start)
	}
	for at := range np.Adjectives() {
		if p.At(at).AsModifier != 0 && !belongsToFirstPart(p, at) && (!mayGrade(p, np, at) || at == suspect) {
			modifiers = append(modifiers, at)
		}
	}
	wanted = p.Declension(np)
	for _, at := range modifiers {
		wanted &= p.At(at).AsModifier
	}
	return modifiers, wanted
}

const noSuspect = -1

func mayGrade(p *rule.Pass, np *phrase.NounPhrase, at int) bool {
	return p.At(at).AsModifier&phrase.Neuter&phrase.Strong != 0 && at+1 < np.Head
}

// belongsToFirstPart reports whether an adjective is part of the compound after it: ett öppen källkod-projekt.
func belongsToFirstPart(p *rule.Pass, at int) bool {
	first, _, hyphenated := strings.Cut(p.At(at+1).Text, "-")
	return hyphenated && p.Entry(first).Shape == tagger.Letters && p.Entry(first).AsNoun&p.At(at).AsModifier != 0
}

// repairs returns a proposal, with no class yet, for each shape that the noun allows and its modifiers can be given.
func repairs(p *rule.Pass, np *phrase.NounPhrase) (proposals []rule.Proposal) {
	if !isCommonNoun(p, np.Head) || isNoPhrase(p, np) {
		return nil
	}
	suspects := []int{noSuspect}
	for at := range np.Adjectives() {
		if mayGrade(p, np, at) && p.Marked(at, wrongAttribute) {
			suspects = append(suspects, at)
		}
	}
	for _, suspect := range suspects {
		modifiers, wanted := modifiersOf(p, np, suspect)
		allowed := p.HeadAgreement(np.Head) & p.Declension(np)
		bySense := allowed&wanted != 0
		if bySense { // “min val” is right only of a whale
			allowed = p.HomographAgreement(np.Head, wanted) & p.Declension(np)
		}
		for shape := phrase.Agreement(1); shape&phrase.Any != 0; shape <<= 1 {
			fix := reshape(p, modifiers, shape&allowed)
			if fix != nil && !slices.ContainsFunc(proposals, func(other rule.Proposal) bool { return slices.Equal(other.Fixes[0], fix) }) {
				proposal := explain(p, np, fix, shape, allowed)
				if bySense {
					proposal.Reason, proposal.Guess = genderReason(shape, true), true
				}
				proposals = append(proposals, proposal)
			}
		}
	}
	return proposals
}

// reshape returns the changes that give the modifiers a shape, or nil if one of them lacks the form.
func reshape(p *rule.Pass, modifiers []int, shape phrase.Agreement) (fix rule.Fix) {
	for _, at := range modifiers {
		if p.At(at).AsModifier&shape != 0 {
			continue
		}
		form := p.FormFor(at, shape)
		if form == "" {
			return nil
		}
		fix = append(fix, p.Inflect(at, form)...)
	}
	return fix
}

// explain names what the first changed word had wrong: declension, number or gender.
func explain(p *rule.Pass, np *phrase.NounPhrase, fix rule.Fix, shape, allowed phrase.Agreement) rule.Proposal {
	proposal := rule.Proposal{First: np.Start, Last: np.Head, Cites: []int{np.Head}, Fixes: []rule.Fix{fix}, Guess: np.Loose}
	changed := p.At(fix[0].First)
	switch had := changed.AsModifier; {
	case changed.Determiner == nil && had&phrase.Weak == 0 && p.Declension(np) == phrase.Weak:
		proposal.Reason, proposal.Cites = weakAfter, []int{np.Start}
	case shape&phrase.Plural != 0:
		proposal.Reason = pluralNoun
	case had&phrase.Plural != 0:
		proposal.Reason = singularNoun
	case allowed&phrase.Common != 0 && allowed&phrase.Neuter != 0:
		proposal.Reason, proposal.Cites = sameGender, []int{np.Start}
	default:
		guessed := isGuessed(p.Gender(np.Head))
		proposal.Reason, proposal.Guess = genderReason(shape, guessed), np.Loose || guessed
		proposal.Noun = &finding.Noun{Lemma: p.Lemma(np.Head), Neuter: shape&phrase.Common != 0}
	}
	return proposal
}

func isGuessed(verdict gender.Verdict) bool { return !verdict.Sure || verdict.Source == gender.Letters }

func genderReason(shape phrase.Agreement, guessed bool) finding.Text {
	switch {
	case shape&phrase.Neuter != 0 && guessed:
		return neuterGuess
	case shape&phrase.Neuter != 0:
		return neuterNoun
	case guessed:
		return commonGuess
	}
	return commonNoun
}

// inflections returns a fix for each form.
func inflections(p *rule.Pass, at int, forms []string) (fixes []rule.Fix) {
	for _, form := range forms {
		fixes = append(fixes, p.Inflect(at, form))
	}
	return fixes
}
