package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"svlint/checker"
	"svlint/checker/baseline"
	"svlint/checker/batch"
	"svlint/checker/console"
	"svlint/checker/disk"
	"svlint/checker/finding"
	"svlint/checker/git"
	"svlint/checker/project"
	"svlint/checker/report"
	"svlint/checker/source"
	"svlint/checker/walk"
)

type checkFlags struct {
	*projectFlags
	format, failOn               choice
	stdinName, pathsFrom         string
	revision                     string
	changed                      bool
	fix, interactive, diff       bool
	verbose, statistics          bool
	writeBaseline, pruneBaseline bool
}

func checkCommand(g *globals) *cobra.Command {
	command := &cobra.Command{
		Use:   "check [PATH...]",
		Short: "Check files, folders or standard input",
		Long: "Check files, folders (by default this one) or, with -, standard input.\n\n" +
			"The exit status is 0 if all is clean, 1 if there is an error or a warning, and 2 if something\ncould not be checked.",
		Example: "  svlint check docs README.md\n  svlint check --fix --interactive\n  svlint check --changed main\n" +
			"  svlint check --write-baseline\n" +
			"  echo 'Vi har en hus.' | svlint check -",
	}
	f := checkFlags{
		projectFlags: addProjectFlags(command),
		format:       choice{kind: "format", valid: report.Formats, value: "text"},
		// The names stand at the values of their severities.
		failOn: choice{kind: "level", valid: []string{"never", "info", "warning", "error"}, value: "warning"},
	}
	flags := command.Flags()
	f.format.addTo(command, flags, "format", "the report's format")
	f.failOn.addTo(command, flags, "fail-on", "the mildest finding that fails the check")
	flags.BoolVar(&f.fix, "fix", false, "apply the safe fixes, and report what is left")
	flags.BoolVarP(&f.interactive, "interactive", "i", false, "with --fix, ask what to do about each finding that is left")
	flags.BoolVar(&f.diff, "diff", false, "print the safe fixes as a patch, and change nothing")
	flags.BoolVar(&f.writeBaseline, "write-baseline", false, "accept the current findings in "+baseline.Name+", so that only new ones fail")
	flags.BoolVar(&f.pruneBaseline, "prune-baseline", false, "remove the baseline's stale lines and record renames, but accept nothing new")
	flags.BoolVar(&f.NoBaseline, "no-baseline", false, "also report, or fix, what the baseline accepts")
	flags.StringSliceVar(&f.Enable, "enable", nil, "turn on `RULES` (comma-separated)")
	flags.StringSliceVar(&f.Disable, "disable", nil, "turn off `RULES`")
	flags.StringSliceVar(&f.Only, "only", nil, "run `RULES` and no others")
	flags.StringVar(&f.stdinName, "stdin-filename", "", "check standard input with the format and settings of `PATH`")
	flags.StringVar(&f.pathsFrom, "paths-from", "", "check the paths and patterns listed in `FILE`, skipping those that are missing or not prose")
	flags.StringVar(&f.revision, "changed", "", "report only the findings on lines changed since the Git revision `REV`")
	flags.BoolVar(&f.statistics, "statistics", false, "count the findings by rule")
	flags.BoolVar(&f.verbose, "verbose", false, "list what is skipped, ignored, accepted or stale, with its place")
	complete(command, "enable", checker.RuleNames())
	complete(command, "only", checker.RuleNames())
	complete(command, "disable", checker.RuleNames())

	command.RunE = func(command *cobra.Command, paths []string) error {
		f.changed = flags.Changed("changed")
		job, err := f.job(paths, g.console())
		if err != nil {
			return err
		}
		set, err := g.models()
		if err != nil {
			return err
		}
		if f.changed {
			if job.Changes, err = git.ChangesSince(f.revision, job.Paths); err != nil {
				return fmt.Errorf("--changed: %s", finding.Explain(err).In(job.Finder.Language()))
			}
			defer job.Changes.Close()
		}
		job.Checker = checker.New(set)
		paceCollector()
		ctx := command.Context()
		if job.Mode.Writes() && !slices.Contains(job.Paths, batch.StandardInput) {
			// A write that has begun may finish, so that it leaves no temporary file.
			var stop func()
			ctx, stop = signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
			defer stop()
			context.AfterFunc(ctx, stop) // a second signal ends it at once
			signal.Ignore(syscall.SIGPIPE)
		}
		return job.Run(ctx)
	}
	return command
}

