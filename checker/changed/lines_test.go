package changed

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// The texts have more changes than the library's diff finds exactly, and one line that stands many times.
func TestPropertyChangedLinesAreThoseThatWereEdited(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var former, text strings.Builder
		var want []string
		for i, edit := range rapid.SliceOfN(rapid.SampledFrom([]string{"keep", "repeat", "add", "change", "delete"}), 300, 600).Draw(t, "edits") {
			old, added := fmt.Sprint("gammal ", i), fmt.Sprint("ny ", i)
			if edit == "repeat" {
				old = "samma"
			}
			if edit != "add" {
				former.WriteString(old + "\n")
			}
			switch edit {
			case "keep", "repeat":
				text.WriteString(old + "\r\n\r\n")
			case "add", "change":
				text.WriteString(added + "\r\n")
				want = append(want, added)
			}
		}
		var got []string
		for _, line := range changedLines(former.String(), text.String()) {
			got = append(got, text.String()[line.Start:line.End])
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}
