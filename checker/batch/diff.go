package batch

import (
	"path/filepath"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"svlint/checker/report"
)

// diff returns a patch that git apply and patch -p1 take.
func diff(path, before, after string) []byte {
	label := func(side string) string {
		name := side + "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")
		if report.Printable(name) != name || strings.ContainsAny(name, `"\`) {
			return quote(name)
		}
		// A tab ends a name that has spaces in it.
		if strings.Contains(name, " ") {
			name += "\t"
		}
		return name
	}
	// The edits come from the text itself, so they cannot be refused.
	patch, _ := udiff.ToUnified(label("a"), label("b"), before, changedLines(before, after), udiff.DefaultContextLines)
	return []byte(patch)
}

// quote writes a name as Git does, with octal escapes.
func quote(name string) string {
	quoted := []byte{'"'}
	for _, c := range []byte(name) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' || c == '#' {
			quoted = append(quoted, '\\', '0'+c>>6, '0'+c>>3&7, '0'+c&7)
		} else {
			quoted = append(quoted, c)
		}
	}
	return string(append(quoted, '"'))
}

// changedLines pairs the lines off in order, unless a fix has joined some. That is exact and
// linear for any number of changes, which a general diff is not.
func changedLines(before, after string) (edits []udiff.Edit) {
	old, updated := strings.SplitAfter(before, "\n"), strings.SplitAfter(after, "\n")
	if len(old) != len(updated) {
		return udiff.Lines(before, after)
	}
	start := 0
	for i, line := range old {
		if line != updated[i] {
			edits = append(edits, udiff.Edit{Start: start, End: start + len(line), New: updated[i]})
		}
		start += len(line)
	}
	return edits
}
