package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"golang.org/x/text/unicode/norm"
)

// Exists reports whether anything has the path, even a broken link.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// IsGone reports whether a path is known not to exist. Of one in a folder that cannot be read, nothing is known.
func IsGone(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// Relative returns a clean path as seen from dir, written the same way on every system.
func Relative(dir, path string) string {
	if rest, ok := strings.CutPrefix(path, dir); ok && dir != "" && rest != "" && os.IsPathSeparator(rest[0]) {
		path = rest[1:]
	} else if rel, err := filepath.Rel(dir, path); err == nil {
		path = rel
	}
	return norm.NFC.String(filepath.ToSlash(path))
}

// Holds reports whether an absolute path is dir or lies in it.
func Holds(dir, path string) bool { return dir != "" && filepath.IsLocal(Relative(dir, path)) }

// Resolved returns a path as an absolute one, and with no symbolic links if it exists.
func Resolved(path string) string {
	if dir, err := os.Getwd(); err == nil && !filepath.IsAbs(path) {
		dir, _ = filepath.EvalSymlinks(dir)
		path = filepath.Join(dir, path)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}
