package report

import (
	"fmt"

	"svlint/checker/finding"
	"svlint/models/gender"
)

var (
	genderSources = [...]finding.Text{
		gender.Project:  {English: "listed in svlint.toml", Swedish: "står i svlint.toml"},
		gender.Saldo:    {English: "listed in SALDO", Swedish: "står i SALDO"},
		gender.WordList: {English: "in another dictionary than SALDO, or in svlint's own list", Swedish: "står i en annan ordlista än SALDO, eller i svlints egen"},
		gender.Usage:    {English: "by usage in running text", Swedish: "enligt bruket i löpande text"},
		gender.Compound: {English: "by its last part", Swedish: "enligt efterledet"},
		gender.Letters:  {English: "guessed from its letters", Swedish: "gissat utifrån bokstäverna"},
	}
	genderConfidence = finding.Text{English: ", %.0f%% sure", Swedish: ", %.0f %% säkert"}
)

// Gender returns a line on a word's gender: in words for a person, and else word, article, source and confidence with tabs between.
func Gender(word string, verdict gender.Verdict, language finding.Language, forPerson bool) string {
	word = Printable(word)
	if !forPerson {
		return fmt.Sprintf("%s\t%s\t%s\t%.3f\n", atLineStart(word), verdict.Gender, verdict.Source, verdict.Confidence)
	}
	reason := genderSources[verdict.Source].In(language)
	if verdict.Source == gender.Compound {
		reason += " " + Printable(verdict.LastPart)
	}
	if verdict.Confidence < 1 {
		reason += genderConfidence.With(min(99, 100*verdict.Confidence)).In(language)
	}
	return fmt.Sprintf("%s %s  (%s)\n", verdict.Gender, word, reason)
}
