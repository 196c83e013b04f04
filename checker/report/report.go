// Package report writes findings, one file an output format.
package report

import (
	"bufio"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"iter"

	"svlint/checker/finding"
	"svlint/checker/source"
)

// A File is a checked file.
type File struct {
	// Path is the path as the user wrote it, and RepositoryPath as a code host knows it.
	Path, RepositoryPath string
	Text                 string
	Findings             []finding.Finding
	// Language is that of the messages.
	Language finding.Language

	lines *source.Mapper
}

// A format writes a report as it goes. Errors wait in the writer until it is flushed.
type format interface {
	begin(out *bufio.Writer)
	file(out *bufio.Writer, file *File)
	end(out *bufio.Writer, ending *ending)
}

// An ending is what a report says beside its findings, if it has a place for it.
type ending struct {
	// problems say what could not be checked.
	problems []string
	summary  Summary
	language finding.Language
}

// Options are what a format needs to know beside the findings.
type Options struct {
	// Version is svlint's.
	Version string
	Colour  bool
	// Width is the number of columns that an excerpt may fill, or 0 for the default.
	Width int
}

// Formats names the output formats.
var Formats = []string{"text", "concise", "json", "sarif", "github", "gitlab", "checkstyle"}

func newFormat(name string, options Options) format {
	switch name {
	case "text":
		return textFormat{Options: options}
	case "concise":
		return conciseFormat{palette: palette(options.Colour)}
	case "json":
		return &jsonFormat{}
	case "sarif":
		return &sarifFormat{version: options.Version}
	case "github":
		return githubFormat{}
	case "gitlab":
		return &gitlabFormat{}
	case "checkstyle":
		return checkstyleFormat{}
	}
	panic("report: unknown format " + name)
}

// A Writer writes one report.
type Writer struct {
	out    *bufio.Writer
	format format
	ending ending
}

// NewWriter begins a report in one of Formats.
func NewWriter(out io.Writer, format string, options Options) *Writer {
	w := &Writer{out: bufio.NewWriterSize(out, 32<<10), format: newFormat(format, options)}
	w.format.begin(w.out)
	return w
}

// Write adds the findings of a file.
func (w *Writer) Write(file File) error {
	w.ending.summary.Files++
	if len(file.Findings) == 0 {
		return nil
	}
	file.lines = source.NewMapper(file.Text)
	w.format.file(w.out, &file)
	return w.out.Flush()
}

// Summarize gives the report an account of the whole run, for Close to write where the format has a place for it.
func (w *Writer) Summarize(summary Summary, language finding.Language) {
	w.ending.summary, w.ending.language = summary, language
}

// Close ends the report. The problems, which say what could not be checked, go into it if it has a place for them.
func (w *Writer) Close(problems []string) error {
	w.ending.problems = problems
	w.format.end(w.out, &w.ending)
	return w.out.Flush()
}

// A region counts lines and code points from 1. Its end is exclusive.
type region struct {
	Line      int `json:"line"`
	Column    int `json:"column"`
	EndLine   int `json:"endLine"`
	EndColumn int `json:"endColumn"`
}

func (f *File) region(span finding.Span) region {
	start, end := f.lines.Position(span.Start, source.CodePoints), f.lines.Position(span.End, source.CodePoints)
	return region{start.Line + 1, start.Column + 1, end.Line + 1, end.Column + 1}
}

// fingerprints yields each finding with a name that no other has, and that it keeps when it moves.
func (f *File) fingerprints() iter.Seq2[*finding.Finding, string] {
	return func(yield func(*finding.Finding, string) bool) {
		seen := map[finding.Fingerprint]int{}
		for i := range f.Findings {
			found := &f.Findings[i]
			key := found.Fingerprint()
			seen[key]++
			sum := sha256.Sum256(fmt.Appendf(nil, "%s\x00%s\x00%s\x00%d", f.RepositoryPath, found.Rule, found.Context, seen[key]))
			if !yield(found, hex.EncodeToString(sum[:16])) {
				return
			}
		}
	}
}

// unframed is part of the formats that have nothing before or after their findings.
type unframed struct{}

func (unframed) begin(*bufio.Writer)        {}
func (unframed) end(*bufio.Writer, *ending) {}
