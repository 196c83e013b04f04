package patch

import (
	"fmt"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
)

const contextLines = 3

// hunks returns the body of a unified diff. The library's own writer is quadratic in the changes.
func hunks(before, after string) (patch []byte) {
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
