package checker_test

import (
	"context"
	"fmt"
	"log"

	"svlint/checker"
	"svlint/checker/finding"
	"svlint/checker/markup"
	"svlint/checker/project"
	"svlint/checker/source"
	"svlint/models"
)

func Example() {
	text := "# Huset\n\nVi har en **hus**, men `en hus` är kod.\n"
	settings := project.Defaults()
	settings.Format = markup.Markdown

	result, err := checker.New(models.Embedded()).Check(context.Background(), text, settings, nil)
	if err != nil {
		log.Fatal(err)
	}
	lines := source.NewMapper(text)
	for _, f := range result.Findings {
		at := lines.Position(f.Start, source.CodePoints)
		fmt.Printf("%d:%d %s\n", at.Line+1, at.Column+1, f.Rule)
	}
	fmt.Print(finding.Apply(text, finding.SafeEdits(result.Findings)))
	// Output:
	// 3:8 en-ett
	// # Huset
	//
	// Vi har ett **hus**, men `en hus` är kod.
}
