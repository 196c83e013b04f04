// Package properties reads Java's resource bundles.
package properties

import (
	"strings"

	"svlint/checker/markup/format"
	"svlint/checker/markup/message"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
	"svlint/checker/source"
)

// Format is a .properties file. Java reads one as Latin-1 unless it is valid UTF-8.
var Format = &format.Format{
	Name:       "properties",
	Extensions: []string{".properties"},
	Read:       read,
	// Whether an apostrophe must be doubled depends on how the program formats the string.
	Escapes:   prose.Escapes{'\\': `\\`, '\'': ""},
	Encoding:  func(string) string { return "iso-8859-1" },
	Localized: true,
	Lenient:   true,
}

func read(r *scan.Reader) {
	if scan.IsASCII(r.Src) {
		r.Escapes = scan.WithCodePoints(r.Escapes, r.Src)
	}
	m := message.Reader{Reader: r}
	for at := scan.SkipSpace(r.Src, 0); at < len(r.Src) && r.OK(); at = scan.SkipSpace(r.Src, at) {
		start := at
		if scan.IsOneOf(r.Src[at], "#!") {
			at = r.LineComment(start, 1)
			continue
		}
		r.CommentSlot(start, "# %s\n")
		at = value(r, valueStart(r.Src, at))
		m.EndMessage("")
		r.Cover(start, at)
	}
}

var keyStops = scan.BytesOf("\\=: \t\f\n\r")

// valueStart passes over a key and what parts it from its value.
func valueStart(src string, at int) int {
	for at = keyStops.Next(src, at); scan.ByteAt(src, at) == '\\'; at = keyStops.Next(src, at) {
		at = max(continued(src, at), min(at+2, len(src)))
	}
	at = scan.SkipBlanks(src, at)
	if scan.IsOneOf(scan.ByteAt(src, at), "=:") {
		at++
	}
	return scan.SkipBlanks(src, at)
}

// continued returns where the text goes on after a backslash that ends a line, or 0.
func continued(src string, at int) int {
	if !scan.IsNewline(scan.ByteAt(src, at+1)) {
		return 0
	}
	_, next := source.LineEnd(src, at)
	return scan.SkipBlanks(src, next)
}

var valueStops = scan.BytesOf("\\\n\r")

// value adds a value and returns its end.
func value(r *scan.Reader, at int) int {
	for !scan.IsNewline(scan.ByteAt(r.Src, at)) && r.OK() {
		switch stop := valueStops.Next(r.Src, at); {
		case stop > at:
			r.Quoted(at, stop)
			at = stop
		case continued(r.Src, at) > 0:
			at = continued(r.Src, at)
		default:
			end := r.Unescape(at, len(r.Src), message.LineBreak)
			if strings.HasPrefix(r.Src[at:], `\u`) && end == at+len(`\u`) {
				r.Refuse(at, `\u needs four hexadecimal digits`)
			}
			at = end
		}
	}
	return at
}
