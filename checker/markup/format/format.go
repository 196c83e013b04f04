// Package format defines a format, and what is done alike for all: parsing, recognising a file, and adding ignore comments.
package format

import (
	"errors"
	"math"

	"svlint/checker/language"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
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

	// Read tells the reader what in its source is prose, and where a comment could be added.
	Read func(*scan.Reader)
	// Escapes apply to the text that a fix writes.
	Escapes prose.Escapes
	// Encoding finds the encoding that the head of a file declares, if the format has a way to. The head is in lower case.
	Encoding func(head string) string
	// Impostors are how files of other kinds begin that have one of the extensions.
	Impostors []string
	// Recognizes tells a file of the format by its head, where most files with the extension are something else.
	Recognizes func(head string) bool

	// Localized formats hold a program's strings or data, and are read only if the path or the file says Swedish.
	Localized bool
	// Language finds the language that the head of a localized file declares, if the format has a way to.
	Language func(head string) string
	// Lenient formats lie in repositories in every language. A file that cannot be read is a fault only if it is Swedish,
	// and in a foreign one only what is plainly Swedish is checked.
	Lenient bool

	// unmarked is set for a path that does not say Swedish.
	unmarked bool
	// otherwise is the format of the files that turn out not to be of this one.
	otherwise *Format
}

// Parse extracts the prose of a decoded text.
func (f *Format) Parse(text string) (prose.Document, error) {
	return f.parse(new(scan.Reader), text)
}

func (f *Format) parse(r *scan.Reader, text string) (prose.Document, error) {
	if len(text) > math.MaxInt32/4 {
		return prose.Document{}, errors.New("the text is larger than 512 MiB")
	}
	r.Src, r.Escapes = text, f.Escapes
	if f.Localized {
		r.DocumentLanguage, r.Kind = "sv", prose.InterfaceString
	} else if f.Lenient {
		r.Presumed = prose.PresumeCommonest
	}
	f.Read(r)
	doc, err := r.Finish()
	for i := range doc.Unclosed {
		u := &doc.Unclosed[i]
		u.HidesSwedish = language.HoldsSwedish(text[u.Hidden.Start:u.Hidden.End])
	}
	return doc, err
}
