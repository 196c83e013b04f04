package baseline

import (
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"svlint/checker/finding"
)

func TestBaselineErrors(t *testing.T) {
	for text, want := range map[string]string{
		"# a\rsvlint baseline 1\r\n\rb": ":4: expected a file, a rule",
		"svlint baseline 2\n":           `:1: expected "svlint baseline 1"`,
		"a.md\ten-ett\ten hus\n":        `:1: expected "svlint baseline 1"`,
		version + "\n\na.md en-ett\n":   ":3: expected a file, a rule",
		version + "\n<<<<<<< HEAD\n":    ":2: a merge conflict",
	} {
		if _, err := parse(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

// FuzzBaseline reads any text without a panic, and reads back what it wrote for any file name and prose.
func FuzzBaseline(f *testing.F) {
	f.Add(version+"\r\na.md  en-ett  en hus\r\n", "docs/å 100%.md")
	f.Add("Vi har\u00a0en ”hus”.", "#a\n<<<<<<<\t\xff")
	f.Add("en hus", "\n\u030a") // the A of %0A must not take the ring
	f.Fuzz(func(t *testing.T, text, path string) {
		_, _ = parse(text)
		if path == "" || !utf8.ValidString(text) {
			return
		}
		want := listing{}
		for i := range 2 {
			want.add(norm.NFC.String(path), finding.Fingerprint{Rule: "en-ett", Context: finding.ContextOf(text, finding.Span{End: len(text)})}, 4+i)
		}
		if got, err := parse(want.String()); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%q was read as %q (%v)", want, got, err)
		}
	})
}
