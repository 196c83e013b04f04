package tagging

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"svlint/checker"
	"svlint/checker/console"
	"svlint/checker/project"
	"svlint/checker/walk"
	"svlint/models"
)

var shared = checker.New(models.Embedded())

func tag(text string) (string, error) {
	var out strings.Builder
	err := Write(console.Stream{Writer: &out}, shared, walk.File{Settings: project.Defaults()}, iotest.HalfReader(strings.NewReader(text)))
	return out.String(), err
}

func TestTaggingTheOutputAgainChangesNothing(t *testing.T) {
	once, err := tag(strings.Repeat("Hen läser sin bok. Vi såg dem i går.\n\n", 4000))
	if err != nil || strings.Count(once, "# text = Vi såg dem i går.\n") != 4000 {
		t.Fatalf("%v, %.200s", err, once)
	}
	for _, lineEnd := range []string{"\n", "\r\n"} {
		want := strings.ReplaceAll(once, "\n", lineEnd)
		if twice, err := tag("\ufeff" + strings.ReplaceAll(want, "|", "")); err != nil || twice != want {
			t.Errorf("%v, %.200s", err, twice)
		}
	}
	if _, err := tag(once + "1\tbok\n"); err == nil || !strings.Contains(err.Error(), fmt.Sprintf("line %d:", strings.Count(once, "\n")+1)) {
		t.Errorf("a broken last line gave %v", err)
	}
}

// FuzzCoNLLU wants an error, or the same rows with nothing changed but tags.
func FuzzCoNLLU(f *testing.F) {
	f.Add("2-3\tx\t_\t_\t_\t_\t_\t_\t_\t_\r\n\n# a\n1\t\t\t\t\t\t\t\t\t")
	f.Fuzz(func(t *testing.T, text string) {
		text = "1\tEtt\t_\t_\t_\t_\t_\t_\t_\t_\n" + text
		untagged := func(text string) (rows []string) {
			for line := range strings.Lines(text) {
				if columns := strings.Split(line, "\t"); len(columns) == 10 {
					line = strings.Join(slices.Delete(columns, 4, 5), "\t")
				}
				rows = append(rows, line)
			}
			return rows
		}
		if got, err := tag(text); err == nil && !slices.Equal(untagged(got), untagged(text)) {
			t.Errorf("got %q", got)
		}
	})
}
