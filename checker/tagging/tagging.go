// Package tagging does the job of svlint tag: prose or CoNLL-U in, tagged CoNLL-U out.
package tagging

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"path/filepath"
	"strconv"
	"strings"

	"svlint/checker"
	"svlint/checker/console"
	"svlint/checker/finding"
	"svlint/checker/markup"
	"svlint/checker/parallel"
	"svlint/checker/phrase"
	"svlint/checker/prose"
	"svlint/checker/walk"
	"svlint/models/suc"
)

// A share is a core's part of the input, of about shareSize bytes. It writes its part of the output.
type share func(*tagWriter) error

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

// Write writes a file, whose bytes come from in, as tagged CoNLL-U.
func Write(out console.Stream, c *checker.Checker, file walk.File, in io.Reader) error {
	shares, err := sharesOf(file, in)
	if err != nil {
		return fmt.Errorf("%s: %w", file.Path, err)
	}
	work := func(tag share) *tagWriter {
		w := &tagWriter{names: map[suc.Tag]string{}}
		c.Analyze(file.Settings, func(a *phrase.Analyzer) {
			w.Analyzer = a
			w.err = tag(w)
		})
		return w
	}
	for w := range parallel.InOrder(shares, 2, work) {
		if w.err != nil {
			return fmt.Errorf("%s: %w", file.Path, w.err)
		}
		if err := out.WriteText(w.out); err != nil {
			return err
		}
	}
	return nil
}

func sharesOf(file walk.File, in io.Reader) (iter.Seq[share], error) {
	buffered := bufio.NewReaderSize(in, shareSize)
	start, err := buffered.Peek(shareSize)
	if in = buffered; errors.Is(err, io.EOF) {
		// A terminal would be read past its end a second time.
		in = bytes.NewReader(start)
	}
	if strings.EqualFold(filepath.Ext(file.Path), ".conllu") || looksLikeCoNLLU(string(start)) {
		return conlluShares(in), nil
	}
	text, err := file.ReadText(in)
	if err != nil {
		return nil, err
	}
	document, err := cmp.Or(file.Settings.Format, markup.Text).Parse(text)
	return proseShares(text, document.Blocks), err
}

func proseShares(text string, blocks []prose.Block) iter.Seq[share] {
	return func(yield func(share) bool) {
		for len(blocks) > 0 {
			n, size := 0, 0
			for ; n < len(blocks) && size < shareSize; n++ {
				size += len(blocks[n].Text)
			}
			taken := blocks[:n]
			blocks = blocks[n:]
			if !yield(func(w *tagWriter) error {
				w.out = make([]byte, 0, 7*size) // what Swedish prose comes to
				for i := range taken {
					w.tagBlock(&taken[i], text)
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

// withOpaqueWords returns a part of a block with code, URLs and the like as the source has them.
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
