// Svlint is a proofreader for Swedish, for editors and CI.
package main

import (
	"cmp"
	"errors"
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
			"Begin with: svlint check",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetVersionTemplate("svlint {{.Version}}\n")
	g.addFlags(root)
	root.AddCommand(checkCommand(g), initCommand(), lspCommand(g), rulesCommand(), wordsCommand(g), genderCommand(g), tagCommand(g))

	err := root.Execute()
	status, reported := errors.AsType[exitStatus](err)
	if err != nil && !reported {
		// Cobra's suggestions come on lines of their own.
		g.console().Complain(errors.New(strings.Join(strings.Fields(err.Error()), " ")))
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
