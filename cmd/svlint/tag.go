package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"svlint/checker"
	"svlint/checker/disk"
	"svlint/checker/tagging"
	"svlint/checker/walk"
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
		file, in := walk.Piped(flags.finder(), ""), os.Stdin
		if len(paths) > 0 && paths[0] != "-" {
			if in, err = os.Open(paths[0]); err != nil {
				return fmt.Errorf("%s: %w", paths[0], disk.Cause(err))
			}
			defer in.Close()
			file = walk.Named(flags.finder(), paths[0])
		}
		if file.Err != nil {
			return file.Err
		}
		return tagging.Write(g.console().Out, checker.New(set), file, in)
	}
	return command
}
