package rules

import (
	"slices"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/detector"
	"svlint/models/suc"
)

var definiteness = &rule.Rule{
	Name: "definiteness",
	Summary: finding.Text{
		English: "A noun has its definite ending where the words before it call for one, and only there",
		Swedish: "Substantivet ska ha bestämd form där orden före kräver det, och bara där",
	},
	Explanation: finding.Text{
		English: "A noun has its indefinite form after en, ett, någon, ingen, varje and vilken, after a possessive and " +
			"after a genitive. It has its definite form after den, det and de, unless a relative clause follows, and " +
			"when a particular one is meant. Both “denna bok” and the regional “denna boken” are accepted.",
		Swedish: "Substantivet står i obestämd form efter en, ett, någon, ingen, varje och vilken, efter possessiva pronomen " +
			"och efter genitiv. Det står i bestämd form efter den, det och de, om ingen relativsats följer, och när " +
			"något bestämt avses. Både ”denna bok” och det regionala ”denna boken” godtas.",
	},
	Examples: []rule.Example{
		{Wrong: "Han glömde sin väskan på tåget.", Right: "Han glömde sin väska på tåget."},
		{Wrong: "Sväng höger vid en korsningen.", Right: "Sväng höger vid en korsning."},
		{Wrong: "Vi följer kommunens reglerna.", Right: "Vi följer kommunens regler."},
		{Wrong: "Vi bor i det gula hus vid torget.", Right: "Vi bor i det gula huset vid torget."},
	},
	Classes: []*rule.Class{surplusEnding, missingEnding, bareNoun},
	CheckDoubtful: func(p *rule.Pass) {
		for at := range p.Words {
			surplus, missing := p.Marked(at, surplusEnding), p.Marked(at, missingEnding)
			if !surplus && !missing || !p.At(at).MayBe(suc.Noun) || !isCommonNoun(p, at) {
				continue
			}
			np, found := p.PhraseAround(at)
			switch {
			case isNumbered(p, at):
			case found && (isNoPhrase(p, &np) || isAskedOf(p, &np)):
			case found && np.Head == at && takesIndefinite(p, &np):
				proposeIndefinite(p, &np)
			case found && np.Head == at && takesDefinite(p, &np):
				proposeDefinite(p, at, rule.Proposal{Class: missingEnding, First: np.Start, Reason: definiteAfter, Cites: []int{np.Start}, Guess: np.Loose})
			case missing && (!found || np.Head != at):
				proposeDefinite(p, at, rule.Proposal{Class: bareNoun, First: at, Reason: particularOne, Cites: []int{at}, Guess: true})
			}
		}
	},
}

var (
	surplusEnding = rule.NewClass("surplus definite ending", detector.SurplusDefinite)
	missingEnding = rule.NewClass("missing definite ending", detector.MissingDefinite)
	bareNoun      = rule.NewClass("bare noun", detector.MissingDefinite)

	indefiniteAfter = finding.Text{English: "after “%s” the noun takes its indefinite form", Swedish: "efter ”%s” ska substantivet ha obestämd form"}
	definiteAfter   = finding.Text{English: "after “%s” the noun takes its definite form", Swedish: "efter ”%s” ska substantivet ha bestämd form"}
	particularOne   = finding.Text{English: "“%s” seems to mean a particular one", Swedish: "”%s” verkar syfta på något bestämt"}
)

// takesIndefinite is true after an indefinite determiner, a possessive, a genitive, a strong adjective and många.
func takesIndefinite(p *rule.Pass, np *phrase.NounPhrase) bool {
	first := p.At(np.Start)
	if d := first.Determiner; d != nil {
		return d.Kind == swedish.IndefiniteArticle || d.Kind == swedish.Indefinite || d.Kind == swedish.Possessive
	}
	return np.Determined || first.AsModifier != 0 && first.AsModifier&phrase.Weak == 0 || first.Is(swedish.Quantifier)
}

// takesDefinite is true after den, det and de, unless a relative clause or an infinitive tells which one: den bok som.
func takesDefinite(p *rule.Pass, np *phrase.NounPhrase) bool {
	const reach = 5 // den lag från 1998, som
	d, rest := p.At(np.Start).Determiner, p.Words[np.Head+1:min(len(p.Words), np.Head+1+reach)]
	relative := slices.IndexFunc(rest, func(w phrase.Word) bool { return w.Part == phrase.Relative || w.Form == "som" || w.Part.IsVerb() })
	return d != nil && d.Kind == swedish.DefiniteArticle && (relative < 0 || rest[relative].Part.IsVerb()) && !p.At(np.Head+1).Is(swedish.Att)
}

func proposeIndefinite(p *rule.Pass, np *phrase.NounPhrase) {
	head := p.At(np.Head)
	if fixes := inflections(p, np.Head, p.Forms(np.Head, suc.Noun|suc.Definite, suc.Definiteness, suc.Indefinite)); fixes != nil {
		mayBeIndefinite := head.Can(suc.Noun | suc.Indefinite | suc.Nominative) // medvetanden, planet
		p.Propose(rule.Proposal{Class: surplusEnding, First: np.Start, Last: np.Head, Reason: indefiniteAfter, Cites: []int{np.Start}, Fixes: fixes,
			Guess: np.Loose || !np.Determined || mayBeIndefinite || !head.Known(), Safe: isPlainPossessivePhrase(p, np)})
	}
}

func proposeDefinite(p *rule.Pass, noun int, proposal rule.Proposal) {
	if p.At(noun).Can(suc.Noun | suc.Definite) {
		return
	}
	proposal.Last, proposal.Fixes = noun, inflections(p, noun, p.Forms(noun, suc.Noun|suc.Indefinite, suc.Definiteness, suc.Definite))
	if proposal.Fixes != nil {
		p.Propose(proposal)
	}
}
