package corpus

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
)

// LoadRecords reads a file of the data's eval folder that has a JSON object on each line.
func LoadRecords[T any](data, name string) ([]T, error) {
	var records []T
	err := Read(filepath.Join(data, "eval", name), func(r io.Reader) error {
		lines := bufio.NewScanner(r)
		for lines.Scan() {
			var record T
			if err := json.Unmarshal(lines.Bytes(), &record); err != nil {
				return fmt.Errorf("line %d: %w", len(records)+1, err)
			}
			records = append(records, record)
		}
		return lines.Err()
	})
	return records, err
}
