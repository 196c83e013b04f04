package language

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"svlint/checker/prose"
)

// lines reads files of the data folder that SVLINT_DATA names.
func lines(t testing.TB, pattern string) (lines []string) {
	data := os.Getenv("SVLINT_DATA")
	if data == "" {
		t.Skip("SVLINT_DATA does not name the data folder")
	}
	paths, _ := filepath.Glob(filepath.Join(data, pattern))
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' })...)
	}
	if len(lines) == 0 {
		t.Fatalf("%s has no %s", data, pattern)
	}
	return lines
}

func TestSwedishIsSeldomSkipped(t *testing.T) {
	var wrong []string
	for _, line := range lines(t, "eval/injected.jsonl") {
		var e struct{ Before, Wrong, After string }
		if err := json.Unmarshal([]byte(line), &e); err != nil {
			t.Fatal(err)
		}
		wrong = append(wrong, e.Before+e.Wrong+e.After)
	}
	for name, texts := range map[string][]string{"edited text": lines(t, "eval/clean/*"), "sentences with errors": wrong} {
		skipped := 0
		for _, text := range texts {
			if Judge([]prose.Block{{Text: text}})[0] != Swedish {
				skipped++
				t.Logf("skipped %.100q", text)
			}
		}
		if t.Logf("%s: %d of %d lines skipped", name, skipped, len(texts)); skipped > len(texts)/2000 {
			t.Errorf("%s: more than one line in 2,000 is skipped", name)
		}
	}
}

func BenchmarkJudge(b *testing.B) {
	var blocks []prose.Block
	words := 0
	for _, line := range lines(b, "eval/clean/*") {
		blocks, words = append(blocks, prose.Block{Text: line}), words+len(strings.Fields(line))
	}
	for b.Loop() {
		Judge(blocks)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*words), "ns/word")
}
