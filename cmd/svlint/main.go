// Svlint is a proofreader for Swedish, for editors and CI.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"svlint/checker/batch"
)

// exitStatus is the error of a command that has said all it has to say.
type exitStatus = batch.Status

func main() {
	g := newGlobals()
	root := &cobra.Command{
		Use:   "svlint",
		Short: "A proofreader for Swedish",
		Long: "svlint finds errors in Swedish documents: spelling, en and ett, de and dem, agreement and more.\n" +
			"Start with: svlint check",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	// Cobra's own flag needs a template for this wording, and a template keeps the linker from dropping unused methods.
	showVersion := root.Flags().BoolP("version", "v", false, "print the version")
	root.RunE = func(*cobra.Command, []string) error {
		if !*showVersion {
			return root.Help()
		}
		_, err := fmt.Println("svlint", version())
		return err
	}
	g.addFlags(root)
	root.AddCommand(checkCommand(g), initCommand(), lspCommand(g), rulesCommand(), wordsCommand(g), genderCommand(g), tagCommand(g))

	err := root.Execute()
	status, reported := errors.AsType[exitStatus](err)
	if err != nil && !reported {
		// Cobra's suggestions come on lines of their own.
		g.console().Complain(strings.Join(strings.Fields(err.Error()), " "))
		status = batch.Incomplete
	}
	os.Exit(int(status))
}

// release is set by the release build.
var release string

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && release == "" && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version[1:]
	}
	return cmp.Or(release, "0.0.0-dev")
}
