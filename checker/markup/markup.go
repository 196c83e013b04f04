// Package markup lists the formats that svlint reads. Each has a package of its own, which turns source into [prose].
package markup

import (
	"path/filepath"
	"slices"
	"strings"

	"svlint/checker/markup/asciidoc"
	"svlint/checker/markup/commit"
	"svlint/checker/markup/format"
	"svlint/checker/markup/gettext"
	"svlint/checker/markup/html"
	"svlint/checker/markup/latex"
	"svlint/checker/markup/markdown"
	"svlint/checker/markup/rst"
	"svlint/checker/markup/text"
)

// A Format is a kind of document that svlint reads.
type Format = format.Format

// Formats lists every format, in the order of the list below.
var Formats []*Format

// The formats.
var (
	Markdown         = list(markdown.Format)
	MDX              = list(markdown.MDX)
	Text             = list(text.Format)
	HTML             = list(html.Format)
	ReStructuredText = list(rst.Format)
	AsciiDoc         = list(asciidoc.Format)
	LaTeX            = list(latex.Format)
	Gettext          = list(gettext.Format)
	Commit           = list(commit.Format)
)

func list(f *Format) *Format {
	Formats = append(Formats, f)
	return f
}

// Named returns the format with a name, or nil.
func Named(name string) *Format {
	return first(func(f *Format) bool { return f.Name == name })
}

// ForPath returns the format of a file, or nil.
func ForPath(path string) *Format {
	name, extension := filepath.Base(path), strings.ToLower(filepath.Ext(path))
	return first(func(f *Format) bool {
		return slices.Contains(f.Extensions, extension) || slices.Contains(f.FileNames, name)
	})
}

// ForLanguageID returns the format that an editor means, or nil.
func ForLanguageID(id string) *Format {
	return first(func(f *Format) bool { return slices.Contains(f.LanguageIDs, id) })
}

func first(matches func(*Format) bool) *Format {
	if i := slices.IndexFunc(Formats, matches); i >= 0 {
		return Formats[i]
	}
	return nil
}
