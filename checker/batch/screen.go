package batch

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/kballard/go-shellquote"
	"golang.org/x/text/encoding/charmap"

	"svlint/checker/disk"
	"svlint/checker/language"
	"svlint/checker/markup/format"
	"svlint/checker/project"
	"svlint/checker/walk"
)

// screen settles the format of an input whose name does not, from its first bytes, or else says why it is passed over.
func (in *input) screen(head []byte) {
	switch suggested := in.Settings.Format; {
	case suggested == nil:
	case suggested.For(head) != nil:
		in.Settings.Format = suggested.For(head)
	case suggested.Disowns(head):
		in.Skip = walk.UnknownFormat
	default:
		in.Skip = walk.NotMarkedSwedish
	}
}

// screenFile is screen for a file, of which no more than the head is read. One that cannot be read says nothing.
func (in *input) screenFile() {
	if f := in.Settings.Format; f != nil && f.NeedsHead() {
		if head, err := disk.ReadHead(in.Path, format.HeadSize); err == nil || !language.PathNamesSwedish(in.Path) {
			in.screen(head)
		}
	}
}

// sampleSize is how much of a file tells its language.
const sampleSize = 1 << 20

// isExcused reports whether a file that could not be checked is of no concern, as nothing suggests that it is Swedish.
func (in *input) isExcused(raw []byte) bool {
	f := in.Settings.Format
	if f == nil || !f.Lenient || language.NamesSwedish(filepath.Base(in.Path)) {
		return false
	}
	if raw == nil && !in.piped {
		raw, _ = disk.ReadHead(in.Path, sampleSize)
	}
	sample := bytes.ReplaceAll(raw[:min(len(raw), sampleSize)], []byte{0}, nil)
	if !utf8.Valid(raw) {
		sample, _ = charmap.ISO8859_1.NewDecoder().Bytes(sample)
	}
	return len(raw) > 0 && !f.DeclaresSwedish(raw) && !language.SeemsSwedish(string(sample))
}

var errUnknownFormat = errors.New("has no format that svlint knows: rename it, or give it one under [[overrides]] in " + project.ConfigName)

// conversion returns a command that checks a document which svlint cannot read itself, or "".
func conversion(path string) string {
	if strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	switch strings.ToLower(filepath.Ext(path)) {
	case ".docx", ".odt", ".rtf", ".epub":
		return "pandoc --to plain --wrap none " + shellquote.Join(path) + " | svlint check -"
	case ".pdf":
		return "pdftotext " + shellquote.Join(path) + " - | svlint check -"
	}
	return ""
}

// whyUnknown says what to do about a file that has no format.
func whyUnknown(path string) error {
	if command := conversion(path); command != "" {
		return fmt.Errorf("is not a text file: check it with  %s", command)
	}
	return errUnknownFormat
}
