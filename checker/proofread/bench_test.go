package proofread_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"svlint/checker/phrase"
	"svlint/checker/proofread"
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
		var blocks []*proofread.Block
		for line := range strings.Lines(string(text)) {
			blocks = append(blocks, &proofread.Block{Text: line})
		}
		proofread.New(models.Embedded(), rules.All, analyzer).Check(blocks, proofread.Defaults(rules.All))
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(strings.Fields(string(text)))), "ns/word")
}
