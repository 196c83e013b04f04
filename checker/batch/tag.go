package batch

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"svlint/checker"
	"svlint/checker/finding"
	"svlint/checker/markup"
	"svlint/checker/phrase"
	"svlint/checker/project"
	"svlint/checker/prose"
	"svlint/checker/walk"
	"svlint/models/suc"
)

// A tagging is a core's share of the input, of about shareSize bytes. It writes its part of the output.
type tagging func(*tagWriter) error

const shareSize = 64 << 10

type tagWriter struct {
	*phrase.Analyzer
	out   []byte
	names map[suc.Tag]string
	err   error
}

func (w *tagWriter) name(tag suc.Tag) string {
	name, known := w.names[tag]
	if !known {
		name = tag.String()
		w.names[tag] = name
	}
	return name
}

func (w *tagWriter) write(parts ...string) {
	for _, part := range parts {
		w.out = append(w.out, part...)
	}
}

// Tag writes a file, or with "-" standard input, as tagged CoNLL-U.
func Tag(c *checker.Checker, finder *project.Finder, console Console, path string) error {
	in := input{File: pipedFile(finder, ""), piped: true}
	if path != standardInput {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		in.File, console.In = walk.Named(finder, path), file
	}
	if in.Err != nil {
		return in.Err
	}
	taggings, err := console.taggings(in)
	if err != nil {
		return err
	}
	work := func(tag tagging) *tagWriter {
		w := &tagWriter{names: map[suc.Tag]string{}}
		c.Analyze(in.Settings, func(a *phrase.Analyzer) {
			w.Analyzer = a
			w.err = tag(w)
		})
		return w
	}
	for w := range inOrder(taggings, 2, work) {
		if w.err != nil {
			return fmt.Errorf("%s: %w", in.Path, w.err)
		}
		if err := console.Out.writeText(w.out); err != nil {
			return err
		}
	}
	return nil
}

func (c Console) taggings(in input) (iter.Seq[tagging], error) {
	buffered := bufio.NewReaderSize(c.In, shareSize)
	start, err := buffered.Peek(shareSize)
	c.In = buffered
	if errors.Is(err, io.EOF) {
		// A terminal would be read past its end a second time.
		c.In = bytes.NewReader(start)
	}
	if strings.EqualFold(filepath.Ext(in.Path), ".conllu") || looksLikeCoNLLU(string(start)) {
		return conlluTaggings(c.In), nil
	}
	text, err := c.readText(in)
	if err != nil {
		return nil, err
	}
	document, err := cmp.Or(in.Settings.Format, markup.Text).Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", in.Path, err)
	}
	return proseTaggings(text, document.Blocks), nil
}

func proseTaggings(text string, blocks []prose.Block) iter.Seq[tagging] {
	return func(yield func(tagging) bool) {
		for len(blocks) > 0 {
			n, size := 0, 0
			for ; n < len(blocks) && size < shareSize; n++ {
				size += len(blocks[n].Text)
			}
			share := blocks[:n]
			blocks = blocks[n:]
			if !yield(func(w *tagWriter) error {
				w.out = make([]byte, 0, 7*size) // what Swedish prose comes to
				for i := range share {
					w.tagBlock(&share[i], text)
				}
				return nil
			}) {
				return
			}
		}
	}
}

func (w *tagWriter) tagBlock(block *prose.Block, text string) {
	plain := !strings.ContainsRune(block.Text, prose.Opaque)
	written := func(start, end int) string {
		if plain {
			return block.Text[start:end]
		}
		return withOpaqueWords(block, text, start, end)
	}
	for sentence := range w.Tagged(block.Text) {
		words := sentence.Words
		w.write("# text = ", written(words[0].Start, words[len(words)-1].End), "\n")
		for i := range words {
			w.out = strconv.AppendInt(w.out, int64(i+1), 10)
			w.write("\t", written(words[i].Start, words[i].End), "\t_\t_\t", w.name(words[i].Tag), "\t_\t_\t_\t_\t_\n")
		}
		w.write("\n")
	}
}

// withOpaqueWords returns a part of a block with code, addresses and the like as the source has them.
func withOpaqueWords(block *prose.Block, text string, start, end int) string {
	var whole strings.Builder
	for i, r := range block.Text[start:end] {
		if r != prose.Opaque {
			whole.WriteRune(r)
			continue
		}
		source := block.Source(finding.Span{Start: start + i, End: start + i + len(string(prose.Opaque))})
		whole.WriteString(strings.Join(strings.Fields(text[source.Start:source.End]), " "))
	}
	return whole.String()
}
