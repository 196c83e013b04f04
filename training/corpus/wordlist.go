package corpus

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
)

// LoadWordList visits the rows of a tab-separated file in the data's words
// folder, each with at least so many columns. A list that is not there has no rows.
func LoadWordList(data, name string, columns int, visit func(row []string) error) error {
	paths, err := Find(data, "words", name+".*")
	if errors.Is(err, os.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return Read(paths[0], func(r io.Reader) error {
		lines := bufio.NewScanner(r)
		for number := 1; lines.Scan(); number++ {
			line := strings.TrimPrefix(lines.Text(), "\ufeff")
			if strings.TrimSpace(line) == "" {
				continue
			}
			if row := strings.Split(line, "\t"); len(row) < columns {
				return fmt.Errorf("line %d: there are %d columns, not %d", number, len(row), columns)
			} else if err := visit(row); err != nil {
				return fmt.Errorf("line %d: %w", number, err)
			}
		}
		return lines.Err()
	})
}
