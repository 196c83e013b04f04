//go:build unix

// Bench times svlint beside Vale, typos, Hunspell and LanguageTool, and prints the tables of docs/performance.md.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
)

// A bench is one run of all the measurements.
type bench struct {
	svlint, languageTool string
	runs                 int
	// dir holds everything that the run writes.
	dir       string
	documents []document
}

func main() {
	if len(os.Args) > 2 && os.Args[1] == meterArgument {
		exit(meter(os.Args[2:]))
	}
	var b bench
	data := flag.String("data", "", "the data `folder`, whose text/ holds the running text")
	flag.StringVar(&b.svlint, "svlint", "", "the `program` to time (default: build ./cmd/svlint)")
	flag.StringVar(&b.languageTool, "languagetool", "", "the `folder` of LanguageTool's jar files")
	flag.IntVar(&b.runs, "runs", 2, "how many times each command runs; the best counts")
	flag.Parse()
	if *data == "" || b.runs < 1 {
		exit(errors.New("usage: go run ./bench --data DIR [--languagetool DIR] [--runs N] [--svlint FILE]"))
	}
	exit(b.run(*data))
}

func exit(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
	os.Exit(0)
}

func (b *bench) run(data string) (err error) {
	if b.dir, err = os.MkdirTemp("", "svlint-bench"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.dir)) }()
	if b.documents, err = loadDocuments(data); err != nil {
		return err
	}
	if b.svlint == "" {
		b.svlint = filepath.Join(b.dir, "svlint")
		if err := tool("go", "build", "-trimpath", "-o", b.svlint, "svlint/cmd/svlint"); err != nil {
			return err
		}
	}
	if b.svlint, err = filepath.Abs(b.svlint); err != nil {
		return err
	}
	if b.languageTool != "" {
		if b.languageTool, err = filepath.Abs(b.languageTool); err != nil {
			return err
		}
	}
	for _, step := range []func() error{b.writeInputs, b.comparePeers, b.timeCommands, b.compareVariants} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// row prints a row of a Markdown table.
func row(cells ...any) {
	for _, cell := range cells {
		fmt.Print("| ", cell, " ")
	}
	fmt.Println("|")
}

func header(titles ...any) {
	fmt.Println()
	row(titles...)
	for range titles {
		fmt.Print("|---")
	}
	fmt.Println("|")
}
