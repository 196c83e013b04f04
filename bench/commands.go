//go:build unix

package main

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"unicode"
)

// check is "svlint check" in a folder. It must find the planted errors.
func (b *bench) check(dir string, flags ...string) job {
	return job{dir: dir, args: append([]string{b.svlint, "check"}, flags...), status: 1}
}

func (b *bench) timeCommands() error {
	header("Work", "Measured")
	return errors.Join(
		b.cores("Two cores against one, many files", tree),
		b.cores("Two cores against one, one large file", oneFile),
		b.tag(), b.gender(), b.misspellings(),
		b.memory(fmt.Sprintf("%d files", largeFiles), largeTree),
		b.memory("10 MB with an error in every line", dense),
		b.size(),
	)
}

func (b *bench) cores(work, dir string) error {
	one, two := b.check(dir), b.check(dir)
	one.env, two.env = []string{"GOMAXPROCS=1"}, []string{"GOMAXPROCS=2"}
	alone, err := b.measure(one)
	if err != nil {
		return err
	}
	paired, err := b.measure(two)
	if err == nil {
		row(work, times(alone.Wall, paired.Wall)+" times")
	}
	return err
}

func (b *bench) tag() error {
	file := filepath.Join(b.dir, "tag.txt")
	if err := b.write("tag.txt", plain.render(b.documents[:treeFiles]...)); err != nil {
		return err
	}
	output, err := exec.Command(b.svlint, "tag", file).Output()
	if err != nil {
		return fmt.Errorf("svlint tag: %w", err)
	}
	tokens := 0
	for line := range strings.Lines(string(output)) {
		if unicode.IsDigit(rune(line[0])) {
			tokens++
		}
	}
	c, err := b.measure(job{args: []string{b.svlint, "tag", file}})
	if err == nil {
		row("`svlint tag`", perSecond(tokens, c.CPU)+" tokens a CPU second")
	}
	return err
}

// gender asks about every distinct word in the text, and then times those that the network had to answer.
func (b *bench) gender() error {
	words := map[string]bool{}
	for _, d := range b.documents {
		for _, word := range slices.Concat(d...) {
			if !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }) {
				words[strings.ToLower(word)] = true
			}
		}
	}
	cmd := exec.Command(b.svlint, "gender")
	cmd.Stdin = strings.NewReader(strings.Join(slices.Sorted(maps.Keys(words)), "\n"))
	output, err := cmd.Output()
	if err != nil {
		return fmt.Errorf("svlint gender: %w", err)
	}
	var unknown []string
	for line := range strings.Lines(string(output)) {
		if fields := strings.Split(line, "\t"); len(fields) > 2 && fields[2] == "lstm" {
			unknown = append(unknown, fields[0])
		}
	}
	if err := b.write("nouns.txt", strings.Join(unknown, "\n")); err != nil {
		return err
	}
	c, err := b.measure(job{args: []string{b.svlint, "gender"}, stdin: "nouns.txt"})
	if err == nil {
		row(fmt.Sprintf("`svlint gender`, %d words that need the LSTM", len(unknown)), perSecond(len(unknown), c.CPU)+" a CPU second")
	}
	return err
}

// misspellings times a file in which every word has a letter too many, and none is there twice.
func (b *bench) misspellings() error {
	const count, perLine = 20_000, 12
	var text strings.Builder
	text.WriteString("---\nlang: sv\n---\n\n")
	random, seen := rand.New(rand.NewPCG(1, 1)), map[string]bool{}
	for _, word := range slices.Concat(slices.Concat(b.documents[:treeFiles]...)...) {
		letters := []rune(strings.ToLower(word))
		if len(seen) == count || len(letters) < 5 || seen[string(letters)] || slices.ContainsFunc(letters, func(r rune) bool { return !unicode.IsLetter(r) }) {
			continue
		}
		seen[string(letters)] = true
		text.WriteString(string(slices.Insert(letters, random.IntN(len(letters)), 'a'+random.Int32N(26))) + " ")
		if len(seen)%perLine == 0 {
			text.WriteString("\n\n")
		}
	}
	if err := b.write("misspelt/a.md", text.String()); err != nil {
		return err
	}
	c, err := b.measure(b.check("misspelt"))
	if err == nil {
		row("A file of nothing but misspelt words", perSecond(len(seen), c.CPU)+" words a CPU second")
	}
	return err
}

func (b *bench) memory(work, dir string) error {
	large := b.check(dir)
	large.runs = 1
	c, err := b.measure(large)
	if err == nil {
		row("Peak memory, "+work, c.memory())
	}
	return err
}

func (b *bench) size() error {
	info, err := os.Stat(b.svlint)
	if err == nil {
		row("The binary", fmt.Sprintf("%.1f MB", float64(info.Size())/1e6))
	}
	return err
}

// compareVariants times the same words in other formats, and with other output.
func (b *bench) compareVariants() error {
	type variant struct {
		name string
		job
	}
	var variants []variant
	for _, s := range styles[1:] {
		if err := b.writeTree(s.name, s, treeFiles); err != nil {
			return err
		}
		variants = append(variants, variant{s.name, b.check(s.name)})
	}
	for _, format := range []string{"concise", "json", "sarif", "github", "gitlab", "checkstyle"} {
		variants = append(variants, variant{"`--format " + format + "`", b.check(tree, "--format", format)})
	}
	fix, record, accept := b.check("fix", "--fix"), b.check("baseline", "--write-baseline"), b.check("baseline")
	fix.before = func() error { return b.writeTree("fix", markdown, treeFiles) }
	record.status, accept.status = 0, 0
	variants = append(variants, variant{"`--fix`", fix}, variant{"`--write-baseline`", record}, variant{"With a baseline", accept})
	if runtime.GOARCH == "amd64" {
		without512, onlyAVX2 := b.check(tree), b.check(tree)
		without512.env, onlyAVX2.env = []string{"GODEBUG=cpu.avx512f=off"}, []string{"GODEBUG=cpu.avx512f=off,cpu.avxvnni=off"}
		variants = append(variants, variant{"Without AVX-512", without512}, variant{"Without AVX-512 and AVX-VNNI", onlyAVX2})
	}
	if err := b.writeTree("baseline", markdown, treeFiles); err != nil {
		return err
	}
	usual, err := b.measure(b.check(tree))
	if err != nil {
		return err
	}
	header("Against Markdown with text output", "Times the CPU time")
	for _, v := range variants {
		c, err := b.measure(v.job)
		if err != nil {
			return err
		}
		row(v.name, times(c.CPU, usual.CPU))
	}
	return nil
}
