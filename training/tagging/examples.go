package tagging

import (
	_ "embed"
	"strings"

	"svlint/models/suc"
)

//go:embed examples.txt
var examplesText string

func ownExamples() ([]PartialSentence, error) {
	var sentences []PartialSentence
	for line := range strings.Lines(examplesText) {
		if strings.TrimSpace(line) == "" || line[0] == '#' {
			continue
		}
		var sentence PartialSentence
		for field := range strings.FieldsSeq(line) {
			word, label, labelled := strings.Cut(field, "/")
			pattern, err := suc.Parse(label)
			if labelled && err != nil {
				return nil, err
			}
			sentence.Words, sentence.Allowed = append(sentence.Words, word), append(sentence.Allowed, []suc.Tag{pattern})
		}
		sentences = append(sentences, sentence)
	}
	return sentences, nil
}
