package main

import (
	"github.com/spf13/cobra"

	"svlint/checker"
	"svlint/checker/batch"
)

func wordsCommand(g *globals) *cobra.Command {
	command := &cobra.Command{
		Use:   "words [PATH...]",
		Short: "List the unknown and misspelt words by count",
		Long: "List the words that svlint does not know in files, folders (by default this one) or, with -, standard input.\n\n" +
			"Each line is a word and its count, with a tab between. Remove the misspellings,\nand name the file under word-lists in svlint.toml.",
		Example: "  svlint words docs",
	}
	flags := addProjectFlags(command)
	command.RunE = func(command *cobra.Command, paths []string) error {
		set, err := g.models()
		if err != nil {
			return err
		}
		if len(paths) == 0 {
			paths = []string{"."}
		}
		flags.Only, flags.NoBaseline = []string{"spelling", "unknown-word"}, true
		job := batch.Check{Checker: checker.New(set), Finder: flags.finder(), Console: g.console(), Paths: paths, Mode: batch.ListWords, Format: "text"}
		return job.Run(command.Context())
	}
	return command
}
