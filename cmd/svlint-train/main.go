// Command svlint-train builds and measures svlint's models.
package main

import (
	"fmt"
	"os"

	"github.com/mattn/go-isatty"
	"github.com/spf13/cobra"

	"svlint/training/progress"
)

func main() { os.Exit(run()) }

func run() int {
	root := &cobra.Command{
		Use:           "svlint-train",
		Short:         "Build and measure svlint's models",
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.AddCommand(
		fetchCommand(),
		buildCommand(),
		evalCommand(),
		reproduceCommand(),
	)
	if err := root.Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "svlint-train:", err)
		return 2
	}
	return 0
}

// dataFlag adds the required flag --data.
func dataFlag(command *cobra.Command) *string {
	data := command.Flags().String("data", "", "the data `folder`")
	_ = command.MarkFlagRequired("data")
	return data
}

func newDisplay() *progress.Display {
	return progress.New(os.Stderr, isatty.IsTerminal(os.Stderr.Fd()))
}
