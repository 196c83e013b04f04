package corpus

import (
	"fmt"
	"io"

	"svlint/models/suc"
)

// A Sentence is words with their SUC tags.
type Sentence struct {
	Words []string
	Tags  []suc.Tag
}

// LoadRows reads the CoNLL file in the data's tagged folder whose name starts
// with the prefix, and hands the words of each sentence to visit.
func LoadRows(data, prefix string, visit func(words []suc.Row) error) error {
	paths, err := Find(data, "tagged", prefix+"*")
	if err != nil {
		return err
	}
	return Read(paths[0], func(r io.Reader) error {
		empty := true
		for rows, err := range suc.ReadCoNLLU(r) {
			if err != nil {
				return err
			}
			var words []suc.Row
			for _, row := range rows {
				if row.IsWord() {
					words = append(words, row)
				}
			}
			if len(words) == 0 {
				continue
			}
			empty = false
			if err := visit(words); err != nil {
				return err
			}
		}
		if empty {
			return errNoSentence
		}
		return nil
	})
}

// LoadTalbanken reads the part train, dev or test.
func LoadTalbanken(data, part string) ([]Sentence, error) {
	var sentences []Sentence
	err := LoadRows(data, "talbanken-"+part, func(rows []suc.Row) error {
		var sentence Sentence
		for _, row := range rows {
			tag, err := suc.Parse(row.Columns[suc.TagColumn])
			if err != nil {
				return fmt.Errorf("line %d: %w", row.Line, err)
			}
			sentence.Words = append(sentence.Words, row.Columns[suc.FormColumn])
			sentence.Tags = append(sentence.Tags, tag)
		}
		sentences = append(sentences, sentence)
		return nil
	})
	return sentences, err
}
