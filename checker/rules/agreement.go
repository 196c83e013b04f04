package rules

import (
	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/detector"
	"svlint/models/suc"
	"svlint/models/tagger"
)

var agreement = &rule.Rule{
	Name: "agreement",
	Summary: finding.Text{
		English: "Determiners and adjectives must match their noun",
		Swedish: "Bestämningsord och adjektiv ska böjas efter sitt substantiv",
	},
	Explanation: finding.Text{
		English: "Determiners, possessives, adjectives and participles take the gender and number of the noun that they " +
			"stand before. After den, det, a possessive or a genitive, the adjective has its definite form. " +
			"A noun is plural after words such as många and två. An adjective that is used as an adverb ends in -t.",
		Swedish: "Bestämningsord, possessiva pronomen, adjektiv och particip får samma genus och numerus som substantivet " +
			"de står framför. Efter den, det, ett possessivt pronomen eller en genitiv har adjektivet bestämd form. " +
			"Substantivet står i plural efter ord som många och två. Ett adjektiv som används som adverb slutar på -t.",
	},
	Examples: []rule.Example{
		{Wrong: "Han har målat sitt båt.", Right: "Han har målat sin båt."},
		{Wrong: "Det var ett svår beslut.", Right: "Det var ett svårt beslut."},
		{Wrong: "Vi har tappat vår nycklar.", Right: "Vi har tappat våra nycklar."},
		{Wrong: "Jag gillar hens ny jacka.", Right: "Jag gillar hens nya jacka."},
		{Wrong: "Hon har läst många artikel om saken.", Right: "Hon har läst många artiklar om saken."},
	},
	Classes: []*rule.Class{wrongDeterminer, wrongAttribute, wrongNumber, wrongAdverb},
	CheckDoubtful: func(p *rule.Pass) {
		lastHead := -1
		for at := range p.Words {
			if p.Marked(at, wrongAdverb) && p.Clauses[0].Verb >= 0 {
				proposeAdverb(p, at)
			}
			if !p.Marked(at, wrongDeterminer) && !p.Marked(at, wrongAttribute) && !p.Marked(at, wrongNumber) {
				continue
			}
			if np, found := p.PhraseAround(at); found && np.Head != lastHead && !isAskedOf(p, &np) {
				lastHead = np.Head
				proposeModifiers(p, &np)
				proposeNumber(p, &np)
			}
		}
	},
}

var (
	wrongDeterminer = rule.NewClass("determiner", detector.Determiner)
	wrongAttribute  = rule.NewClass("attribute", detector.Attribute)
	wrongNumber     = rule.NewClass("number", detector.Number)
	wrongAdverb     = rule.NewClass("adverb", detector.AdverbEnding)

	takesPlural   = finding.Text{English: "“%s” goes with a plural noun", Swedish: "”%s” kräver ett substantiv i plural"}
	takesSingular = finding.Text{English: "“%s” goes with a singular noun", Swedish: "”%s” kräver ett substantiv i singular"}
	isAdverb      = finding.Text{English: "“%s” is an adverb here, and so ends in -t", Swedish: "”%s” är adverb här och ska sluta på -t"}
)

// isAskedOf reports whether the adjective is a predicative that comes first: hur stort rummet är.
func isAskedOf(p *rule.Pass, np *phrase.NounPhrase) bool {
	return p.At(np.Start-1).Form == "hur" && np.Head == np.Start+1 && p.At(np.Head).Tag.Is(suc.Definite)
}

// proposeModifiers makes the words before the noun agree with it. The article is left to en-ett.
func proposeModifiers(p *rule.Pass, np *phrase.NounPhrase) {
	for _, r := range repairs(p, np) {
		switch changed := p.At(r.Fixes[0][0].First); {
		case changed.Is(swedish.Article):
			continue
		case changed.Determiner != nil:
			r.Class = wrongDeterminer
		default:
			// Before a new compound, the adjective may belong to its first part: en farligt gods-regel without its hyphen.
			r.Class, r.Safe = wrongAttribute, p.At(np.Head).Origin == tagger.Listed && isPlainArticlePhrase(p, np)
		}
		p.Propose(r)
	}
	// An adjective with no neuter has no fix: ett rädd djur.
	for at := range np.Adjectives() {
		if p.At(at).Is(swedish.NoNeuter) && p.At(at).AsModifier == phrase.Common&phrase.Strong && p.At(np.Head).AsNoun&phrase.Singular == phrase.Neuter {
			p.Propose(rule.Proposal{Class: wrongAttribute, First: at, Last: at, Reason: neuterNoun, Cites: []int{np.Head}})
		}
	}
}

// proposeNumber makes the noun agree with the words before it: många vänner, en funktion.
func proposeNumber(p *rule.Pass, np *phrase.NounPhrase) {
	modifiers, wanted := modifiersOf(p, np, noSuspect)
	if numeral := p.Numeral(np); numeral >= 0 {
		modifiers, wanted = []int{numeral}, wanted&phrase.Plural
	}
	if modifiers == nil || p.At(np.Head-1).Form == "olika" && !np.Determined { // olika also takes a singular: i olika form
		return
	}
	if !isCommonNoun(p, np.Head) || isNoPhrase(p, np) || isNumbered(p, np.Head) || p.HeadAgreement(np.Head)&wanted != 0 {
		return
	}
	proposal := rule.Proposal{Class: wrongNumber, First: np.Start, Last: np.Head, Cites: modifiers[:1], Guess: np.Loose}
	for _, number := range [...]suc.Tag{suc.Singular, suc.Plural} {
		for _, form := range p.Forms(np.Head, suc.Noun|suc.Number&^number, suc.Number, number) {
			if p.Entry(form).AsNoun&wanted != 0 {
				proposal.Fixes = append(proposal.Fixes, p.Inflect(np.Head, form))
			}
		}
	}
	if proposal.Reason = takesSingular; wanted&phrase.Plural != 0 {
		proposal.Reason = takesPlural
	}
	if proposal.Fixes != nil {
		p.Propose(proposal)
	}
}

// proposeAdverb gives -t to an adjective that tells how something happens: det sker automatiskt.
func proposeAdverb(p *rule.Pass, at int) {
	isLastAttribute := p.At(at).Modifies && !p.At(at+1).Modifies || p.At(at+1).Tag.Is(suc.Cardinal) // dryga två procent
	if w := p.At(at); !isLastAttribute && w.Determiner == nil && w.AsModifier != 0 && w.AsModifier&phrase.Neuter&phrase.Strong == 0 {
		if form := p.FormFor(at, phrase.Neuter&phrase.Strong); form != "" {
			p.Propose(rule.Proposal{Class: wrongAdverb, First: at, Last: at, Reason: isAdverb, Cites: []int{at}, Fixes: []rule.Fix{p.Inflect(at, form)}, Guess: true})
		}
	}
}
