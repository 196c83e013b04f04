package corpus

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"strings"
	"unicode/utf8"

	"svlint/models/suc"
)

var errNoSentence = errors.New("there is no sentence in the file")

// LoadSUC reads the files in the data's tagged folder whose names start with
// suc, as corpus XML or as tab-separated words and tags. It returns no
// sentences if there is no such file.
func LoadSUC(data string) ([]Sentence, error) {
	paths, err := Find(data, "tagged", "suc*")
	if errors.Is(err, os.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var all []Sentence
	for _, path := range paths {
		read := readTabbed
		if isXML(path) {
			read = readXML
		}
		err := Read(path, func(r io.Reader) error {
			sentences, err := parseTags(read(r))
			all = append(all, sentences...)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return all, nil
}

func parseTags(file iter.Seq2[[]annotated, error]) ([]Sentence, error) {
	var sentences []Sentence
	for words, err := range file {
		if err != nil {
			return nil, err
		}
		var sentence Sentence
		for _, word := range words {
			tag, err := suc.Parse(word.tag)
			if err != nil {
				return nil, fmt.Errorf("line %d: %w", word.line, err)
			}
			sentence.Words, sentence.Tags = append(sentence.Words, word.word), append(sentence.Tags, tag)
		}
		sentences = append(sentences, sentence)
	}
	if len(sentences) == 0 {
		return nil, errNoSentence
	}
	return sentences, nil
}

// readTabbed yields sentences that have a word and its tag on each line, and
// blank lines between them. Further columns are passed over.
func readTabbed(r io.Reader) iter.Seq2[[]annotated, error] {
	return func(yield func([]annotated, error) bool) {
		lines := bufio.NewScanner(r)
		var sentence []annotated
		number := 1
		for ; lines.Scan(); number++ {
			line := strings.TrimSpace(strings.TrimPrefix(lines.Text(), "\ufeff"))
			switch columns := strings.Split(line, "\t"); {
			case line == "":
				if len(sentence) > 0 && !yield(sentence, nil) {
					return
				}
				sentence = nil
			case !utf8.ValidString(line):
				yield(nil, fmt.Errorf("line %d: the text is not UTF-8", number))
				return
			case len(columns) < 2:
				yield(nil, fmt.Errorf("line %d: expected a word, a tab and a tag", number))
				return
			default:
				sentence = append(sentence, annotated{number, columns[0], columns[1]})
			}
		}
		if err := lines.Err(); err != nil {
			yield(nil, fmt.Errorf("line %d: %w", number, err))
		} else if len(sentence) > 0 {
			yield(sentence, nil)
		}
	}
}
