package hen

import (
	"strings"

	"svlint/checker/token"
	"svlint/models/suc"
	"svlint/training/corpus"
)

// A Count is how many of some words were tagged as pronouns.
type Count struct{ Pronouns, Total int }

// Percent returns the share.
func (c Count) Percent() float64 { return 100 * float64(c.Pronouns) / float64(c.Total) }

// Pronouns lists those that SweWinogender compares.
var Pronouns = []string{"hen", "hon", "han"}

var subjectForms = map[string]string{
	"hen": "hen", "henom": "hen", "hens": "hen", "hon": "hon", "henne": "hon", "hennes": "hon", "han": "han", "honom": "han", "hans": "han",
}

// Winogender counts, for each of Pronouns, its forms in SweWinogender's distinct sentences.
func Winogender(data string, tag func(words []string) []suc.Tag) (map[string]Count, error) {
	records, err := corpus.LoadRecords[struct{ Premise string }](data, "swewinogender.jsonl")
	counts, seen := map[string]Count{}, map[string]bool{}
	for _, record := range records {
		if seen[record.Premise] {
			continue
		}
		seen[record.Premise] = true
		for _, words := range token.Words(record.Premise) {
			for i, tag := range tag(words) {
				pronoun := subjectForms[strings.ToLower(words[i])]
				count := counts[pronoun]
				if count.Total++; tag.IsAny(suc.Pronoun, suc.Possessive) {
					count.Pronouns++
				}
				counts[pronoun] = count
			}
		}
	}
	delete(counts, "")
	return counts, err
}
