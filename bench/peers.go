//go:build unix

package main

import (
	_ "embed"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
)

//go:embed Check.java
var languageToolDriver string

// A peer is a program that checks the files in its working folder.
type peer struct {
	name string
	job
	// prepare returns an error if the program is not at hand.
	prepare func() error
	// slow programs get a tenth of the text, as plain text, and run once.
	slow bool
}

func (b *bench) peers() []peer {
	valeConfig := filepath.Join(b.dir, "vale", ".vale.ini")
	classPath := filepath.Join(b.dir, "java") + ":" + filepath.Join(b.languageTool, "*")
	return []peer{
		{name: "svlint, all default rules", job: b.check(""), prepare: func() error { return nil }},
		{name: "Vale, one rule", job: job{args: []string{"vale", "--no-exit", "--config", valeConfig, "."}}, prepare: func() error {
			return errors.Join(installed("vale"),
				b.write("vale/.vale.ini", "StylesPath = styles\n[*.md]\nBasedOnStyles = Svenska\n"),
				b.write("vale/styles/Svenska/Hus.yml", "extends: substitution\nmessage: \"Skriv '%s'\"\nswap:\n  en hus: ett hus\n"))
		}},
		// Much Swedish is misspelt English to typos. Not reporting that gives it its best time.
		{name: "typos, a word list", job: job{args: []string{"typos", "--format", "silent"}, status: 2}, prepare: func() error {
			return installed("typos")
		}},
		// It reads the files as plain text, and makes no suggestions, which would take it far longer.
		{name: "Hunspell, no suggestions", job: job{args: []string{"find", ".", "-name", "*.md", "-exec", "hunspell", "-d", "sv_SE", "-i", "utf-8", "-l", "{}", "+"}},
			prepare: func() error { return exec.Command("hunspell", "-d", "sv_SE", "-l").Run() }},
		{name: "LanguageTool, no speller", job: job{args: []string{"java", "-cp", classPath, "Check"}, runs: 1}, slow: true, prepare: func() error {
			if b.languageTool == "" {
				return errors.New("no --languagetool was given")
			}
			return errors.Join(b.write("java/Check.java", languageToolDriver), tool("javac", "-cp", classPath, filepath.Join(b.dir, "java/Check.java")))
		}},
	}
}

func installed(program string) error {
	_, err := exec.LookPath(program)
	return err
}

func (b *bench) comparePeers() error {
	header("Program", "Words a CPU second", "A one-line file", "Peak memory")
	for _, p := range b.peers() {
		if err := p.prepare(); err != nil {
			row(p.name, fmt.Sprintf("not run: %v", err), "", "")
			continue
		}
		start, work, files := p.job, p.job, treeFiles
		start.dir, work.dir = oneLine, tree
		if p.slow {
			work.dir, files = slowTree, slowFiles
		} else {
			start.runs = 10 * b.runs
		}
		started, err := b.measure(start)
		if err != nil {
			return err
		}
		worked, err := b.measure(work)
		if err != nil {
			return err
		}
		if p.slow { // Its start would weigh too much on so little text.
			worked.CPU -= started.CPU
		}
		row(p.name, perSecond(countWords(b.documents[:files]), worked.CPU), milliseconds(started.Wall), worked.memory())
	}
	return nil
}
