package batch

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"

	"svlint/checker"
	"svlint/checker/markup"
	"svlint/checker/project"
	"svlint/checker/source"
)

// standardInput is the path that stands for standard input.
const standardInput = "-"

// An input is a file, or standard input under a file's name.
type input struct {
	project.File
	piped bool
}

// An outcome is what came of one input.
type outcome struct {
	input
	checker.Result
	// text is what the findings point into.
	text string
	// output is a diff, or the fixed standard input.
	output []byte
}

// inputs yields standard input first, if it is asked for, and then the files.
func (r *run) inputs(ctx context.Context) iter.Seq[input] {
	return func(yield func(input) bool) {
		paths := slices.DeleteFunc(slices.Clone(r.Paths), func(path string) bool { return path == standardInput })
		if len(paths) < len(r.Paths) && !yield(input{pipedFile(r.Finder, r.StdinName), true}) {
			return
		}
		for file := range r.Finder.Files(paths) {
			if ctx.Err() != nil || !yield(input{File: file}) {
				return
			}
		}
	}
}

func pipedFile(finder *project.Finder, name string) project.File {
	if name != "" {
		return finder.File(name)
	}
	settings, err := finder.SettingsHere()
	return project.File{Path: "<stdin>", Settings: settings, Err: err}
}

func (r *run) process(ctx context.Context, in input) outcome {
	out := outcome{input: in}
	wanted := in.Err == nil && in.Skip == project.NotSkipped
	if !wanted && !in.piped {
		return out
	}
	raw, err := r.Console.read(in)
	if in.piped && r.Mode == Fix {
		// An editor replaces its buffer with the output, so the text comes back whatever happens.
		out.output = raw
	}
	if err == nil && wanted {
		err = r.examine(ctx, raw, &out)
	}
	out.Err = cmp.Or(in.Err, err)
	// What waits for its turn should be small.
	out.Document = markup.Document{}
	if len(out.Findings) == 0 {
		out.text = ""
	}
	return out
}

func (c Console) read(in input) ([]byte, error) {
	if in.piped {
		return project.ReadStream(c.In)
	}
	return project.ReadFile(in.Path)
}

func (r *run) examine(ctx context.Context, raw []byte, out *outcome) error {
	file, err := source.Decode(raw, out.Settings.Encoding)
	if err != nil {
		return err
	}
	if r.Mode != Fix && r.Mode != Diff {
		out.text = file.Text
		out.Result, err = r.Checker.Check(ctx, file.Text, out.Settings, nil)
		return err
	}
	if out.text, out.Result, err = r.Checker.Fix(ctx, file.Text, out.Settings, nil); err != nil || out.text == file.Text {
		return err
	}
	fixed, err := file.Encode(out.text)
	switch {
	case err != nil:
	case r.Mode == Diff && (r.Console.Out.Terminal || slices.Contains(raw, 0)):
		// The bytes of UTF-16, which hold NULs, make no diff.
		out.output = diff(out.Path, file.Text, out.text)
	case r.Mode == Diff:
		out.output = diff(out.Path, string(raw), string(fixed))
	case out.piped:
		out.output = fixed
	default:
		err = project.ReplaceFile(out.Path, raw, fixed)
	}
	if err != nil {
		return fmt.Errorf("not fixed: %w", err)
	}
	return nil
}
