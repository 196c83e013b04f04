package tagging

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"svlint/models/suc"
)

// longestSentence bounds the bytes between two blank lines of CoNLL-U.
const longestSentence = 16 << 20

func looksLikeCoNLLU(text string) bool {
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		if strings.TrimSpace(line) != "" && line[0] != '#' {
			return line[0] == '1' && strings.Count(line, "\t") == 9
		}
	}
	return false
}

// conlluShares streams a treebank, which may be of any size.
func conlluShares(r io.Reader) iter.Seq[share] {
	return func(yield func(share) bool) {
		scanner := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
		scanner.Buffer(make([]byte, 2*shareSize), longestSentence)
		scanner.Split(wholeSentences)
		line := 1
		for scanner.Scan() {
			text, first := scanner.Text(), line
			line += strings.Count(text, "\n")
			if !yield(func(w *tagWriter) error { return w.retag(text, first) }) {
				return
			}
		}
		if err := scanner.Err(); err != nil {
			yield(func(*tagWriter) error { return fmt.Errorf("the sentence at line %d cannot be read: %w", line, err) })
		}
	}
}

func wholeSentences(data []byte, atEnd bool) (advance int, sentences []byte, err error) {
	if atEnd && len(data) > 0 {
		return len(data), data, nil
	}
	if len(data) >= shareSize {
		for _, blank := range []string{"\n\n", "\n\r\n"} {
			if i := bytes.LastIndex(data, []byte(blank)); i >= 0 {
				return i + len(blank), data[:i+len(blank)], nil
			}
		}
	}
	return 0, nil, nil
}

// retag copies whole sentences, all but their tags. Dividing each row into strings would take longer than tagging it.
func (w *tagWriter) retag(text string, number int) error {
	w.out = make([]byte, 0, len(text)*3/2)
	var words []string
	var oldTags [][2]int
	copied, start := 0, 0
	endSentence := func() {
		for i, tag := range w.Tag(words) {
			w.write(text[copied:oldTags[i][0]], w.name(tag))
			copied = oldTags[i][1]
		}
		words, oldTags = words[:0], oldTags[:0]
	}
	for line := range strings.Lines(text) {
		switch {
		case !utf8.ValidString(line):
			return fmt.Errorf("line %d is not valid UTF-8, as CoNLL-U must be", number)
		case strings.TrimSpace(line) == "":
			endSentence()
		case line[0] == '#':
		case strings.Count(line, "\t") != 9:
			return fmt.Errorf("line %d: CoNLL-U has ten tab-separated columns, and this line has %d", number, strings.Count(line, "\t")+1)
		default:
			var columns [suc.TagColumn + 1]string
			rest := line
			for i := range columns {
				columns[i], rest, _ = strings.Cut(rest, "\t")
			}
			if (suc.Row{Columns: columns[:]}).IsWord() {
				end := start + len(line) - len(rest) - len("\t")
				words, oldTags = append(words, columns[suc.FormColumn]), append(oldTags, [2]int{end - len(columns[suc.TagColumn]), end})
			}
		}
		start, number = start+len(line), number+1
	}
	endSentence()
	w.write(text[copied:])
	return nil
}
