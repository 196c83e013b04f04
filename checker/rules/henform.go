package rules

import (
	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/detector"
	"svlint/models/tagger"
)

var henForm = &rule.Rule{
	Name:    "hen-form",
	Summary: finding.Text{English: "hen, henom and hens each have their place", Swedish: "Hen, henom och hens har var sin plats"},
	Explanation: finding.Text{
		English: "The subject is hen, the object is hen or henom, and the possessive is hens, with no colon or apostrophe. " +
			"Pronouns that a project declares in svlint.toml are checked in the same way.",
		Swedish: "Subjektet heter hen, objektet hen eller henom och den possessiva formen hens, utan kolon eller apostrof. " +
			"Pronomen som ett projekt anger i svlint.toml granskas på samma sätt.",
	},
	Examples: []rule.Example{
		{Wrong: "Jag lånade hen cykel.", Right: "Jag lånade hens cykel."},
		{Wrong: "Henom arbetar hemma i dag.", Right: "Hen arbetar hemma i dag."},
		{Wrong: "Det är hen:s tur.", Right: "Det är hens tur."},
	},
	Needs: swedish.MarkedGenitive,
	CheckEvery: func(p *rule.Pass) {
		for at := range p.Words {
			if !p.At(at).Is(swedish.MarkedGenitive) {
				continue
			}
			if owner := p.Entry(p.At(at).Owner()); owner.Is(swedish.Hen) {
				p.Propose(rule.Proposal{First: at, Last: at, Reason: noMark, Cites: []int{at}, Fixes: []rule.Fix{p.Inflect(at, owner.Pronoun.Possessive)}, Safe: true})
			}
		}
	},
	Classes: []*rule.Class{henForHens, hensForHen, henomForHen},
	CheckDoubtful: func(p *rule.Pass) {
		for at := range p.Words {
			switch w := p.At(at); {
			case !w.Is(swedish.Hen) || isName(p, at):
			case w.Fits(swedish.AsPossessive):
				if p.Marked(at, hensForHen) {
					p.Propose(inRole(p, at, hensForHen, p.Role(at, swedish.AsSubject, swedish.AsObject)))
				}
			case !w.Fits(swedish.AsSubject) && p.Marked(at, henomForHen) && !followsComparison(p, at):
				p.Propose(inRole(p, at, henomForHen, swedish.AsSubject))
			case p.Marked(at, henForHens) && mayFollowPossessive(p.At(at+1)):
				p.Propose(inRole(p, at, henForHens, swedish.AsPossessive))
			}
		}
	},
}

var (
	henForHens  = rule.NewClass("hen for hens", detector.HenForHens)
	hensForHen  = rule.NewClass("hens for hen", detector.HensForHen)
	henomForHen = rule.NewClass("henom for hen", detector.ObjectForSubject)

	noMark = finding.Text{English: "the possessive “%s” takes no colon or apostrophe", Swedish: "genitivformen ”%s” ska inte ha kolon eller apostrof"}
)

// mayFollowPossessive rules out a word that divides clauses, and one in lower case that may be a misspelt verb: hen strykte.
func mayFollowPossessive(w *phrase.Word) bool {
	return !w.Part.Divides() && (w.Known() || w.Shape != tagger.Letters)
}
