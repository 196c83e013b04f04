package walk

import (
	"bytes"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"svlint/checker/disk"
	"svlint/checker/language"
	"svlint/checker/markup/format"
	"svlint/checker/source"
)

// Load reads a Wanted file, and has check look at its text. What only the content can tell goes
// into the file: its format, a reason to Skip it, or the Err from reading or checking it.
func (f *File) Load(check func(source.File) error) {
	// Most data files are not Swedish, and may be large. One that cannot be read says nothing of itself.
	if suggested := f.Settings.Format; suggested != nil && suggested.NeedsHead() {
		if head, err := disk.ReadHead(f.Path, format.HeadSize); err == nil || !language.PathNamesSwedish(f.Path) {
			f.Screen(head)
		}
	}
	if !f.Wanted() {
		return
	}
	raw, err := disk.ReadFile(f.Path)
	if err != nil {
		sample, _ := disk.ReadHead(f.Path, sampleSize)
		f.fail(err, sample)
	} else if f.LoadBytes(raw, check); errors.Is(f.Err, source.ErrBinary) && filepath.Ext(f.Path) == "" {
		f.Skip, f.Err = UnknownFormat, nil
	}
}

// LoadBytes is Load for a file whose content is at hand.
func (f *File) LoadBytes(raw []byte, check func(source.File) error) {
	if f.Screen(raw); !f.Wanted() {
		return
	}
	file, err := f.Settings.Decode(raw)
	if err != nil && !errors.Is(err, source.ErrBinary) && f.declaresOtherLanguage(raw) {
		f.Skip = OtherLanguage
		return
	}
	if !f.isLenient() {
		raw = nil // so that a large file is not held twice
	}
	if err == nil {
		err = check(file)
	}
	if err != nil {
		f.fail(err, raw)
	}
}

// ReadText decodes a stream as the file's content.
func (f *File) ReadText(in io.Reader) (string, error) {
	raw, err := disk.ReadStream(in)
	if err != nil {
		return "", err
	}
	file, err := f.Settings.Decode(raw)
	return file.Text, err
}

// Screen settles the format of a file whose name does not, from its first bytes, or else says why it is passed over.
func (f *File) Screen(head []byte) {
	switch suggested := f.Settings.Format; {
	case suggested == nil:
	case suggested.For(head) != nil:
		f.Settings.Format = suggested.For(head)
	case suggested.Disowns(head):
		f.Skip = UnknownFormat
	default:
		f.Skip = NotMarkedSwedish
	}
}

// declaresOtherLanguage reads bytes that could not be decoded as Latin-1, which keeps both markup and any Swedish readable.
func (f *File) declaresOtherLanguage(raw []byte) bool {
	if f.Settings.Format == nil {
		return false
	}
	text, _ := charmap.ISO8859_1.NewDecoder().Bytes(raw)
	document, err := f.Settings.Format.Parse(string(text))
	verdicts := language.Judge(document.Blocks)
	return err == nil && slices.Contains(verdicts, language.Declared) && !slices.Contains(verdicts, language.Swedish)
}

func (f *File) isLenient() bool {
	return f.Settings.Format != nil && f.Settings.Format.Lenient && !language.NamesSwedish(filepath.Base(f.Path))
}

// sampleSize is how much of a file tells its language.
const sampleSize = 1 << 20

// fail records an error, unless the file is of no concern because nothing suggests that it is Swedish.
func (f *File) fail(err error, raw []byte) {
	sample := bytes.ReplaceAll(raw[:min(len(raw), sampleSize)], []byte{0}, nil)
	if !utf8.Valid(raw) {
		sample, _ = charmap.ISO8859_1.NewDecoder().Bytes(sample)
	}
	if f.isLenient() && len(raw) > 0 && !f.Settings.Format.DeclaresSwedish(raw) && !language.SeemsSwedish(string(sample)) {
		f.Skip = Unreadable
	} else {
		f.Err = err
	}
}
