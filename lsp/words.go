package lsp

import (
	"slices"
	"strings"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/models/gender"
	"svlint/models/lexicon"
	"svlint/models/role"
	"svlint/models/suc"
)

var (
	genderNames = map[lexicon.Gender]finding.Text{
		lexicon.Common: {English: "an en-word", Swedish: "ett en-ord"},
		lexicon.Neuter: {English: "an ett-word", Swedish: "ett ett-ord"},
		lexicon.Either: {English: "takes either article", Swedish: "kan ha båda artiklarna"},
	}
	roleNames = [role.Count]finding.Text{
		role.Subject:    {English: "here a subject", Swedish: "här subjekt"},
		role.Object:     {English: "here an object", Swedish: "här objekt"},
		role.Determiner: {English: "here a determiner", Swedish: "här bestämning till ett annat ord"},
		role.Possessive: {English: "here a possessive", Swedish: "här possessiv"},
	}
	nounForms    = finding.Text{English: "Forms: %s", Swedish: "Böjning: %s"}
	pronounForms = finding.Text{English: "Subject form: %s. Object form: %s.", Swedish: "Subjektsform: %s. Objektsform: %s."}
	notSure      = finding.Text{
		English: "svlint is not sure enough to report the other article.",
		Swedish: "svlint är inte säker nog för att anmärka på den andra artikeln.",
	}
)

// describeNoun reports whether the word is a noun.
func describeNoun(p *page, s *phrase.Sentence, at int) bool {
	if !s.Words[at].Tag.Is(suc.Noun) {
		return false
	}
	verdict := s.Gender(at)
	p.heading(verdict.Gender.String()+" "+s.Lemma(at), genderNames[verdict.Gender])
	if forms := declension(s, at, verdict.Gender); len(forms) > 1 {
		p.paragraph(nounForms.With(strings.Join(forms, ", ")))
	}
	p.paragraph(grounds(verdict))
	if !verdict.Sure && verdict.Gender != lexicon.Either {
		p.paragraph(notSure)
	}
	return true
}

func grounds(v gender.Verdict) finding.Text {
	switch v.Source {
	case gender.Project:
		return finding.Text{English: "From the project's svlint.toml.", Swedish: "Enligt projektets svlint.toml."}
	case gender.Saldo:
		return finding.Text{English: "From the lexicon SALDO.", Swedish: "Enligt lexikonet SALDO."}
	case gender.Usage:
		return finding.Text{English: "From its use in edited text.", Swedish: "Enligt bruket i redigerad text."}
	case gender.Compound:
		return finding.Text{English: "From its last part, “%s”.", Swedish: "Enligt efterledet ”%s”."}.With(v.LastPart)
	default:
		return finding.Text{English: "A guess from its letters, %.0f%% sure.", Swedish: "En gissning utifrån bokstäverna, %.0f %% säker."}.
			With(min(99, 100*v.Confidence))
	}
}

// declension returns a noun's forms in a dictionary's order, or none if the lexicon knows them only for another gender.
func declension(s *phrase.Sentence, at int, g lexicon.Gender) (forms []string) {
	w, lex := &s.Words[at], s.Analyzer.Models.Lexicon
	tagged, found := w.NounReading()
	if !found {
		return nil
	}
	readings := append([]lexicon.Reading{tagged}, w.Readings...)
	i := slices.IndexFunc(readings, func(r lexicon.Reading) bool {
		return r.Tag().Is(suc.Noun) && r.Gender()&g != 0 && lex.Lemma(w.Form, r) == s.Lemma(at)
	})
	if i < 0 {
		return nil
	}
	for _, number := range [...]suc.Tag{suc.Singular, suc.Plural} {
		for _, definiteness := range [...]suc.Tag{suc.Indefinite, suc.Definite} {
			if form := lex.Inflect(w.Form, readings[i], suc.Nominative|number|definiteness); form != "" {
				forms = append(forms, form)
			}
		}
	}
	return forms
}

// describePronoun reports whether the word is a personal pronoun. Its written form is
// trusted to narrow the role down, unless a finding has questioned it.
func describePronoun(p *page, s *phrase.Sentence, at int, questioned bool) bool {
	w := &s.Words[at]
	if !w.IsPersonal() {
		return false
	}
	var possible []role.Role
	for r := range role.Count {
		if w.Fits(r) || questioned && w.Pronoun.Form(r) != "" && (r != role.Determiner || w.Pronoun == phrase.They) {
			possible = append(possible, r)
		}
	}
	p.heading(w.Form, roleNames[s.RoleScores(at).Best(possible...)])
	p.paragraph(pronounForms.With(w.Pronoun.Subject, w.Pronoun.Object))
	return true
}
