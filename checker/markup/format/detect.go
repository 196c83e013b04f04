package format

import (
	"bytes"
	"strings"

	"svlint/checker/language"
	"svlint/checker/markup/scan"
)

// HeadSize is how much of a file is enough to tell what it is.
const HeadSize = 8 << 10

// Unmarked returns a localized format as it is for a path that does not say Swedish: the file must say so itself.
func (f Format) Unmarked() *Format {
	f.unmarked = true
	return &f
}

// Or returns the format with another one for the files that turn out not to be its own.
func (f Format) Or(other *Format) *Format {
	f.otherwise = other
	return &f
}

// NeedsHead reports whether it takes a look into a file to tell that it is to be checked.
func (f *Format) NeedsHead() bool { return f.unmarked || f.Recognizes != nil }

// For returns the format to read a file with, given its first bytes, or nil if it is not to be checked.
func (f *Format) For(data []byte) *Format {
	switch {
	case f.Disowns(data):
		return f.otherwise
	case f.unmarked && !f.DeclaresSwedish(data):
		return nil
	}
	return f
}

// Disowns reports whether a file's content shows that it is not of the format that its name suggests.
func (f *Format) Disowns(data []byte) bool {
	if f.Recognizes == nil && f.Impostors == nil {
		return false
	}
	head := strings.TrimSpace(headOf(data))
	return scan.HasAnyPrefix(head, f.Impostors...) || f.Recognizes != nil && !f.Recognizes(head)
}

// DeclaresSwedish reports whether the head of a localized file says that it is Swedish.
func (f *Format) DeclaresSwedish(data []byte) bool {
	return f.Language != nil && language.IsSwedishLocale(f.Language(headOf(data)))
}

// headOf makes the markup at the start of a file legible whatever its encoding: in UTF-16 every other byte is NUL.
func headOf(data []byte) string {
	head := strings.ReplaceAll(string(data[:min(len(data), HeadSize)]), "\x00", "")
	for _, mark := range []string{"\ufeff", "\xff\xfe", "\xfe\xff"} {
		head = strings.TrimPrefix(head, mark)
	}
	return head
}

// DeclaredEncoding returns the name of the encoding that a file declares for itself, in lower case, or "".
func (f *Format) DeclaredEncoding(data []byte) string {
	if f.Encoding == nil {
		return ""
	}
	// A declaration that can be read as ASCII is not in UTF-16, whatever it says.
	if name := f.Encoding(lowerHead(data)); !strings.HasPrefix(name, "utf-16") {
		return name
	}
	return ""
}

// lowerHead returns the start of a file in lower case. Its encoding is not known yet, so only ASCII is touched.
func lowerHead(data []byte) string {
	head := bytes.Clone(data[:min(len(data), 2*HeadSize)])
	for i, c := range head {
		if scan.IsLetter(c) {
			head[i] = c | 0x20
		}
	}
	return string(head)
}
