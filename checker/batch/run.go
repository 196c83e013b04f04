package batch

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"svlint/checker/baseline"
	"svlint/checker/console"
	"svlint/checker/finding"
	"svlint/checker/parallel"
	"svlint/checker/patch"
	"svlint/checker/project"
	"svlint/checker/report"
	"svlint/checker/review"
	"svlint/checker/walk"
)

var (
	progressText    = finding.Text{English: "Checked %d files in %.1f s…", Swedish: "Har granskat %d filer på %.1f s…"}
	interruptedText = finding.Text{English: "interrupted: what was done is saved, and no file is half written", Swedish: "avbröts: det som hann göras är sparat, och ingen fil är halvskriven"}
	noReportText    = finding.Text{English: "cannot write the report: %s", Swedish: "kan inte skriva rapporten: %s"}
	applyThereText  = finding.Text{
		English: "The patch reaches outside this folder: apply it in %s.",
		Swedish: "Ändringarna når utanför den här mappen: tillämpa dem i %s.",
	}
)

// filesAhead keeps the cores busy among files of uneven size.
const filesAhead = 16

type run struct {
	Check
	walk      walk.Walk
	baselines baseline.Run
	// Each of these serves one mode.
	patches *patch.Writer
	patched bool
	review  *review.Session
	words   wordCount

	report    *report.Writer
	progress  console.Progress
	summary   report.Summary
	summaryTo console.Stream
	// language is that of the first file, and so of the summary.
	language *finding.Language
	problems []string
	// unknown is a file of unknown format. It is a fault only if there was nothing else.
	unknown string
	// conversions tell how to check the named documents that are not text.
	conversions []finding.Text
	// closing follows the summary.
	closing []finding.Text
}

// Run does the check. Once ctx is done it begins no more files, and leaves none half written.
func (c *Check) Run(ctx context.Context) Status {
	r := newRun(c)
	err := r.checkAll(ctx)
	if err == nil && ctx.Err() == nil {
		err = r.accountForPaths()
	}
	if err == nil && ctx.Err() == nil {
		err = r.settleBaselines(ctx)
	}
	if ctx.Err() != nil {
		c.Console.Complain(interruptedText.In(r.messageLanguage()))
		return Interrupted
	}
	if err == nil {
		err = r.close()
	}
	switch {
	case err != nil:
		c.Console.Complain(noReportText.With(finding.Explain(err)).In(r.messageLanguage()))
		return Incomplete
	case r.summary.Failed > 0:
		return Incomplete
	case r.FailOn > 0 && (r.patched || slices.Max(r.summary.Findings[r.FailOn:]) > 0):
		return Failing
	}
	return Clean
}

func newRun(c *Check) *run {
	r := &run{Check: *c, walk: walk.Walk{Finder: c.Finder}, words: wordCount{}, summary: report.Summary{
		Preview: c.Mode == Diff, Pruned: c.Mode.changesBaseline(), Verbose: c.Verbose, Statistics: c.Statistics,
		Skipped: map[walk.Skip]int{}, Extensions: map[string]int{},
	}}
	if c.Changes != nil {
		r.walk.Only, r.summary.Since = c.Changes.Touch, c.Changes.Revision
	}
	switch c.Mode {
	case Diff:
		paths := slices.Clone(c.Paths)
		if i := slices.Index(paths, StandardInput); i >= 0 {
			paths[i] = cmp.Or(c.StdinName, StandardInput)
		}
		r.patches = patch.NewWriter(paths)
	case Review:
		r.review = &review.Session{Checker: c.Checker, Finder: c.Finder, Console: c.Console, Named: c.Paths}
	}
	r.progress.Share(&r.Console)
	// Standard output is for whatever a program may read from it.
	reportTo := r.Console.Out
	switch r.summaryTo = r.Console.Err; {
	case c.Mode == Diff, c.Mode == Fix && r.readsInput():
		reportTo = r.Console.Err
	case c.Format == "text":
		r.summaryTo = r.Console.Out
	}
	r.report = report.NewWriter(reportTo, c.Format, report.Options{Version: c.Version, Colour: reportTo.Colour, Width: reportTo.Width})
	return r
}

func (r *run) readsInput() bool { return slices.Contains(r.Paths, StandardInput) }

// checkAll returns an error only if the output cannot be written.
func (r *run) checkAll(ctx context.Context) error {
	// A person may be typing.
	if !r.readsInput() && r.Mode != Review {
		r.progress.Start(func(files int64, seconds float64) string {
			return progressText.With(files, seconds).In(r.Finder.Language())
		})
		defer r.progress.Stop()
	}
	for out := range parallel.InOrder(r.inputs(ctx), filesAhead, func(in input) outcome { return r.examine(ctx, in) }) {
		if ctx.Err() != nil {
			break
		}
		if err := r.take(ctx, &out); err != nil {
			return err
		}
	}
	return nil
}

func (r *run) take(ctx context.Context, out *outcome) error {
	if r.language == nil && out.Settings != nil {
		r.language = &out.Settings.Language
	}
	for _, file := range out.before {
		if err := r.countSkipped(file); err != nil {
			return err
		}
	}
	if out.output != nil {
		r.patched = r.Mode == Diff
		if err := r.Console.Out.WriteText(out.output); err != nil {
			return err
		}
	}
	switch {
	case errors.Is(out.Err, walk.ErrNoFiles) && !r.needsProse(), out.Skip == walk.Unchanged:
		return nil
	case out.Err != nil:
		r.complain(out.Path, out.Err)
		return nil
	case out.Skip != walk.NotSkipped:
		return r.countSkipped(out.File)
	}
	if r.Mode == Review && len(out.Findings) > 0 {
		document := review.Document{Path: out.Path, Settings: out.Settings, Content: &out.content, Result: &out.Result}
		if err := r.review.Walk(ctx, document); err != nil && ctx.Err() == nil {
			r.complain(out.Path, notFixed(err))
		}
	}
	notes := r.compareWithBaseline(out)
	r.count(out)
	switch {
	case r.Mode == ListWords:
		r.words.add(out.Findings)
	case len(out.Findings) > 0 && r.Mode != Diff && r.Mode != Review:
		if err := r.report.Write(report.File{
			Path: out.Path, RepositoryPath: r.Finder.RepositoryPath(out.Path),
			Text: out.content.Text, Findings: out.Findings, Language: out.Settings.Language,
		}); err != nil {
			return err
		}
	}
	if r.Verbose {
		notes = append(report.Notes(out.Path, out.content.Text, &out.Result), notes...)
	}
	return r.list(notes...)
}

// complain reports a problem, with a path unless it is empty. A faulty configuration names itself,
// and is reported once for all its files.
func (r *run) complain(path string, err error) {
	problem := finding.Explain(err).In(r.messageLanguage())
	if _, shared := errors.AsType[*project.ConfigError](err); shared {
		if slices.Contains(r.problems, problem) {
			return
		}
	} else if path != "" {
		problem = path + ": " + problem
	}
	r.problems = append(r.problems, problem)
	r.summary.Failed++
	r.Console.Complain(problem)
}

func (r *run) messageLanguage() finding.Language {
	if r.language == nil {
		return r.Finder.Language()
	}
	return *r.language
}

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
	if r.patched && r.patches.Elsewhere {
		r.closing = append(r.closing, applyThereText.With(r.patches.Base))
	}
	var text strings.Builder
	text.WriteString(r.summary.Text(language, r.summaryTo.Colour))
	for _, line := range r.closing {
		text.WriteString(report.Printable(line.In(language)) + "\n")
	}
	_, err := io.WriteString(r.summaryTo, text.String())
	return err
}
