package main

import (
	"github.com/spf13/cobra"

	"svlint/training/build"
)

func buildCommand() *cobra.Command {
	command := &cobra.Command{Use: "build --data DIR", Short: "Train all the models", Args: cobra.NoArgs}
	data := dataFlag(command)
	out := command.Flags().String("out", "models", "the `folder` to write the models to")
	keep := command.Flags().StringSlice("keep", nil, "`models` to take from that folder as they are: lexicon, usage, tagger, gender, detector")
	command.RunE = func(*cobra.Command, []string) error {
		display := newDisplay()
		defer display.Close()
		return build.Models(*data, *out, *keep, display)
	}
	return command
}
