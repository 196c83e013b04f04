package rules

import (
	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/detector"
	"svlint/models/suc"
)

var deDem = &rule.Rule{
	Name:    "de-dem",
	Summary: finding.Text{English: "de is subject and article, dem is object", Swedish: "”De” är subjekt och artikel, ”dem” är objekt"},
	Explanation: finding.Text{
		English: "Write de where “vi” or “den” would fit, and dem where “oss” would. As an object or after a preposition, " +
			"both “de som” and “dem som” are right, and so is de before an attribute: “för de utan konto”.",
		Swedish: "Skriv ”de” där ”vi” eller ”den” skulle passa och ”dem” där ”oss” skulle passa. Som objekt och efter preposition " +
			"är både ”de som” och ”dem som” rätt, liksom ”de” framför ett attribut: ”för de utan konto”.",
	},
	Examples: []rule.Example{
		{Wrong: "Dem bor i Umeå.", Right: "De bor i Umeå."},
		{Wrong: "Jag har sett dem senaste siffrorna.", Right: "Jag har sett de senaste siffrorna."},
		{Wrong: "Vi litar på de.", Right: "Vi litar på dem."},
	},
	Classes: []*rule.Class{demForDe, deForDem},
	CheckDoubtful: func(p *rule.Pass) {
		for at := range p.Words {
			switch w := p.At(at); {
			case w.Pronoun != swedish.They || isName(p, at):
			case w.Form == swedish.They.Object && p.Marked(at, demForDe) && !followsComparison(p, at) && !isFrontedObject(p, at) && !isObjectWithRelative(p, at):
				p.Propose(inRole(p, at, demForDe, p.Role(at, swedish.AsSubject, swedish.AsArticle)))
			case w.Form == swedish.They.Subject && p.Marked(at, deForDem) && !followsComparison(p, at) && !hasAttribute(p, at) && !isDemonstrative(p, at):
				proposal := inRole(p, at, deForDem, swedish.AsObject)
				if p.At(at+1).Part == phrase.Punctuation { // it may be det, spelt as it sounds
					proposal.Fixes, proposal.Ordered = append(proposal.Fixes, p.Inflect(at, "det")), true
				}
				p.Propose(proposal)
			}
		}
	},
}

var (
	demForDe = rule.NewClass("dem for de", detector.DemForDe)
	deForDem = rule.NewClass("de for dem", detector.DeForDem)
)

// isObjectWithRelative is true of dem som anywhere but as a subject or after a copula: vi hjälper dem som vill.
func isObjectWithRelative(p *rule.Pass, at int) bool {
	clause := p.ClauseOf(at)
	return precedesRelative(p, at) && clause.Subject != at && clause.Verb >= 0 && clause.Verb < at && !p.At(clause.Verb).Is(swedish.Copula)
}

// isFrontedObject reports whether the clause has its subject after the verb: Dem som kom sent släppte vi in.
func isFrontedObject(p *rule.Pass, at int) bool {
	clause := p.ClauseOf(at)
	return at < clause.Verb && clause.Subject > clause.Verb && !p.At(at+1).Modifies && p.At(clause.Subject).Part == phrase.SubjectPronoun
}

// hasAttribute reports whether what follows may single out who “de” are, and so makes both forms right: de som, för de utan konto.
func hasAttribute(p *rule.Pass, at int) bool {
	return precedesRelative(p, at) || p.At(at-1).Tag.Is(suc.Preposition) && p.At(at+1).Is(swedish.Restrictive)
}
