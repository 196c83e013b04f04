package main

import (
	"github.com/spf13/cobra"

	"svlint/training/reproduce"
)

func reproduceCommand() *cobra.Command {
	command := &cobra.Command{Use: "reproduce --data DIR", Short: "Rerun the papers' experiments and write their page", Args: cobra.NoArgs}
	data := dataFlag(command)
	models := command.Flags().String("models", "models", "the `folder` of the models that tag Eukalyptus for the hen paper")
	docs := command.Flags().String("out", "docs", "the `folder` to write papers.md and its pictures to")
	only := command.Flags().String("only", "", "rerun only this `paper`: gender or hen")
	command.RunE = func(*cobra.Command, []string) error {
		display := newDisplay()
		defer display.Close()
		return reproduce.Run(reproduce.Folders{Data: *data, Models: *models, Docs: *docs}, *only, display)
	}
	return command
}
