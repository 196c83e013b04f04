package main_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"svlint/checker"
	"svlint/checker/finding"
	"svlint/checker/markup"
	"svlint/checker/phrase"
	"svlint/checker/project"
	"svlint/checker/report"
	"svlint/checker/source"
	"svlint/models"
	"svlint/models/modelset"
)

// These programs follow docs/go.md of the first release, and use every name that it shows.
// Users' programs look like them, so a change that makes them fail is the thing to undo.

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func Example_program() {
	ctx := context.Background()
	c := checker.New(models.Embedded())

	settings := project.Defaults()
	settings.Format = markup.Markdown

	result, err := c.Check(ctx, "Vi har en **hus**.", settings, nil)
	for _, f := range result.Findings {
		fmt.Println(f.Start, f.End >= f.Start+len("en"), f.Rule, f.Message.In(finding.Swedish) != f.Message.In(finding.English))
	}
	fmt.Println(finding.Apply("Vi har en **hus**.", finding.SafeEdits(result.Findings)), err)
	// Output:
	// 7 true en-ett true
	// Vi har ett **hus**. <nil>
}

func Example_table() {
	ctx := context.Background()
	dir := must(os.MkdirTemp("", "svlint"))
	defer os.RemoveAll(dir)
	for name, content := range map[string]string{
		"svlint.toml":     "encoding = 'windows-1252'\nexclude = ['b.md']\n",
		"svlint.baseline": "svlint baseline 1\na.md\ten-ett\tVi har en bord\n",
	} {
		must(0, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644))
	}
	finder := project.NewFinder(project.Options{})
	settings := must(finder.Settings(filepath.Join(dir, "a.md")))
	fmt.Println(settings.Excluded, must(finder.Settings(filepath.Join(dir, "b.md"))).Excluded)

	file := must(source.Decode([]byte("Vi har en bord.\n\nP\xe5 \xf6n finns ett b\xe5t.\n"), settings.Encoding))
	c := checker.New(models.Embedded())
	var cache checker.Cache
	result := must(c.Check(ctx, file.Text, settings, &cache))
	at := source.NewMapper(file.Text).Position(result.Findings[0].Start, source.CodePoints)
	fmt.Println(len(result.Findings), at.Line, at.Column)

	fixed, left, err := c.Fix(ctx, file.Text, settings, &cache)
	fmt.Printf("%q %d %d %v\n", must(file.Encode(fixed)), left.Fixed, len(left.Findings), err)

	c.Analyze(settings, func(a *phrase.Analyzer) {
		for sentence := range a.Tagged("Hen läser.") {
			fmt.Println(sentence.Words[0].Text, sentence.Words[0].Tag)
		}
	})

	var written strings.Builder
	w := report.NewWriter(&written, "checkstyle", report.Options{Version: "1.0"})
	must(0, w.Write(report.File{Path: "a.md", RepositoryPath: "a.md", Text: file.Text, Findings: result.Findings, Language: finding.Swedish}))
	must(0, w.Close(nil))
	fmt.Println(strings.Contains(written.String(), `<error line="3" column="13" severity="error"`))

	_, err = modelset.Load(dir)
	fmt.Println(err != nil)
	// Output:
	// false true
	// 1 2 12
	// "Vi har en bord.\n\nP\xe5 \xf6n finns en b\xe5t.\n" 1 0 <nil>
	// Hen PN|UTR|SIN|DEF|SUB
	// true
	// true
}
