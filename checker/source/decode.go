// Package source turns a file's bytes into text, and byte offsets into lines and columns.
package source

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"

	"svlint/checker/finding"
)

// ErrBinary is the error for bytes that are no text at all.
var ErrBinary error = finding.Problem{
	English: "has NUL bytes: it is binary, or UTF-16 without a byte order mark",
	Swedish: "innehåller nolltecken: filen är binär, eller i UTF-16 utan byteordningsmärke",
}

// An EncodingError says that a file is not in the encoding that it was read in.
type EncodingError struct {
	Line     int // from 1
	Encoding string
}

func (e *EncodingError) Error() string { return e.Text().English }

// Text words the error in both languages.
func (e *EncodingError) Text() finding.Text {
	likely := "utf-8"
	if e.Encoding == likely {
		likely = "windows-1252"
	}
	return finding.Text{
		English: "line %d is not valid %s: save the file as UTF-8, or set encoding in svlint.toml (probably encoding = %q)",
		Swedish: "rad %d är inte giltig %s: spara filen som UTF-8 eller ange kodningen i svlint.toml (troligen encoding = %q)",
	}.With(e.Line, e.Encoding, likely)
}

type charset struct {
	name  string
	mark  string            // the byte order mark, where there is one
	codec encoding.Encoding // nil for UTF-8
}

var charsets = []charset{
	{"utf-8", "\xef\xbb\xbf", nil},
	{"utf-16le", "\xff\xfe", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)},
	{"utf-16be", "\xfe\xff", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
	{"windows-1252", "", charmap.Windows1252},
	{"iso-8859-1", "", charmap.ISO8859_1},
	{"iso-8859-15", "", charmap.ISO8859_15},
	{"macintosh", "", charmap.Macintosh},
}

// Encodings lists the names that Decode accepts, in any letter case.
func Encodings() []string {
	names := make([]string, len(charsets))
	for i, c := range charsets {
		names[i] = c.name
	}
	return names
}

// A File is decoded text that remembers how it was stored.
type File struct {
	// Text is UTF-8 without a byte order mark. Its line ends are the file's own.
	Text    string
	charset charset
}

// Decode reads raw in the named encoding, which is UTF-8 if empty. A byte order mark overrules the name.
func Decode(raw []byte, encoding string) (File, error) {
	c, err := charsetOf(raw, encoding)
	if err != nil {
		return File{}, err
	}
	return c.decode(raw)
}

// DecodeDeclared is Decode for a file that names an encoding for itself. Templates lie, so that one is used
// where Decode fails; and for plain ASCII, which fits any, but in which a fix may put an å.
func DecodeDeclared(raw []byte, encoding, declared string) (File, error) {
	file, err := Decode(raw, encoding)
	c, known := declaredCharset(declared)
	if !known || hasMark(raw) || err == nil && slices.ContainsFunc(raw, func(b byte) bool { return b == 0 || b >= utf8.RuneSelf }) {
		return file, err
	}
	if asDeclared, failed := c.decode(raw); failed == nil {
		return asDeclared, nil
	}
	return file, err
}

func declaredCharset(label string) (charset, bool) {
	codec, err := htmlindex.Get(label)
	if err != nil {
		return charset{}, false
	}
	name, _ := htmlindex.Name(codec)
	if name == "utf-8" {
		codec = nil
	}
	// ASCII says nothing of other letters, and a declaration that could be read byte by byte is not in UTF-16.
	return charset{name: name, codec: codec}, !strings.HasPrefix(name, "utf-16") && !strings.Contains(strings.ToLower(label), "ascii")
}

func hasMark(raw []byte) bool {
	c, _ := charsetOf(raw, "")
	return c.mark != ""
}

func (c charset) decode(raw []byte) (_ File, err error) {
	body := raw[len(c.mark):]
	decoded := body
	if c.codec != nil {
		if decoded, err = c.codec.NewDecoder().Bytes(body); err != nil {
			return File{}, err
		}
	}
	file := File{string(decoded), c}
	if strings.IndexByte(file.Text, 0) >= 0 {
		return File{}, ErrBinary
	}
	if at := file.misreadAt(body); at >= 0 {
		return File{}, &EncodingError{NewMapper(file.Text).Position(at, CodePoints).Line + 1, c.name}
	}
	return file, nil
}

// Bytes returns the bytes that the file was read from, which Decode has made sure that its Text gives.
func (f File) Bytes() []byte {
	raw, _ := f.Encode(f.Text)
	return raw
}

// Encode returns text as the file would store it.
func (f File) Encode(text string) ([]byte, error) {
	if f.charset.codec != nil {
		var err error
		if text, err = f.charset.codec.NewEncoder().String(text); err != nil {
			return nil, finding.Problem(finding.Text{English: "%s lacks one of the new characters", Swedish: "%s saknar ett av de nya tecknen"}.With(f.charset.name))
		}
	}
	return append([]byte(f.charset.mark), text...), nil
}

func charsetOf(raw []byte, name string) (charset, error) {
	for _, c := range charsets {
		if c.mark != "" && bytes.HasPrefix(raw, []byte(c.mark)) {
			return c, nil
		}
	}
	i := slices.IndexFunc(charsets, func(c charset) bool { return name == "" || strings.EqualFold(name, c.name) })
	if i < 0 {
		return charset{}, fmt.Errorf("unknown encoding %q: use one of %s", name, strings.Join(Encodings(), ", "))
	}
	return charset{name: charsets[i].name, codec: charsets[i].codec}, nil
}

// misreadAt returns the offset in Text of the first character that body does not really hold, or -1.
func (f File) misreadAt(body []byte) int {
	_, singleByte := f.charset.codec.(*charmap.Charmap)
	switch {
	case utf8.Valid(body) && f.charset.codec == nil:
		return -1
	case utf8.Valid(body) && singleByte:
		// Such an encoding accepts UTF-8 too, and makes "Ã¥" of "å".
		return strings.IndexFunc(f.Text, func(r rune) bool { return r >= utf8.RuneSelf })
	case f.charset.codec == nil:
		for i, r := range f.Text {
			if r == utf8.RuneError && !strings.HasPrefix(f.Text[i:], string(utf8.RuneError)) {
				return i
			}
		}
	}
	if stored, err := f.Encode(f.Text); err == nil && bytes.Equal(stored[len(f.charset.mark):], body) {
		return -1
	}
	return max(0, strings.IndexRune(f.Text, utf8.RuneError))
}