func (f *checkFlags) job(paths []string, streams console.Console) (*batch.Check, error) {
	for _, name := range slices.Concat(f.Enable, f.Disable, f.Only) {
		if err := project.CheckName("rule", name, checker.RuleNames()); err != nil {
			return nil, err
		}
	}
	job := &batch.Check{
		Paths: paths, StdinName: f.stdinName, Format: f.format.value, FailOn: finding.Severity(f.failOn.index()),
		Version: version(), Verbose: f.verbose, Statistics: f.statistics, Console: streams,
	}
	switch {
	case len(paths) == 0 && f.stdinName != "":
		job.Paths = []string{"-"}
	case len(paths) == 0 && f.pathsFrom == "":
		job.Paths = []string{"."}
	}
	var err error
	if job.Mode, err = f.mode(slices.Contains(job.Paths, batch.StandardInput)); err != nil {
		return nil, err
	}
	if job.Mode == batch.Review && (!streams.Typed || !streams.Out.Terminal) {
		return nil, errors.New("--interactive needs a terminal for both input and output: without one, use --fix alone")
	}
	f.NoBaseline = f.NoBaseline && job.Mode != batch.WriteBaseline
	job.Finder = f.finder()
	if f.pathsFrom != "" {
		list, err := readList(f.pathsFrom)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", f.pathsFrom, err)
		}
		job.List = walk.ParseList(job.Finder, list.Text)
		job.Paths = append(job.Paths, job.List.Paths...)
	}
	return job, nil
}

// mode returns what the flags ask for, unless they contradict each other.
func (f *checkFlags) mode(piped bool) (batch.Mode, error) {
	refuse := func(reason string) (batch.Mode, error) { return 0, errors.New(reason) }
	switch {
	case f.stdinName != "" && !piped:
		return refuse("--stdin-filename names standard input: give - as the path")
	case f.pathsFrom == batch.StandardInput && piped:
		return refuse("standard input cannot be both a text and the list for --paths-from")
	case f.pruneBaseline && (f.fix || f.diff || piped || f.writeBaseline || f.NoBaseline):
		return refuse("--prune-baseline cannot go with --fix, --diff, --write-baseline, --no-baseline or standard input")
	case f.writeBaseline && (f.fix || f.diff || piped):
		return refuse("--write-baseline cannot go with --fix, --diff or standard input")
	case f.changed && (f.writeBaseline || f.pruneBaseline || piped):
		return refuse("--changed cannot go with --write-baseline, --prune-baseline or standard input")
	case f.interactive && !f.fix:
		return refuse("--interactive changes files, so it needs --fix")
	case f.interactive && (f.diff || piped || f.pathsFrom == batch.StandardInput):
		return refuse("--interactive cannot go with --diff or standard input")
	case (f.diff || f.writeBaseline || f.interactive) && f.format.value != "text":
		return refuse("--diff, --interactive and --write-baseline write no report, and take no --format")
	case f.writeBaseline:
		return batch.WriteBaseline, nil
	case f.pruneBaseline:
		return batch.PruneBaseline, nil
	case f.diff:
		return batch.Diff, nil
	case f.interactive:
		return batch.Review, nil
	case f.fix:
		return batch.Fix, nil
	}
	return batch.Report, nil
}

// readList reads a stream, since a list often comes through a named pipe.
func readList(path string) (list source.File, err error) {
	in := os.Stdin
	if path != "-" {
		if in, err = os.Open(path); err != nil {
			return list, disk.Cause(err)
		}
		defer in.Close()
	}
	raw, err := disk.ReadStream(in)
	if err != nil {
		return list, err
	}
	return source.Decode(raw, "")
}
