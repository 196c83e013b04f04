package main

import (
	"github.com/spf13/cobra"

	"svlint/checker"
	"svlint/checker/batch"
)

func tagCommand(g *globals) *cobra.Command {
	command := &cobra.Command{
		Use:   "tag [FILE]",
		Short: "Tag a text with SUC's word classes and features",
		Long: "Write the prose of a file or of standard input as CoNLL-U, with SUC tags in the XPOS column.\n" +
			"Input that is CoNLL-U already keeps its tokens and its other columns.",
		Example: "  echo 'Hen läser sin bok.' | svlint tag",
		Args:    cobra.MaximumNArgs(1),
	}
	flags := addProjectFlags(command)
	command.RunE = func(_ *cobra.Command, paths []string) error {
		set, err := g.models()
		if err != nil {
			return err
		}
		return batch.Tag(checker.New(set), flags.finder(), g.console(), append(paths, "-")[0])
	}
	return command
}
