package batch

import (
	"cmp"
	"fmt"
	"iter"
	"strings"

	"svlint/checker"
	"svlint/checker/finding"
	"svlint/checker/markup"
	"svlint/checker/phrase"
	"svlint/checker/project"
	"svlint/models/suc"
)

// A tagging appends a piece of the output.
type tagging func(a *phrase.Analyzer, out []byte) []byte

// taggingsAtOnce makes a core's share large enough to be worth handing over.
const taggingsAtOnce = 64

// Tag writes a file, or with "-" standard input, as tagged CoNLL-U.
func Tag(c *checker.Checker, finder *project.Finder, console Console, path string) error {
	in := input{pipedFile(finder, ""), true}
	if path != standardInput {
		in = input{File: finder.File(path)}
	}
	if in.Err != nil {
		return in.Err
	}
	text, err := console.readText(in)
	if err != nil {
		return err
	}
	var unreadable error
	taggings := proseTaggings(text, cmp.Or(in.Settings.Format, markup.Text), &unreadable)
	if strings.HasSuffix(strings.ToLower(path), ".conllu") || looksLikeCoNLLU(text) {
		taggings = conlluTaggings(text, &unreadable)
	}
	work := func(share []tagging) (out []byte) {
		c.Analyze(in.Settings, func(a *phrase.Analyzer) {
			out = make([]byte, 0, 64<<10)
			for _, tag := range share {
				out = tag(a, out)
			}
		})
		return out
	}
	for out := range inOrder(chunks(taggings, taggingsAtOnce), work) {
		if err := console.Out.writeText(out); err != nil {
			return err
		}
	}
	if unreadable != nil {
		return fmt.Errorf("%s: %w", in.Path, unreadable)
	}
	return nil
}

func looksLikeCoNLLU(text string) bool {
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) != "" && line[0] != '#' {
			return line[0] == '1' && strings.Count(line, "\t") == 9
		}
	}
	return false
}

func conlluTaggings(text string, unreadable *error) iter.Seq[tagging] {
	return func(yield func(tagging) bool) {
		for rows, err := range suc.ReadCoNLLU(strings.NewReader(text)) {
			if *unreadable = err; err != nil || !yield(func(a *phrase.Analyzer, out []byte) []byte { return appendRetagged(out, a, rows) }) {
				return
			}
		}
	}
}

func appendRetagged(out []byte, a *phrase.Analyzer, rows []suc.Row) []byte {
	words := make([]string, 0, len(rows))
	for _, row := range rows {
		if row.IsWord() {
			words = append(words, row.Columns[suc.FormColumn])
		}
	}
	tags := a.Tag(words)
	for _, row := range rows {
		if row.IsWord() {
			row.Columns[suc.TagColumn], tags = tags[0].String(), tags[1:]
		}
		out = row.Append(out)
	}
	return append(out, '\n')
}

func proseTaggings(text string, format *markup.Format, unreadable *error) iter.Seq[tagging] {
	return func(yield func(tagging) bool) {
		var document markup.Document
		document, *unreadable = format.Parse(text)
		for i := range document.Blocks {
			if !yield(func(a *phrase.Analyzer, out []byte) []byte { return appendTagged(out, a, &document.Blocks[i], text) }) {
				return
			}
		}
	}
}

func appendTagged(out []byte, a *phrase.Analyzer, block *markup.Block, text string) []byte {
	// written gives code, addresses and the like back their own text.
	written := func(start, end int) string {
		var whole strings.Builder
		for {
			before, _, found := strings.Cut(block.Text[start:end], string(markup.Opaque))
			if !found && whole.Len() == 0 {
				return before
			}
			whole.WriteString(before)
			if !found {
				return strings.Join(strings.Fields(whole.String()), " ")
			}
			opaque := finding.Span{Start: start + len(before), End: start + len(before) + len(string(markup.Opaque))}
			source := block.Source(opaque)
			whole.WriteString(text[source.Start:source.End])
			start = opaque.End
		}
	}
	for sentence := range a.Sentences(block.Text) {
		words := sentence.Words
		out = append(append(append(out, "# text = "...), written(words[0].Start, words[len(words)-1].End)...), '\n')
		for i := range words {
			out = suc.AppendWord(out, i+1, written(words[i].Start, words[i].End), words[i].Tag)
		}
		out = append(out, '\n')
	}
	return out
}
