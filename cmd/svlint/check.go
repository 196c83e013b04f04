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
	"svlint/checker/disk"
	"svlint/checker/finding"
	"svlint/checker/project"
	"svlint/checker/report"
	"svlint/checker/source"
	"svlint/checker/walk"
)

type checkFlags struct {
	*projectFlags
	format, failOn               choice
	stdinName, pathsFrom         string
	fix, diff, verbose           bool
	writeBaseline, pruneBaseline bool
}

func checkCommand(g *globals) *cobra.Command {
	command := &cobra.Command{
		Use:   "check [PATH...]",
		Short: "Check files, folders or standard input",
		Long: "Check files, folders (by default this one) or, with -, standard input.\n\n" +
			"The exit status is 0 if all is clean, 1 if there is an error or a warning, and 2 if something\ncould not be checked.",
		Example: "  svlint check docs README.md\n  svlint check --fix\n  svlint check --write-baseline\n" +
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
	flags.BoolVar(&f.diff, "diff", false, "print the safe fixes as a patch, and change nothing")
	flags.BoolVar(&f.writeBaseline, "write-baseline", false, "accept today's findings in "+baseline.Name+", so that only new ones fail")
	flags.BoolVar(&f.pruneBaseline, "prune-baseline", false, "remove the baseline's stale lines and record renames, but accept nothing new")
	flags.BoolVar(&f.NoBaseline, "no-baseline", false, "also report, or fix, what the baseline accepts")
	flags.StringSliceVar(&f.Enable, "enable", nil, "turn on `RULES`, with commas between them")
	flags.StringSliceVar(&f.Disable, "disable", nil, "turn off `RULES`")
	flags.StringSliceVar(&f.Only, "only", nil, "run `RULES` and no others")
	flags.StringVar(&f.stdinName, "stdin-filename", "", "check standard input with the format and settings of `PATH`")
	flags.StringVar(&f.pathsFrom, "paths-from", "", "check the paths and patterns in `FILE`, one a line, which may be missing or hold no prose")
	flags.BoolVar(&f.verbose, "verbose", false, "list what is skipped, ignored, accepted or stale, with its place")
	complete(command, "enable", checker.RuleNames())
	complete(command, "only", checker.RuleNames())
	complete(command, "disable", checker.RuleNames())

	command.RunE = func(command *cobra.Command, paths []string) error {
		job, err := f.job(paths)
		if err != nil {
			return err
		}
		set, err := g.models()
		if err != nil {
			return err
		}
		job.Checker, job.Console = checker.New(set), g.console()
		paceCollector()
		ctx := command.Context()
		if job.Mode != batch.Report && job.Mode != batch.Diff && !slices.Contains(job.Paths, "-") {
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

func (f *checkFlags) job(paths []string) (*batch.Check, error) {
	for _, name := range slices.Concat(f.Enable, f.Disable, f.Only) {
		if err := project.CheckName("rule", name, checker.RuleNames()); err != nil {
			return nil, err
		}
	}
	job := &batch.Check{
		Paths: paths, StdinName: f.stdinName, Format: f.format.value, FailOn: finding.Severity(f.failOn.index()),
		Version: version(), Verbose: f.verbose,
	}
	switch {
	case len(paths) == 0 && f.stdinName != "":
		job.Paths = []string{"-"}
	case len(paths) == 0 && f.pathsFrom == "":
		job.Paths = []string{"."}
	}
	piped := slices.Contains(job.Paths, "-")
	switch {
	case f.stdinName != "" && !piped:
		return nil, errors.New("--stdin-filename names standard input: give - as the path")
	case f.pathsFrom == "-" && piped:
		return nil, errors.New("standard input cannot be both a text and the list for --paths-from")
	case f.pruneBaseline && (f.fix || f.diff || piped || f.writeBaseline || f.NoBaseline):
		return nil, errors.New("--prune-baseline cannot go with --fix, --diff, --write-baseline, --no-baseline or standard input")
	case f.writeBaseline && (f.fix || f.diff || piped):
		return nil, errors.New("--write-baseline cannot go with --fix, --diff or standard input")
	case (f.diff || f.writeBaseline) && job.Format != "text":
		return nil, errors.New("--diff and --write-baseline write no report, and take no --format")
	case f.writeBaseline:
		job.Mode, f.NoBaseline = batch.WriteBaseline, false
	case f.pruneBaseline:
		job.Mode = batch.PruneBaseline
	case f.diff:
		job.Mode = batch.Diff
	case f.fix:
		job.Mode = batch.Fix
	}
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
