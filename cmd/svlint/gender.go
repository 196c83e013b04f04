package main

import (
	"bufio"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"svlint/checker/batch"
	"svlint/checker/console"
	"svlint/checker/finding"
	"svlint/checker/project"
	"svlint/checker/report"
	"svlint/checker/walk"
	"svlint/models/gender"
	"svlint/models/lexicon"
)

func genderCommand(g *globals) *cobra.Command {
	command := &cobra.Command{
		Use:   "gender [WORD...]",
		Short: "Tell whether nouns take en or ett",
		Long: "Tell whether nouns, in their base form, take en or ett. With no words, read them from standard input.\n\n" +
			"In a pipe each line is the word, en, ett or en/ett, the source and the confidence, with tabs between.",
		Example:           "  svlint gender hus autentiseringsnyckel",
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	flags := addProjectFlags(command)
	command.RunE = func(_ *cobra.Command, words []string) error {
		settings, err := flags.finder().SettingsHere()
		if err != nil {
			return err
		}
		set, err := g.models()
		if err != nil {
			return err
		}
		return tellGenders(set.Gender, settings, g.console(), words)
	}
	return command
}

var notAWord = finding.Text{English: "%.60q is not a word in UTF-8", Swedish: "%.60q är inget ord i UTF-8"}

func tellGenders(model *gender.Model, settings *project.Settings, streams console.Console, words []string) (status error) {
	out := bufio.NewWriter(streams.Out)
	answer := func(text string) {
		for word := range strings.FieldsSeq(text) {
			if !utf8.ValidString(word) || !strings.ContainsFunc(word, unicode.IsLetter) {
				streams.Complain(notAWord.With(word).In(settings.Language))
				status = batch.Incomplete
				continue
			}
			verdict := model.Of(lexicon.Normalize(word), settings.Vocabulary.Nouns)
			out.WriteString(report.Gender(word, verdict, settings.Language, streams.Out.Terminal))
		}
	}
	switch {
	case len(words) > 0:
		answer(strings.Join(words, " "))
	case streams.Typed:
		for lines := bufio.NewScanner(streams.In); out.Flush() == nil && lines.Scan(); {
			answer(lines.Text())
		}
	default:
		text, err := (&walk.File{Settings: settings}).ReadText(streams.In)
		if err != nil {
			return fmt.Errorf("<stdin>: %w", err)
		}
		answer(text)
	}
	if err := out.Flush(); err != nil {
		return err
	}
	return status
}
