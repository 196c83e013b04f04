package lsp

import (
	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/swedish"
	"svlint/models/role"
)

var (
	roleNames = [role.Count]finding.Text{
		role.Subject:    {English: "here a subject", Swedish: "här subjekt"},
		role.Object:     {English: "here an object", Swedish: "här objekt"},
		role.Determiner: {English: "here a determiner", Swedish: "här bestämning till ett annat ord"},
		role.Possessive: {English: "here a possessive", Swedish: "här possessiv"},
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
	var possible []role.Role
	for r := range role.Count {
		if w.Fits(r) || questioned && w.Pronoun.Form(r) != "" && (r != role.Determiner || w.Pronoun == swedish.They) {
			possible = append(possible, r)
		}
	}
	p.heading(w.Form, roleNames[s.RoleScores(at).Best(possible...)])
	p.paragraph(pronounForms.With(w.Pronoun.Subject, w.Pronoun.Object))
	return true
}
