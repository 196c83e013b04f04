// Package markup lists the formats that svlint reads. Each has a package of its own, which turns source into [prose].
package markup

import (
	"path/filepath"
	"slices"
	"strings"

	"svlint/checker/language"
	"svlint/checker/markup/apple"
	"svlint/checker/markup/asciidoc"
	"svlint/checker/markup/code"
	"svlint/checker/markup/commit"
	"svlint/checker/markup/fluent"
	"svlint/checker/markup/format"
	"svlint/checker/markup/gettext"
	"svlint/checker/markup/html"
	"svlint/checker/markup/json"
	"svlint/checker/markup/latex"
	"svlint/checker/markup/markdown"
	"svlint/checker/markup/org"
	"svlint/checker/markup/properties"
	"svlint/checker/markup/rst"
	"svlint/checker/markup/subtitle"
	"svlint/checker/markup/text"
	"svlint/checker/markup/typst"
	"svlint/checker/markup/xml"
	"svlint/checker/markup/yaml"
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
	Typst            = list(typst.Format)
	Org              = list(org.Format)
	WebVTT           = list(subtitle.WebVTT)
	SubRip           = list(subtitle.SubRip)
	Notebook         = list(json.Notebook)
	JSON             = list(json.Format)
	ARB              = list(json.ARB)
	YAML             = list(yaml.Format)
	Android          = list(xml.Android)
	XLIFF            = list(xml.XLIFF)
	Resx             = list(xml.Resx)
	Qt               = list(xml.Qt)
	Properties       = list(properties.Format)
	Fluent           = list(fluent.Format)
	AppleStrings     = list(apple.Format)
)

func list(f *Format) *Format {
	Formats = append(Formats, f)
	return f
}

// Named returns the format with a name, or nil.
func Named(name string) *Format {
	return first(Formats, func(f *Format) bool { return f.Name == name })
}

// ForPath returns the format of a file, or nil. Where the format NeedsHead, the file has the last word.
func ForPath(path string) *Format {
	f := first(Formats, owns(path))
	if f != nil && f.Localized && !language.PathNamesSwedish(path) {
		return f.Unmarked()
	}
	return f
}

// Sources lists the programming languages whose comments svlint can check.
func Sources() []*Format { return code.Formats() }

// ForComments returns the format that reads the comments of a source file, or nil.
func ForComments(path string) *Format { return first(Sources(), owns(path)) }

func owns(path string) func(*Format) bool {
	name, extension := filepath.Base(path), strings.ToLower(filepath.Ext(path))
	return func(f *Format) bool {
		return slices.Contains(f.Extensions, extension) || slices.Contains(f.FileNames, name)
	}
}

// ForLanguageID returns the format that an editor means, or nil.
func ForLanguageID(id string) *Format {
	return first(Formats, func(f *Format) bool { return slices.Contains(f.LanguageIDs, id) })
}

func first(formats []*Format, matches func(*Format) bool) *Format {
	if i := slices.IndexFunc(formats, matches); i >= 0 {
		return formats[i]
	}
	return nil
}
