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

// LoadTexts reads every file in a folder of the data.
func LoadTexts(data, folder string) ([]Text, error) {
	paths, err := Find(data, folder, "*")
	if err != nil {
		return nil, err
	}
	texts := make([]Text, len(paths))
	for i, path := range paths {
		texts[i].Name, _, _ = strings.Cut(filepath.Base(path), ".")
		if err := Read(path, texts[i].readLines); err != nil {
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
