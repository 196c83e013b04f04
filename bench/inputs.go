//go:build unix

package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"svlint/training/corpus"
)

// A document is a run of paragraphs from one source, each split into words.
type document [][]string

const (
	documentWords = 500
	treeFiles     = 2_000
	largeFiles    = 10_000
	// slowFiles is the part of the tree that LanguageTool gets.
	slowFiles = 200
)

// loadDocuments returns first the tree, which is text that the models were not trained on, and then enough of the rest for the large tree.
func loadDocuments(data string) ([]document, error) {
	texts, err := corpus.LoadTexts(data, "text")
	if err != nil {
		return nil, err
	}
	parts := corpus.Divide(texts)
	unseen, seen := documentsOf(slices.Concat(parts.Calibration, parts.Test)), documentsOf(parts.Training)
	if len(unseen) < treeFiles || len(seen) < largeFiles {
		return nil, fmt.Errorf("%s holds too little text: %d documents that were set aside and %d others, for %d and %d", data, len(unseen), len(seen), treeFiles, largeFiles)
	}
	return slices.Concat(unseen, seen)[:largeFiles], nil
}

// documentsOf cuts texts into documents, with no paragraph twice, and mixes them.
func documentsOf(texts []corpus.Text) (documents []document) {
	seen := map[string]bool{}
	for _, text := range texts {
		var d document
		words := 0
		for _, line := range text.Lines {
			// The same words must be prose in every format.
			if seen[line] || strings.ContainsAny(line, "\\{}$%&#_*<>[]|~^`\"") {
				continue
			}
			seen[line], d = true, append(d, strings.Fields(line))
			if words += len(d[len(d)-1]); words >= documentWords {
				d.plantError()
				documents, d, words = append(documents, d), nil, 0
			}
		}
	}
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(documents), func(i, j int) { documents[i], documents[j] = documents[j], documents[i] })
	return documents
}

// plantError swaps the first article, so that reports and fixes have work to do.
func (d document) plantError() {
	for _, words := range d {
		for i, word := range words {
			if word == "en" {
				words[i] = "ett"
				return
			}
		}
	}
}

func countWords(documents []document) (n int) {
	for _, d := range documents {
		for _, words := range d {
			n += len(words)
		}
	}
	return n
}

// A style writes documents in a format. Its fields are formats for one string.
type style struct {
	name, file                string
	paragraph, emphasis, link string
	newline                   string
}

var styles = []style{
	{"Markdown", "a.md", "%s\n\n", "**%s**", "[%s](sida.md)", "\n"},
	{"MDX", "a.mdx", "%s\n\n", "**%s**", "[%s](sida.md)", "\n"},
	{"Plain text", "a.txt", "%s\n\n", "%s", "%s", "\n"},
	{"HTML", "a.html", "<p class=\"text\">%s</p>\n", "<b>%s</b>", `<a href="sida.html">%s</a>`, "\n"},
	{"reStructuredText", "a.rst", "%s\n\n", "**%s**", "`%s <sida.html>`_", "\n"},
	{"AsciiDoc", "a.adoc", "%s\n\n", "*%s*", "xref:sida.adoc[%s]", "\n"},
	{"LaTeX", "a.tex", "%s\n\n", `\emph{%s}`, `\href{sida.html}{%s}`, "\n"},
	{"gettext", "a.po", "#: sida.page:1\nmsgid \"An original\"\nmsgstr \"%s\"\n\n", "<em>%s</em>", `<link xref=\"sida\">%s</link>`, " \"\n\""},
	{"Typst", "a.typ", "%s\n\n", "*%s*", `#link("sida.html")[%s]`, "\n"},
	{"Org", "a.org", "%s\n\n", "*%s*", "[[sida.html][%s]]", "\n"},
	{"YAML", "a.sv.yml", "- \"%s\"\n", "<b>%s</b>", "<a href='sida.html'>%s</a>", "\n  "},
	{"Fluent", "a.sv.ftl", "key = %s\n", "<b>%s</b>", "<a>%s</a>", " "},
	{"Commit messages", "COMMIT_EDITMSG", "%s\n\n", "%s", "%s", "\n"},
}

var markdown, plain = styles[0], styles[2]

// render wraps the lines after twelve words, and marks up two words in fifty.
func (s style) render(documents ...document) string {
	var out, paragraph strings.Builder
	n := 0
	for _, d := range documents {
		for _, words := range d {
			paragraph.Reset()
			for i, word := range words {
				if i > 0 && i%12 == 0 {
					paragraph.WriteString(s.newline)
				} else if i > 0 {
					paragraph.WriteByte(' ')
				}
				switch n++; n % 50 {
				case 10:
					word = fmt.Sprintf(s.emphasis, word)
				case 35:
					word = fmt.Sprintf(s.link, word)
				}
				paragraph.WriteString(word)
			}
			fmt.Fprintf(&out, s.paragraph, paragraph.String())
		}
	}
	return out.String()
}

// writeTree writes the first documents as files in a folder, twenty to a subfolder where their names may differ.
func (b *bench) writeTree(dir string, s style, files int) error {
	for i, d := range b.documents[:files] {
		path := fmt.Sprintf("%d/%d%s", i/20, i, s.file)
		if filepath.Ext(s.file) == "" {
			path = fmt.Sprintf("%d/%s", i, s.file)
		}
		if err := b.write(filepath.Join(dir, path), s.render(d)); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) write(path, text string) error {
	path = filepath.Join(b.dir, path)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(text), 0o600)
}

// The inputs that several measurements share.
const (
	tree      = "tree"
	largeTree = "large-tree"
	slowTree  = "slow-tree"
	oneLine   = "one-line"
	oneFile   = "one-file"
	dense     = "dense"
)

const faultyLine, denseBytes = "Vi har en hus.\n\n", 10_000_000

func (b *bench) writeInputs() error {
	fmt.Printf("The tree has %d files and %d words.\n", treeFiles, countWords(b.documents[:treeFiles]))
	return errors.Join(
		b.writeTree(tree, markdown, treeFiles),
		b.writeTree(largeTree, markdown, largeFiles),
		b.writeTree(slowTree, plain, slowFiles),
		// Both svlint and typos find something in this line.
		b.write(oneLine+"/a.md", "Vi har en hus som alla kan se från järnvägsstatoinen.\n"),
		b.write(dense+"/a.md", strings.Repeat(faultyLine, denseBytes/len(faultyLine))),
		b.write(oneFile+"/a.md", markdown.render(b.documents[:treeFiles]...)),
	)
}
