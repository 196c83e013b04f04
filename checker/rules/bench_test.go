package rules_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"svlint/checker/phrase"
	"svlint/checker/rules"
	"svlint/models"
)

// BenchmarkCheck reads unrepeated text with an empty dictionary, as the command does.
func BenchmarkCheck(b *testing.B) {
	text, err := os.ReadFile(filepath.Join(os.Getenv("SVLINT_DATA"), "eval", "clean", "riksdag.txt"))
	if err != nil {
		b.Skip("SVLINT_DATA does not name the data folder")
	}
	for b.Loop() {
		analyzer := phrase.NewAnalyzer(phrase.NewDictionary(models.Embedded()), phrase.Vocabulary{})
		for line := range strings.Lines(string(text)) {
			rules.Check(analyzer, line, rules.Defaults())
		}
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(strings.Fields(string(text)))), "ns/word")
}
