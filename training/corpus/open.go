// Package corpus reads the text, tagged and untagged, that the models learn from.
package corpus

import (
	"compress/bzip2"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// Read hands the file's content to parse as a stream, unpacked if its name
// ends in .gz or .bz2, and puts the file's name on any error.
func Read(path string, parse func(io.Reader) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	var content io.Reader = file
	switch filepath.Ext(path) {
	case ".gz":
		content, err = gzip.NewReader(file)
	case ".bz2":
		content = bzip2.NewReader(file)
	}
	if err == nil {
		err = parse(content)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// Find returns the files in a folder of the data that match the pattern, in
// order. It is an error if there are none.
func Find(data, folder, pattern string) ([]string, error) {
	dir := filepath.Join(data, folder)
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var paths []string
	for _, entry := range entries {
		if matched, _ := filepath.Match(pattern, entry.Name()); matched && entry.Name()[0] != '.' {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("%s has no file named %s: %w", dir, pattern, os.ErrNotExist)
	}
	return paths, nil
}
