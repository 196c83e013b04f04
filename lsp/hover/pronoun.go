package hover

import (
	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/swedish"
)

var (
	roleNames = [swedish.RoleCount]finding.Text{
		swedish.AsSubject:    {English: "here a subject", Swedish: "här subjekt"},
		swedish.AsObject:     {English: "here an object", Swedish: "här objekt"},
		swedish.AsArticle:    {English: "here a determiner", Swedish: "här bestämning till ett annat ord"},
		swedish.AsPossessive: {English: "here a possessive", Swedish: "här possessiv"},
	}
	pronounForms = finding.Text{English: "Subject form: %s. Object form: %s.", Swedish: "Subjektsform: %s. Objektsform: %s."}
)

// describePronoun reports whether the word is a personal pronoun. Its written form is
// trusted to narrow the role down, unless a finding has questioned it.
func describePronoun(p *page, s *phrase.Sentence, at int, questioned bool) bool {
	w := &s.Words[at]
	if !w.IsPersonal() {
		return false
	}
	var possible []swedish.Role
	for r := range swedish.RoleCount {
		if w.Fits(r) || questioned && w.Pronoun.Form(r) != "" && (r != swedish.AsArticle || w.Pronoun == swedish.They) {
			possible = append(possible, r)
		}
	}
	p.heading(w.Form, roleNames[s.Role(at, possible...)])
	p.paragraph(pronounForms.With(w.Pronoun.Subject, w.Pronoun.Object))
	return true
}
