package project

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Limits on what is read, in bytes.
const (
	MaxFileSize     = 64 << 20
	maxConfigSize   = 1 << 20
	maxBaselineSize = 256 << 20
)

// ErrChanged is the error for a file that somebody else wrote while svlint was working on it.
var ErrChanged = errors.New("changed while it was being checked, and was left as it is")

// ReadFile reads a regular file of at most MaxFileSize. Its errors leave it to the caller to name the file.
func ReadFile(path string) ([]byte, error) { return readFile(path, MaxFileSize) }

// ReadStream reads at most MaxFileSize from a stream.
func ReadStream(r io.Reader) ([]byte, error) { return readAll(r, 0, MaxFileSize) }

func readFile(path string, limit int64) ([]byte, error) {
	// Opening a named pipe would wait for a writer.
	info, err := os.Stat(path)
	if err != nil {
		return nil, cause(err)
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New("is not a regular file")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, cause(err)
	}
	defer file.Close()
	return readAll(file, info.Size(), limit)
}

func readAll(r io.Reader, size, limit int64) ([]byte, error) {
	if size <= limit {
		content := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
		if _, err := content.ReadFrom(io.LimitReader(r, limit+1)); err != nil || int64(content.Len()) <= limit {
			return content.Bytes(), cause(err)
		}
	}
	return nil, fmt.Errorf("is larger than the limit of %d MiB", limit>>20)
}

// cause strips an error of the system call and path that it came from.
func cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}

// ReplaceFile changes a file from old to updated in one step, or not at all. It keeps the file's mode,
// its owner where the system allows, and symbolic links to it.
func ReplaceFile(path string, old, updated []byte) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return cause(err)
	}
	// A rename asks only the folder for leave, so ask the file too.
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return cause(err)
	}
	info, err := file.Stat()
	if err := errors.Join(err, file.Close()); err != nil {
		return cause(err)
	}
	temporary, err := os.CreateTemp(filepath.Dir(path), ".svlint-*")
	if err != nil {
		return cause(err)
	}
	defer os.Remove(temporary.Name())
	_, err = temporary.Write(updated)
	keepOwner(temporary, info)
	if err := errors.Join(err, temporary.Chmod(info.Mode()), temporary.Sync(), temporary.Close()); err != nil {
		return cause(err)
	}
	if current, err := readFile(path, int64(len(old))); err != nil || !bytes.Equal(current, old) {
		return ErrChanged
	}
	return atomic.ReplaceFile(temporary.Name(), path)
}

// createFile writes a file that must not exist, and leaves no part of it if that fails.
func createFile(path, content string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return cause(err)
	}
	_, err = file.WriteString(content)
	if err := errors.Join(err, file.Close()); err != nil {
		os.Remove(path)
		return cause(err)
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
