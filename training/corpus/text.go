package corpus

import (
	"bufio"
	"io"
	"path/filepath"
	"strings"
)

// A Text is one file of running text.
type Text struct {
	// Name is the file's name up to its first dot.
	Name string
	// Lines are paragraphs or sentences.
	Lines []string
}

// LoadTexts reads every file in a folder of the data, as plain text or as corpus XML.
func LoadTexts(data, folder string) ([]Text, error) {
	paths, err := Find(data, folder, "*")
	if err != nil {
		return nil, err
	}
	texts := make([]Text, len(paths))
	for i, path := range paths {
		texts[i].Name, _, _ = strings.Cut(filepath.Base(path), ".")
		read := texts[i].readLines
		if isXML(path) {
			read = texts[i].readSentences
		}
		if err := Read(path, read); err != nil {
			return nil, err
		}
	}
	return texts, nil
}

func (t *Text) readLines(r io.Reader) error {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, 1<<24)
	for lines.Scan() {
		if line := strings.TrimSpace(lines.Text()); line != "" {
			t.Lines = append(t.Lines, line)
		}
	}
	return lines.Err()
}

// mostTokens is how much of a corpus in XML is read. Språkbanken's are many
// times larger than a build has the time for.
const mostTokens = 5_500_000

// readSentences makes a line of each sentence, with a space between tokens.
func (t *Text) readSentences(r io.Reader) error {
	tokens := 0
	for sentence, err := range readXML(r) {
		if err != nil {
			return err
		}
		words := make([]string, len(sentence))
		for i, word := range sentence {
			words[i] = word.word
		}
		t.Lines = append(t.Lines, strings.Join(words, " "))
		if tokens += len(words); tokens >= mostTokens {
			break
		}
	}
	if tokens == 0 {
		return errNoSentence
	}
	return nil
}
