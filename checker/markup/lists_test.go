package markup

import (
	"os"
	"strings"
	"testing"
)

// The editors ask the server which files it checks, so they have no list to keep.
func TestOtherListsAgreeWithTheFormats(t *testing.T) {
	var names, extensions, rows []string
	for _, f := range Formats {
		names, extensions = append(names, f.Name), append(extensions, f.Extensions...)
		files := append(append([]string{}, f.Extensions...), f.FileNames...)
		rows = append(rows, "| `"+f.Name+"` | `"+strings.Join(files, "` `")+"` |")
	}
	var sources []string
	for _, f := range Sources() {
		sources, rows = append(sources, f.Extensions...), append(rows, "`"+strings.Join(f.Extensions, "` `")+"`")
	}
	pattern := func(extensions []string) string {
		return `files: (?i)\.(` + strings.ReplaceAll(strings.Join(extensions, "|"), ".", "") + ")$"
	}
	for path, wanted := range map[string][]string{
		"svlint.schema.json":     {`"enum": ["` + strings.Join(names, `", "`) + `"]`},
		".pre-commit-hooks.yaml": {pattern(extensions), pattern(sources)},
		"docs/formats.md":        rows,
	} {
		text, err := os.ReadFile("../../" + path)
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range wanted {
			if !strings.Contains(string(text), want) {
				t.Errorf("%s should have\n%s", path, want)
			}
		}
	}
}
