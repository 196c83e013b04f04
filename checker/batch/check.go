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
	"svlint/checker/baseline"
	"svlint/checker/finding"
	"svlint/checker/project"
	"svlint/checker/report"
	"svlint/checker/walk"
)

// A Check is a run of svlint check.
type Check struct {
	Checker *checker.Checker
	Finder  *project.Finder
	Console Console
	// Paths are files and folders, or "-" for standard input, which goes by StdinName if there is one.
	Paths     []string
	StdinName string
	// List, if set, is where some of the Paths come from. It need not hold any prose.
	List *walk.List
	Mode Mode
	// Format is one of report.Formats.
	Format  string
	Version string
	// FailOn is the mildest severity that fails the run, or zero for none.
	FailOn finding.Severity
	// Verbose lists what the summary counts.
	Verbose bool
}

// A Mode is what a Check does with its findings.
type Mode uint8

// The modes.
const (
	Report Mode = iota
	Fix
	Diff
	WriteBaseline
	PruneBaseline
	// ListWords counts the unknown words, and reports nothing else.
	ListWords
)

func (m Mode) changesBaseline() bool { return m == WriteBaseline || m == PruneBaseline }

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

// filesAhead keeps the cores busy among files of uneven size.
const filesAhead = 16

type run struct {
	Check
	walk      walk.Walk
	patcher   *patcher
	baselines baseline.Run
	report    *report.Writer
	progress  progress
	summary   report.Summary
	summaryTo Stream
	// language is that of the first file, and so of the summary.
	language *finding.Language
	problems []string
	// unknown is a file of unknown format. It is a fault only if there was nothing else.
	unknown string
	// conversions tell how to check the named documents that are not text.
	conversions []finding.Text
	changed     bool
	words       wordCount
	// closing follows the summary.
	closing []finding.Text
}

// Run does the check. Once ctx is done it begins no more files, and leaves none half written.
func (c *Check) Run(ctx context.Context) Status {
	r := &run{Check: *c, walk: walk.Walk{Finder: c.Finder}, words: wordCount{}, summary: report.Summary{
		Preview: c.Mode == Diff, Pruned: c.Mode.changesBaseline(), Verbose: c.Verbose,
		Skipped: map[walk.Skip]int{}, Extensions: map[string]int{},
	}}
	if c.Mode == Diff {
		r.patcher = newPatcher(c.Paths, c.StdinName)
	}
	r.progress.share(&r.Console)
	var reportTo Stream
	reportTo, r.summaryTo = r.streams()
	r.report = report.NewWriter(reportTo, c.Format, report.Options{Version: c.Version, Colour: reportTo.Colour})
	err := r.checkAll(ctx)
	if err == nil && ctx.Err() == nil {
		err = r.accountForPaths()
	}
	if err == nil && ctx.Err() == nil {
		err = r.settleBaselines(ctx)
	}
	if ctx.Err() != nil {
		c.Console.Complain(errors.New("interrupted: each file is either as it was or wholly fixed"))
		return Interrupted
	}
	if err == nil {
		err = r.close()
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
	for _, file := range out.before {
		if err := r.countSkipped(file); err != nil {
			return err
		}
	}
	if out.output != nil {
		r.changed = r.Mode == Diff
		if err := r.Console.Out.writeText(out.output); err != nil {
			return err
		}
	}
	switch {
	case errors.Is(out.Err, walk.ErrNoFiles) && !r.needsProse():
		return nil
	case out.Err != nil:
		r.complain(out.Path, out.Err)
		return nil
	case out.Skip != walk.NotSkipped:
		return r.countSkipped(out.File)
	}
	notes := r.compareWithBaseline(out)
	if r.count(out); r.Mode == ListWords {
		r.words.add(out.Findings)
		return nil
	}
	if len(out.Findings) > 0 && r.Mode != Diff {
		if err := r.report.Write(report.File{
			Path: out.Path, RepositoryPath: r.Finder.RepositoryPath(out.Path),
			Text: out.text, Findings: out.Findings, Language: out.Settings.Language,
		}); err != nil {
			return err
		}
	}
	if r.Verbose {
		notes = append(report.Notes(out.Path, out.text, &out.Result), notes...)
	}
	return r.list(notes...)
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

func (r *run) messageLanguage() finding.Language { return *cmp.Or(r.language, new(finding.English)) }

// close ends the report, and writes the summary.
func (r *run) close() error {
	if r.Mode == ListWords {
		return r.words.write(r.Console.Out)
	}
	language := r.messageLanguage()
	r.report.Summarize(r.summary, language)
	if err := r.report.Close(r.problems); err != nil {
		return err
	}
	if r.changed && r.patcher.elsewhere {
		r.closing = append(r.closing, applyThereText.With(r.patcher.base))
	}
	var text strings.Builder
	text.WriteString(r.summary.Text(language, r.summaryTo.Colour))
	for _, line := range r.closing {
		text.WriteString(report.Printable(line.In(language)) + "\n")
	}
	_, err := io.WriteString(r.summaryTo, text.String())
	return err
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
