package batch

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"svlint/checker/baseline"
	"svlint/checker/finding"
	"svlint/checker/parallel"
	"svlint/checker/report"
	"svlint/checker/walk"
)

var wroteText = finding.Text{English: "Wrote %s.", Swedish: "Skrev %s."}

// checked returns a file with all its findings, accepted or not.
func (r *run) checked(out *outcome) baseline.Checked {
	path, _ := r.Finder.Abs(out.Path) // its settings were found from this path
	findings := out.Findings
	for _, others := range [][]finding.Finding{out.Accepted, out.old()} {
		if len(findings) == 0 {
			findings = others
		} else if len(others) > 0 {
			findings = slices.Concat(others, findings)
		}
	}
	finding.Sort(findings)
	return baseline.Checked{Path: path, Findings: findings, Ran: out.Settings.Runs}
}

// compareWithBaseline does again what the engine did on its own core, but now in order, so that
// of a renamed file and its copies only the first is accepted.
func (r *run) compareWithBaseline(out *outcome) (notes []report.Note) {
	b := out.Settings.Baseline
	if b == nil && r.Mode != WriteBaseline {
		return nil
	}
	file := r.checked(out)
	if b != nil {
		match := r.baselines.Match(b, file)
		out.Findings, out.Accepted = match.Reported, match.Accepted
		if out.filter != nil {
			out.filter.Sift(&out.Result)
		}
		notes = append(r.countRenamed(out.Path, match), r.countStale(match.Stale)...)
		if r.Mode == PruneBaseline {
			r.baselines.Prune(b, file.Path, match.Stale)
		}
	}
	if r.Mode == WriteBaseline {
		if b != nil {
			r.baselines.Accept(b.Dir, file)
		} else {
			r.baselines.Accept(r.Finder.Home(file.Path, r.Paths), file)
		}
		out.Findings, out.Accepted = nil, file.Findings
	}
	return notes
}

func (r *run) countRenamed(path string, match baseline.Match) []report.Note {
	if match.Former == "" {
		return nil
	}
	r.summary.Renamed++
	return []report.Note{report.RenameNote(path, match.Former)}
}

func (r *run) countStale(lines []baseline.Line) (notes []report.Note) {
	r.summary.Stale += len(lines)
	if r.Verbose {
		for _, line := range lines {
			line.Baseline = r.shown(line.Baseline)
			notes = append(notes, report.StaleNote(line))
		}
	}
	return notes
}

// settleBaselines deals with the lines of files that are gone, and writes the baselines if that is the job.
func (r *run) settleBaselines(ctx context.Context) error {
	for _, b := range r.baselines.Baselines() {
		var stale []baseline.Line
		switch {
		case r.Finder.Partial() || r.Changes != nil || r.summary.Failed > 0:
			// A file that seems gone may have been renamed, and not been recognised.
		case r.Mode.changesBaseline():
			if r.walk.Covers(b.Dir) || r.followRenames(ctx, b) {
				stale = r.baselines.DropOrphaned(b)
			}
		case r.walk.HasFolders():
			stale = slices.DeleteFunc(r.baselines.Orphaned(b), func(line baseline.Line) bool { return !r.walk.Covers(filepath.Join(b.Dir, line.File)) })
		}
		if err := r.list(r.countStale(stale)...); err != nil {
			return err
		}
	}
	if r.Mode.changesBaseline() && ctx.Err() == nil {
		written, err := r.baselines.Write()
		if err != nil {
			r.complain("", err)
		}
		for _, path := range written {
			r.closing = append(r.closing, wroteText.With(path))
		}
	}
	return nil
}

// followRenames looks for the files that are gone among those outside the run, and reports whether it could read them all.
func (r *run) followRenames(ctx context.Context, b *baseline.Baseline) (complete bool) {
	if len(r.baselines.Orphaned(b)) == 0 {
		return true
	}
	unlisted := func(yield func(input) bool) {
		for file := range (&walk.Walk{Finder: r.Finder}).Files([]string{b.Dir}) {
			candidate := file.Wanted() && file.Settings.Baseline == b && !b.Lists(file.Path) && !r.walk.Covers(file.Path)
			if (candidate || file.Err != nil) && !yield(input{File: file}) {
				return
			}
		}
	}
	for out := range parallel.InOrder(unlisted, filesAhead, func(in input) outcome { return r.examine(ctx, in) }) {
		if out.Err != nil {
			return errors.Is(out.Err, walk.ErrNoFiles)
		}
		if r.baselines.Match(b, r.checked(&out)).Former != "" {
			r.summary.Renamed++
		}
	}
	return true
}
