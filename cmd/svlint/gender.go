package main

import (
	"github.com/spf13/cobra"

	"svlint/checker/batch"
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
		return batch.Genders(set.Gender, settings, g.console(), words)
	}
	return command
}
