package batch

import (
	"io"
	"strings"
	"testing"

	"svlint/checker"
	"svlint/checker/console"
	"svlint/checker/finding"
	"svlint/checker/project"
	"svlint/checker/report"
	"svlint/models"
)

// BenchmarkFindings has an error in every line that needs no network, so it times wording and reporting.
func BenchmarkFindings(b *testing.B) {
	text := strings.Repeat("Vi har , ett hus.\n\n", 50_000)
	c, discard := checker.New(models.Embedded()), console.Stream{Writer: io.Discard}
	for _, format := range report.Formats {
		b.Run(format, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				job := Check{
					Checker: c, Finder: project.NewFinder(project.Options{Only: []string{"punctuation"}}), Format: format, FailOn: finding.Info,
					Console: console.Console{In: strings.NewReader(text), Out: discard, Err: discard}, Paths: []string{StandardInput},
				}
				if status := job.Run(b.Context()); status != Failing {
					b.Fatal(status)
				}
			}
		})
	}
}
