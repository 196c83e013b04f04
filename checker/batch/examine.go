package batch

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"svlint/checker"
	"svlint/checker/changed"
	"svlint/checker/disk"
	"svlint/checker/finding"
	"svlint/checker/patch"
	"svlint/checker/source"
	"svlint/checker/walk"
)

// An input is a file, or standard input under a file's name.
type input struct {
	walk.File
	piped bool
	// before are the skipped paths since the last input, which are too many and too little work to go alone.
	before []walk.File
}

const maxBefore = 256

// An outcome is what came of one input.
type outcome struct {
	input
	checker.Result
	// content has the text that the findings point into.
	content source.File
	// filter is nil unless the run is limited to what has changed.
	filter *changed.Filter
	// output is a diff, or the fixed standard input.
	output []byte
}

// old returns the findings that were left out as no part of the change.
func (out *outcome) old() []finding.Finding {
	if out.filter == nil {
		return nil
	}
	return out.filter.Old
}

// inputs yields standard input first, if it is asked for, and then the files.
func (r *run) inputs(ctx context.Context) iter.Seq[input] {
	return func(yield func(input) bool) {
		if r.readsInput() && !yield(input{File: walk.Piped(r.Finder, r.StdinName), piped: true}) {
			return
		}
		var skipped []walk.File
		for file := range r.walk.Files(slices.DeleteFunc(slices.Clone(r.Paths), func(path string) bool { return path == StandardInput })) {
			if file.Err == nil && !file.Wanted() && len(skipped) < maxBefore {
				skipped = append(skipped, file)
				continue
			}
			if ctx.Err() != nil || !yield(input{File: file, before: skipped}) {
				return
			}
			skipped = nil
		}
		if last := len(skipped) - 1; last >= 0 {
			yield(input{File: skipped[last], before: skipped[:last]})
		}
	}
}

// examine checks an input, and fixes it if that is the job. It runs on any core.
func (r *run) examine(ctx context.Context, in input) outcome {
	out := outcome{input: in}
	var original source.File
	check := func(file source.File) error {
		original, out.content = file, file
		return r.check(ctx, &out)
	}
	if in.piped {
		raw, err := disk.ReadStream(r.Console.In)
		if r.Mode == Fix {
			// An editor replaces its buffer with the output, so the text comes back whatever happens.
			out.output = raw
		}
		if out.Err = cmp.Or(out.Err, err); out.Wanted() {
			out.LoadBytes(raw, check)
		}
	} else if out.Wanted() {
		out.Load(check)
	}
	if out.Wanted() && out.content.Text != original.Text {
		out.Err = notFixed(r.deliverFixes(&out, original))
	}
	// What waits for its turn should be small.
	out.Document.Blocks, out.Document.Comments = nil, nil
	if len(out.Findings)+len(out.Accepted) == 0 && !r.Verbose {
		out.content.Text = ""
	}
	return out
}

func (r *run) check(ctx context.Context, out *outcome) (err error) {
	if r.Changes != nil {
		if out.filter, err = r.filterFor(ctx, out); err != nil || out.Skip == walk.Unchanged {
			return err
		}
	}
	if r.Mode.fixes() {
		out.content.Text, out.Result, err = r.Checker.Fix(ctx, out.content.Text, out.Settings, nil)
	} else {
		out.Result, err = r.Checker.Check(ctx, out.content.Text, out.Settings, nil)
	}
	return err
}

// filterFor limits a file's settings to what has changed. A new file needs no filter.
func (r *run) filterFor(ctx context.Context, out *outcome) (*changed.Filter, error) {
	raw, err := r.Changes.Former(out.Path)
	if raw == nil {
		return nil, err
	}
	former, err := out.Settings.Decode(raw)
	if err != nil {
		// Git stores a file with a working-tree-encoding as UTF-8. What is no text at all has no lines in common with it.
		former, _ = source.Decode(raw, "")
	}
	if former.Text == out.content.Text {
		out.Skip = walk.Unchanged
	}
	filter := changed.NewFilter(ctx, r.Checker, out.Settings.Settings, former.Text)
	out.Settings.Narrow = filter.Narrow
	return filter, nil
}

// deliverFixes writes the fixed text to its file, or makes it the output.
func (r *run) deliverFixes(out *outcome, original source.File) error {
	if r.Mode != Diff && !out.piped {
		return disk.ReplaceText(out.Path, original, out.content.Text)
	}
	fixed, err := original.Encode(out.content.Text)
	change := patch.Change{Before: original.Text, After: out.content.Text}
	switch {
	case err != nil:
	case r.Mode != Diff:
		out.output = fixed
	case r.Console.Out.Terminal:
		out.output = r.patches.Text(out.Path, change)
	default:
		out.output = r.patches.Exact(out.Path, patch.Change{Before: string(original.Bytes()), After: string(fixed)}, change)
	}
	return err
}

var notFixedText = finding.Text{English: "not fixed: %s", Swedish: "rättades inte: %s"}

func notFixed(err error) error {
	if err == nil {
		return nil
	}
	return finding.Problem(notFixedText.With(finding.Explain(err)))
}
