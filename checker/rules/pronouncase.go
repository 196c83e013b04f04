package rules

import (
	"svlint/checker/finding"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/detector"
	"svlint/models/suc"
)

var pronounCase = &rule.Rule{
	Name: "pronoun-case",
	Summary: finding.Text{
		English: "A personal pronoun has one form as subject and another as object",
		Swedish: "Personliga pronomen har en form som subjekt och en annan som objekt",
	},
	Explanation: finding.Text{
		English: "jag, du, han, hon, vi and ni are subjects; mig, dig, honom, henne, oss and er are objects and follow " +
			"prepositions. han as an object is common in speech, but writing has honom. After än, som and utom both forms are right.",
		Swedish: "Jag, du, han, hon, vi och ni är subjekt, medan mig, dig, honom, henne, oss och er är objekt och står efter " +
			"preposition. Han som objekt är vanligt i tal, men i skrift heter det honom. Efter än, som och utom är båda formerna rätt.",
	},
	Examples: []rule.Example{
		{Wrong: "Vi träffade han på stationen.", Right: "Vi träffade honom på stationen."},
		{Wrong: "På kvällen läste henne en bok.", Right: "På kvällen läste hon en bok."},
		{Wrong: "Kom och sitt hos vi.", Right: "Kom och sitt hos oss."},
	},
	Classes: []*rule.Class{objectForSubject, subjectForObject},
	CheckDoubtful: func(p *rule.Pass) {
		for at := range p.Words {
			switch w := p.At(at); {
			case w.Pronoun == nil || w.Pronoun == swedish.They || w.Is(swedish.Hen) || isName(p, at) || followsComparison(p, at):
			case precedesRelative(p, at): // both are in use: till han som ringde, det gäller dig som är ny
			case w.Form == "du" && (p.At(at-1).Can(suc.Imperative) && at == 1 || p.At(at+1).Form == "också"): // Läs du! Kom du också.
			case w.Fits(swedish.AsObject) && p.Marked(at, objectForSubject):
				p.Propose(inRole(p, at, objectForSubject, swedish.AsSubject))
			case w.Fits(swedish.AsSubject) && p.Marked(at, subjectForObject):
				p.Propose(inRole(p, at, subjectForObject, swedish.AsObject))
			}
		}
	},
}

var (
	objectForSubject = rule.NewClass("object for subject", detector.ObjectForSubject)
	subjectForObject = rule.NewClass("subject for object", detector.SubjectForObject)
)
