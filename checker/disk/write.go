package disk

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"
	"github.com/pkg/xattr"

	"svlint/checker/finding"
	"svlint/checker/source"
)

// ErrChanged is the error for a file that somebody else wrote while svlint was working on it.
var ErrChanged error = finding.Problem{English: "it changed while it was being checked", Swedish: "filen ändrades medan den granskades"}

// ReplaceText is ReplaceFile for a file that has been decoded, and keeps its encoding.
func ReplaceText(path string, old source.File, text string) error {
	updated, err := old.Encode(text)
	if err != nil {
		return err
	}
	return ReplaceFile(path, old.Bytes(), updated)
}

// ReplaceFile changes a file from old to updated in one step, or not at all. It keeps the file's mode,
// its extended attributes, its owner where the system allows, and symbolic links to it.
func ReplaceFile(path string, old, updated []byte) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return Cause(err)
	}
	// A rename asks only the folder for leave, so ask the file too.
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return Cause(err)
	}
	info, err := file.Stat()
	if err := errors.Join(err, file.Close()); err != nil {
		return Cause(err)
	}
	temporary, err := os.CreateTemp(filepath.Dir(path), ".svlint-*")
	if err != nil {
		return Cause(err)
	}
	defer os.Remove(temporary.Name())
	_, err = temporary.Write(updated)
	keepOwner(temporary, info)
	if err := errors.Join(err, keepAttributes(temporary, path), temporary.Chmod(info.Mode()), temporary.Sync(), temporary.Close()); err != nil {
		return Cause(err)
	}
	if current, err := ReadAtMost(path, int64(len(old))); err != nil || !bytes.Equal(current, old) {
		return ErrChanged
	}
	return atomic.ReplaceFile(temporary.Name(), path)
}

var attributeLost = finding.Text{English: "its extended attribute %q cannot be kept: %s", Swedish: "det utökade attributet %q går inte att behålla: %s"}

// keepAttributes gives file the extended attributes of another. On Linux they hold the access control list.
func keepAttributes(file *os.File, like string) error {
	names, _ := xattr.List(like) // a file system may have no such thing
	inherited, _ := xattr.FList(file)
	for _, name := range inherited {
		if !slices.Contains(names, name) {
			_ = xattr.FRemove(file, name)
		}
	}
	for _, name := range names {
		value, err := xattr.Get(like, name)
		if err == nil {
			err = xattr.FSet(file, name, value)
		}
		// The system gives each new file labels of its own, which a user may not be allowed to set.
		if err != nil && !strings.HasPrefix(name, "security.") && !strings.HasPrefix(name, "com.apple.") {
			return finding.Problem(attributeLost.With(name, finding.Explain(errors.Unwrap(err))))
		}
	}
	return nil
}

// CreateFile writes a file that must not exist, and leaves no part of it if that fails.
func CreateFile(path, content string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return Cause(err)
	}
	_, err = file.WriteString(content)
	if err := errors.Join(err, file.Close()); err != nil {
		os.Remove(path)
		return Cause(err)
	}
	return nil
}
