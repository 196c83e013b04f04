package rules

import (
	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
)

// What the pronoun rules share: a pronoun is wrong when its form contradicts its role.

var roleReasons = [swedish.RoleCount]finding.Text{
	swedish.AsSubject:    {English: "“%s” is the subject here", Swedish: "”%s” är subjekt här"},
	swedish.AsObject:     {English: "“%s” is an object here", Swedish: "”%s” är objekt här"},
	swedish.AsArticle:    {English: "“%s” is an article here", Swedish: "”%s” är artikel här"},
	swedish.AsPossessive: {English: "“%s” is a possessive here", Swedish: "”%s” anger ägare här"},
}

// inRole gives a pronoun the form of a role. It is a guess, since only the network knows the role.
func inRole(p *rule.Pass, at int, class *rule.Class, role swedish.Role) rule.Proposal {
	return rule.Proposal{Class: class, First: at, Last: at, Reason: roleReasons[role], Cites: []int{at},
		Fixes: []rule.Fix{p.Inflect(at, p.At(at).Pronoun.Form(role))}, Guess: true}
}

// followsComparison reports whether both cases are right, as in “äldre än jag” and “äldre än mig”.
// They are not when the pronoun goes on to a verb or a noun of its own: än dem tror.
func followsComparison(p *rule.Pass, at int) bool {
	next := p.At(at + 1)
	return p.At(at-1).Is(swedish.Comparison) && next.Part != phrase.FiniteVerb && !next.Modifies
}

func precedesRelative(p *rule.Pass, at int) bool {
	return p.At(at+1).Form == "som" || p.At(at+1).Part == phrase.Comma && p.At(at+2).Form == "som"
}

// isDemonstrative is true of the first word of de här and de där, which is the same in every role.
func isDemonstrative(p *rule.Pass, at int) bool {
	return p.At(at+1).Form == "här" || p.At(at+1).Form == "där"
}
