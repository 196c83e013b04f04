package markup

import (
	"errors"
	"math"
	"path/filepath"
	"slices"
	"strings"
)

// A Format is a kind of document that svlint reads.
type Format struct {
	Name string
	// Extensions are in lower case, with their dot.
	Extensions []string
	// FileNames belong to the format whatever their extension.
	FileNames []string
	// LanguageIDs are what editors call the format.
	LanguageIDs []string

	parse   func(*builder)
	comment commentSyntax
}

// Formats lists every format.
var Formats = []*Format{Markdown, MDX, Text, HTML, ReStructuredText, AsciiDoc, LaTeX, Gettext, Commit}

// Parse extracts the prose of a decoded text.
func (f *Format) Parse(text string) (Document, error) {
	if len(text) > math.MaxInt32/4 {
		return Document{}, errors.New("the text is larger than 512 MiB")
	}
	b := builder{src: text}
	f.parse(&b)
	return b.finish()
}

// DeclaredEncoding returns the name of the encoding that a file declares for itself, or "".
func (f *Format) DeclaredEncoding(data []byte) string { return "" }

// Disowns reports whether a file's content shows that it is not of the format that its name suggests.
func (f *Format) Disowns(data []byte) bool { return false }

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
