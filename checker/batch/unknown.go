package batch

import (
	"path/filepath"
	"strings"

	"github.com/kballard/go-shellquote"

	"svlint/checker/finding"
)

var (
	errUnknownFormat = finding.Problem{
		English: "has no format that svlint knows: rename it, or give it one under [[overrides]] in svlint.toml",
		Swedish: "har inget format som svlint känner till: byt namn på filen, eller ange formatet under [[overrides]] i svlint.toml",
	}
	notText = finding.Text{English: "is not a text file: check it with  %s", Swedish: "är ingen textfil: granska den med  %s"}
)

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
		return finding.Problem(notText.With(command))
	}
	return errUnknownFormat
}
