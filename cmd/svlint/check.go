package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"svlint/checker"
	"svlint/checker/batch"
	"svlint/checker/finding"
	"svlint/checker/project"
	"svlint/checker/report"
)

type checkFlags struct {
	*projectFlags
	format, failOn           choice
	stdinName                string
	fix, diff, writeBaseline bool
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
	flags.BoolVar(&f.writeBaseline, "write-baseline", false, "accept today's findings in "+project.BaselineName+", so that only new ones fail")
	flags.BoolVar(&f.NoBaseline, "no-baseline", false, "also report, or fix, what the baseline accepts")
	flags.StringSliceVar(&f.Enable, "enable", nil, "turn on `RULES`, with commas between them")
	flags.StringSliceVar(&f.Disable, "disable", nil, "turn off `RULES`")
	flags.StringVar(&f.stdinName, "stdin-filename", "", "check standard input with the format and settings of `PATH`")
	complete(command, "enable", project.RuleNames())
	complete(command, "disable", project.RuleNames())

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
		ctx := command.Context()
		if (job.Mode == batch.Fix || job.Mode == batch.WriteBaseline) && !slices.Contains(job.Paths, "-") {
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
	for _, name := range slices.Concat(f.Enable, f.Disable) {
		if err := project.CheckName("rule", name, project.RuleNames()); err != nil {
			return nil, err
		}
	}
	job := &batch.Check{Paths: paths, StdinName: f.stdinName, Format: f.format.value, FailOn: finding.Severity(f.failOn.index()), Version: version()}
	switch {
	case len(paths) == 0 && f.stdinName != "":
		job.Paths = []string{"-"}
	case len(paths) == 0:
		job.Paths = []string{"."}
	}
	piped := slices.Contains(job.Paths, "-")
	switch {
	case f.stdinName != "" && !piped:
		return nil, errors.New("--stdin-filename names standard input: give - as the path")
	case f.writeBaseline && (f.fix || f.diff || piped):
		return nil, errors.New("--write-baseline cannot go with --fix, --diff or standard input")
	case (f.diff || f.writeBaseline) && job.Format != "text":
		return nil, errors.New("--diff and --write-baseline write no report, and take no --format")
	case f.writeBaseline:
		job.Mode, f.NoBaseline = batch.WriteBaseline, true
	case f.diff:
		job.Mode = batch.Diff
	case f.fix:
		job.Mode = batch.Fix
	}
	job.Finder = f.finder()
	return job, nil
}
