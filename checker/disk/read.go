// Package disk reads files within limits, and writes them so that nothing is lost.
// Its errors leave it to the caller to name the file, except a FileError.
package disk

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"svlint/checker/finding"
	"svlint/checker/source"
)

// MaxFileSize is the limit on a document, in bytes.
const MaxFileSize = 64 << 20

// ReadFile reads a regular file of at most MaxFileSize.
func ReadFile(path string) ([]byte, error) { return ReadAtMost(path, MaxFileSize) }

// ReadStream reads at most MaxFileSize from a stream.
func ReadStream(r io.Reader) ([]byte, error) { return readAll(r, 0, MaxFileSize) }

// ReadAtMost reads a regular file of at most limit bytes.
func ReadAtMost(path string, limit int64) ([]byte, error) {
	file, info, err := openRegular(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return readAll(file, info.Size(), limit)
}

func readAll(r io.Reader, size, limit int64) ([]byte, error) {
	if size <= limit {
		content := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
		if _, err := content.ReadFrom(io.LimitReader(r, limit+1)); err != nil || int64(content.Len()) <= limit {
			return content.Bytes(), Cause(err)
		}
	}
	return nil, TooLarge(limit)
}

// TooLarge is the error for a text of more than limit bytes.
func TooLarge(limit int64) error {
	return finding.Problem(finding.Text{English: "is larger than the limit of %d MiB", Swedish: "är större än gränsen på %d MiB"}.With(limit >> 20))
}

// Cause strips an error of the system call and path that it came from.
func Cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}

// A FileError is a fault in one of svlint's own files.
type FileError struct {
	Path    string
	Line    int // from 1, or 0 if the fault is the whole file's
	Message string
}

func (e *FileError) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %s", e.Path, e.Message)
	}
	return fmt.Sprintf("%s:%d: %s", e.Path, e.Line, e.Message)
}

// Load reads one of svlint's own files and parses it. Its errors are FileErrors.
func Load[T any](path string, limit int64, parse func(text string) (T, error)) (parsed T, err error) {
	var file source.File
	raw, err := ReadAtMost(path, limit)
	if err == nil {
		file, err = source.Decode(raw, "")
	}
	if err == nil {
		if parsed, err = parse(file.Text); err == nil {
			return parsed, nil
		}
	}
	fault := &FileError{Message: err.Error()}
	if misread, ok := errors.AsType[*source.EncodingError](err); ok {
		fault = &FileError{Line: misread.Line, Message: "not valid UTF-8: save the file as UTF-8"}
	}
	errors.As(err, &fault)
	fault.Path = path
	return parsed, fault
}

// ReadHead reads the first bytes of a regular file.
func ReadHead(path string, size int) ([]byte, error) {
	file, info, err := openRegular(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	head := make([]byte, min(int64(size), info.Size()))
	n, err := io.ReadFull(file, head)
	return head[:n], Cause(err)
}

func openRegular(path string) (*os.File, os.FileInfo, error) {
	// Opening a named pipe would wait for a writer.
	info, err := os.Stat(path)
	if err != nil {
		return nil, nil, Cause(err)
	}
	if !info.Mode().IsRegular() {
		return nil, nil, finding.Problem{English: "is not a regular file", Swedish: "är ingen vanlig fil"}
	}
	file, err := os.Open(path)
	return file, info, Cause(err)
}
