package checker_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"svlint/checker"
	"svlint/checker/markup"
	"svlint/checker/project"
	"svlint/models"
)

var update = flag.Bool("update", false, "rewrite the snapshots")

// TestSnapshots shows in review whatever a change does to the findings on long prose.
// The texts are model-written, with errors here and there. Renew with: go test ./checker -run Snapshots -update
func TestSnapshots(t *testing.T) {
	for name, format := range map[string]*markup.Format{"handbok.md": markup.Markdown, "berattelse.txt": markup.Text} {
		path := filepath.Join("testdata", "snapshot", name)
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		settings := project.Defaults()
		settings.Format = format
		result, err := checker.New(models.Embedded()).Check(t.Context(), string(text), settings, nil)
		if err != nil {
			t.Fatal(err)
		}
		var got strings.Builder
		for _, f := range result.Findings {
			line := 1 + strings.Count(string(text[:f.Start]), "\n")
			fmt.Fprintf(&got, "%d: %s %s [%s]: %s\n", line, f.Severity, f.Rule, text[f.Start:f.End], f.Message.English)
			for _, fix := range f.Fixes {
				fmt.Fprintf(&got, "    %s%s\n", fix.Title.English, map[bool]string{true: " (safe)"}[fix.Safe])
			}
		}
		if *update {
			if err := os.WriteFile(path+".findings", []byte(got.String()), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if want, _ := os.ReadFile(path + ".findings"); got.String() != string(want) {
			t.Errorf("%s:\n%s", name, udiff.Unified("pinned", "now", string(want), got.String()))
		}
	}
}
