package batch

import (
	"bufio"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"svlint/checker/project"
	"svlint/checker/report"
	"svlint/checker/source"
	"svlint/checker/walk"
	"svlint/models/gender"
	"svlint/models/lexicon"
)

// Genders tells the gender of each word, or if there are none, of those on standard input.
func Genders(model *gender.Model, settings *project.Settings, console Console, words []string) error {
	out := bufio.NewWriter(console.Out)
	failed := false
	answer := func(text string) {
		for word := range strings.FieldsSeq(text) {
			if !utf8.ValidString(word) || !strings.ContainsFunc(word, unicode.IsLetter) {
				console.Complain(fmt.Errorf("%.60q is not a word in UTF-8", word))
				failed = true
				continue
			}
			verdict := model.Of(lexicon.Normalize(word), settings.Vocabulary.Nouns)
			out.WriteString(report.Gender(word, verdict, settings.Language, console.Out.Terminal))
		}
	}
	switch {
	case len(words) > 0:
		answer(strings.Join(words, " "))
	case console.Typed:
		for lines := bufio.NewScanner(console.In); out.Flush() == nil && lines.Scan(); {
			answer(lines.Text())
		}
	default:
		text, err := console.readText(input{File: walk.File{Path: "<stdin>", Settings: settings}, piped: true})
		if err != nil {
			return err
		}
		answer(text)
	}
	if err := out.Flush(); err != nil || !failed {
		return err
	}
	return Incomplete
}

func (c Console) readText(in input) (string, error) {
	var file source.File
	raw, err := c.read(in)
	if err == nil {
		file, err = in.Settings.Decode(raw)
	}
	if err != nil {
		return "", fmt.Errorf("%s: %w", in.Path, err)
	}
	return file.Text, nil
}
