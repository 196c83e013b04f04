package main

import (
	"errors"
	"os"

	"github.com/spf13/cobra"

	"svlint/lsp"
)

func lspCommand(g *globals) *cobra.Command {
	command := &cobra.Command{
		Use:   "lsp",
		Short: "Run the language server on standard input and output",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			set, err := g.models()
			if err != nil {
				return err
			}
			err = lsp.Serve(command.Context(), os.Stdin, os.Stdout, lsp.Options{Models: set, Version: version()})
			if errors.Is(err, lsp.ErrNoShutdown) {
				return exitStatus(1)
			}
			return err
		},
	}
	command.Flags().Bool("stdio", true, "accepted because some editors pass it")
	return command
}
