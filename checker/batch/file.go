package batch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"path/filepath"
	"slices"

	"golang.org/x/text/encoding/charmap"

	"svlint/checker"
	"svlint/checker/disk"
	"svlint/checker/language"
	"svlint/checker/project"
	"svlint/checker/source"
	"svlint/checker/walk"
)

// standardInput is the path that stands for standard input.
const standardInput = "-"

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
	// text is what the findings point into.
	text string
	// output is a diff, or the fixed standard input.
	output []byte
}

// inputs yields standard input first, if it is asked for, and then the files.
func (r *run) inputs(ctx context.Context) iter.Seq[input] {
	return func(yield func(input) bool) {
		paths := slices.DeleteFunc(slices.Clone(r.Paths), func(path string) bool { return path == standardInput })
		if len(paths) < len(r.Paths) && !yield(input{File: pipedFile(r.Finder, r.StdinName), piped: true}) {
			return
		}
		var skipped []walk.File
		for file := range r.walk.Files(paths) {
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

func pipedFile(finder *project.Finder, name string) walk.File {
	if name != "" {
		return walk.Named(finder, name)
	}
	settings, err := finder.SettingsHere()
	return walk.File{Path: "<stdin>", Settings: settings, Err: err}
}

func (r *run) process(ctx context.Context, in input) outcome {
	if in.Wanted() && !in.piped {
		in.screenFile()
	}
	out := outcome{input: in}
	wanted := in.Wanted()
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
	if err != nil && wanted && out.Fixed == 0 && in.isExcused(raw) {
		out.Skip, err = walk.Unreadable, nil
	}
	out.Err = cmp.Or(in.Err, err)
	// What waits for its turn should be small.
	out.Document.Blocks, out.Document.Comments = nil, nil
	if len(out.Findings)+len(out.Accepted) == 0 && !r.Verbose {
		out.text = ""
	}
	return out
}

func (c Console) read(in input) ([]byte, error) {
	if in.piped {
		return disk.ReadStream(c.In)
	}
	return disk.ReadFile(in.Path)
}

func (r *run) examine(ctx context.Context, raw []byte, out *outcome) error {
	if out.screen(raw); out.Skip != walk.NotSkipped {
		return nil
	}
	file, err := out.Settings.Decode(raw)
	if out.Skip = skipByContent(out.input, raw, err); out.Skip != walk.NotSkipped {
		return nil
	}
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
	case r.Mode == Diff && r.Console.Out.Terminal:
		out.output = r.patcher.text(out.Path, change{file.Text, out.text})
	case r.Mode == Diff:
		out.output = r.patcher.exact(out.Path, change{string(raw), string(fixed)}, change{file.Text, out.text})
	case out.piped:
		out.output = fixed
	default:
		err = disk.ReplaceFile(out.Path, raw, fixed)
	}
	if err != nil {
		return fmt.Errorf("not fixed: %w", err)
	}
	return nil
}

// skipByContent tells whether a file's bytes show that it is not for svlint, given the error in decoding them.
func skipByContent(in input, raw []byte, misread error) walk.Skip {
	switch format := in.Settings.Format; {
	case format == nil:
	case errors.Is(misread, source.ErrBinary) && filepath.Ext(in.Path) == "" && !in.piped:
		return walk.UnknownFormat
	case misread != nil && !errors.Is(misread, source.ErrBinary):
		// Latin-1 takes any bytes, and keeps both the markup and any Swedish readable.
		text, _ := charmap.ISO8859_1.NewDecoder().Bytes(raw)
		document, err := format.Parse(string(text))
		verdicts := language.Judge(document.Blocks)
		if err == nil && slices.Contains(verdicts, language.Declared) && !slices.Contains(verdicts, language.Swedish) {
			return walk.OtherLanguage
		}
	}
	return walk.NotSkipped
}
