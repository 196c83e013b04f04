package batch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"svlint/checker"
	"svlint/checker/finding"
	"svlint/checker/language"
	"svlint/checker/project"
	"svlint/checker/report"
)

// A Check is a run of svlint check.
type Check struct {
	Checker *checker.Checker
	Finder  *project.Finder
	Console Console
	// Paths are files and folders, or "-" for standard input, which goes by StdinName if there is one.
	Paths     []string
	StdinName string
	Mode      Mode
	// Format is one of report.Formats.
	Format  string
	Version string
	// FailOn is the mildest severity that fails the run, or zero for none.
	FailOn finding.Severity
}

// A Mode is what a Check does with its findings.
type Mode uint8

// The modes. WriteBaseline needs a Finder that does not use the baseline.
const (
	Report Mode = iota
	Fix
	Diff
	WriteBaseline
)

// A Status is the exit status of a job. As an error it is one that has been reported.
type Status int

func (s Status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// The statuses.
const (
	Clean       Status = 0
	Failing     Status = 1
	Incomplete  Status = 2
	Interrupted Status = 130
)

var (
	wroteText = finding.Text{English: "Wrote %s.\n", Swedish: "Skrev %s.\n"}

	errUnknownFormat = errors.New("has no format that svlint knows: rename it, or give it one under [[overrides]] in " + project.ConfigName)
)

// filesAhead keeps the cores busy among files of uneven size.
const filesAhead = 16

type run struct {
	Check
	report   *report.Writer
	baseline *project.BaselineWriter
	progress progress
	summary  report.Summary
	// language is that of the first file, and so of the summary.
	language *finding.Language
	problems []string
	// unknown is a file of unknown format. It is a fault only if there was nothing else.
	unknown string
	changed bool
}

// Run does the check. Once ctx is done it begins no more files, and leaves none half written.
func (c *Check) Run(ctx context.Context) Status {
	r := &run{Check: *c, baseline: c.Finder.NewBaselineWriter(c.Paths)}
	r.progress.share(&r.Console)
	r.summary.Preview = c.Mode == Diff
	reportTo, summaryTo := r.streams()
	r.report = report.NewWriter(reportTo, c.Format, report.Options{Version: c.Version, Colour: reportTo.Colour})
	err := r.checkAll(ctx)
	if ctx.Err() != nil {
		c.Console.Complain(errors.New("interrupted: each file is either as it was or wholly fixed"))
		return Interrupted
	}
	if r.unknown != "" && r.summary.Files+r.summary.Skipped[project.SkipExcluded] == 0 {
		r.complain(r.unknown, errUnknownFormat)
	}
	language := *cmp.Or(r.language, new(finding.English))
	var closing strings.Builder
	if err == nil && c.Mode == WriteBaseline {
		written, err := r.baseline.Write()
		if err != nil {
			r.complain("", err)
		}
		for _, path := range written {
			closing.WriteString(wroteText.With(report.Printable(path)).In(language))
		}
	}
	if err = cmp.Or(err, r.report.Close(r.problems)); err == nil {
		_, err = io.WriteString(summaryTo, r.summary.Text(language, summaryTo.Colour)+closing.String())
	}
	if err != nil {
		c.Console.Complain(fmt.Errorf("cannot write the report: %w", err))
		return Incomplete
	}
	return r.status()
}

// streams gives standard output to whatever a program may read from it.
func (r *run) streams() (reportTo, summaryTo Stream) {
	switch {
	case r.Mode == Diff, r.Mode == Fix && slices.Contains(r.Paths, standardInput):
		return r.Console.Err, r.Console.Err
	case r.Format == "text":
		return r.Console.Out, r.Console.Out
	}
	return r.Console.Out, r.Console.Err
}

// checkAll returns an error only if the output cannot be written.
func (r *run) checkAll(ctx context.Context) (err error) {
	// Standard input may be a person who is still typing.
	if !slices.Contains(r.Paths, standardInput) {
		r.progress.start()
		defer r.progress.stop()
	}
	for out := range inOrder(r.inputs(ctx), filesAhead, func(in input) outcome { return r.process(ctx, in) }) {
		if ctx.Err() != nil {
			break
		}
		if err = r.take(&out); err != nil {
			break
		}
	}
	return err
}

func (r *run) take(out *outcome) error {
	if r.language == nil && out.Settings != nil {
		r.language = &out.Settings.Language
	}
	if out.output != nil {
		r.changed = r.Mode == Diff
		if err := r.Console.Out.writeText(out.output); err != nil {
			return err
		}
	}
	if out.Err == nil && out.Skip == project.NotSkipped && r.Mode == WriteBaseline {
		out.Err = r.baseline.Accept(out.Path, out.Findings)
		out.Accepted, out.Findings = out.Findings, nil
	}
	switch {
	case out.Err != nil:
		r.complain(out.Path, out.Err)
	case out.Skip != project.NotSkipped:
		r.summary.Skipped[out.Skip]++
		if out.Skip == project.SkipUnknownFormat {
			r.unknown = cmp.Or(r.unknown, out.Path)
		}
	default:
		r.count(out)
	}
	if out.Err != nil || len(out.Findings) == 0 || r.Mode == Diff {
		return nil
	}
	return r.report.Write(report.File{
		Path: out.Path, RepositoryPath: r.Finder.RepositoryPath(out.Path),
		Text: out.text, Findings: out.Findings, Language: out.Settings.Language,
	})
}

func (r *run) count(out *outcome) {
	s := &r.summary
	s.Files++
	r.progress.files.Add(1)
	s.Fixed += out.Fixed
	s.Accepted += len(out.Accepted)
	for _, skipped := range out.Skipped {
		if skipped.Reason == language.Declared {
			s.Declared++
		} else {
			s.Foreign++
		}
	}
	for i, f := range out.Findings {
		s.Findings[f.Severity]++
		if _, safe := out.Findings[i].SafeFix(); safe {
			s.Fixable++
		}
	}
}

// complain reports a problem. A faulty configuration names itself, and is reported once for all its files.
func (r *run) complain(path string, err error) {
	if _, shared := errors.AsType[*project.ConfigError](err); !shared {
		err = fmt.Errorf("%s: %w", path, err)
	} else if slices.Contains(r.problems, err.Error()) {
		return
	}
	r.problems = append(r.problems, err.Error())
	r.summary.Failed++
	r.Console.Complain(err)
}

func (r *run) status() Status {
	switch {
	case r.summary.Failed > 0:
		return Incomplete
	case r.FailOn > 0 && (r.changed || slices.Max(r.summary.Findings[r.FailOn:]) > 0):
		return Failing
	}
	return Clean
}
