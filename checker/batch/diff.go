package batch

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"

	"svlint/checker/report"
)

const contextLines = 3

// diff returns a patch that git apply and patch -p1 take. The library's own writer is quadratic in the changes.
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
	patch := fmt.Appendf(nil, "--- %s\n+++ %s\n", label("a"), label("b"))
	old, updated := slices.Collect(strings.Lines(before)), slices.Collect(strings.Lines(after))
	add := func(sign byte, lines []string) {
		for _, line := range lines {
			if patch = append(append(patch, sign), line...); !strings.HasSuffix(line, "\n") {
				patch = append(patch, "\n\\ No newline at end of file\n"...)
			}
		}
	}
	for changes := changedLines(old, updated); len(changes) > 0; {
		n := 1
		for n < len(changes) && changes[n].Start-changes[n-1].End <= 2*contextLines {
			n++
		}
		first, last := changes[0], changes[n-1]
		above, below := min(contextLines, first.Start), min(contextLines, len(old)-last.End)
		patch = fmt.Appendf(patch, "@@ -%d,%d +%d,%d @@\n", first.Start-above+1, above+last.End-first.Start+below,
			first.ReplStart-above+1, above+last.ReplEnd-first.ReplStart+below)
		done := first.Start - above
		for _, change := range changes[:n] {
			add(' ', old[done:change.Start])
			add('-', old[change.Start:change.End])
			add('+', updated[change.ReplStart:change.ReplEnd])
			done = change.End
		}
		add(' ', old[done:done+below])
		changes = changes[n:]
	}
	return patch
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
func changedLines(old, updated []string) (changes []lcs.Diff) {
	if len(old) != len(updated) {
		return lcs.DiffLines(old, updated)
	}
	for i := range old {
		if old[i] != updated[i] {
			changes = append(changes, lcs.Diff{Start: i, End: i + 1, ReplStart: i, ReplEnd: i + 1})
		}
	}
	return changes
}
