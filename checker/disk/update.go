package disk

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"

	"svlint/checker/finding"
	"svlint/checker/source"
)

// LockName is the file that stands in a folder while svlint updates one of its own files there.
const LockName = ".svlint.lock"

const (
	lockPatience = 30 * time.Second
	lockInterval = 5 * time.Millisecond
)

// Update changes the text of one of svlint's own files, and keeps its encoding. A missing file starts as initial.
// Writers take turns, also across processes, so each sees what the one before wrote.
func Update(path string, limit int64, initial string, change func(text string) (string, error)) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	unlock, err := lock(filepath.Join(filepath.Dir(path), LockName))
	if err != nil {
		return err
	}
	defer unlock()
	if !Exists(path) {
		text, err := change(initial)
		if err != nil {
			return err
		}
		return CreateFile(path, text)
	}
	old, err := ReadAtMost(path, limit)
	if err != nil {
		return err
	}
	file, err := source.Decode(old, "")
	if err != nil {
		return err
	}
	text, err := change(file.Text)
	if err != nil || text == file.Text {
		return err
	}
	return ReplaceText(path, file, text)
}

var lockHeld = finding.Text{English: "another svlint has held %s for %v", Swedish: "en annan svlint har hållit %s i %v"}

// lock takes a file of its own, since a lock on the updated file would go with it when it is replaced.
func lock(path string) (unlock func(), err error) {
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	for {
		held := flock.New(path, flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o666))
		if _, err := held.TryLockContext(ctx, lockInterval); errors.Is(err, context.DeadlineExceeded) {
			return nil, finding.Problem(lockHeld.With(path, lockPatience))
		} else if err != nil {
			return nil, Cause(err)
		}
		// The writer before may have removed the file between our opening and locking it.
		ours, _ := held.Stat()
		if current, err := os.Stat(path); err == nil && os.SameFile(ours, current) {
			return func() { release(held) }, nil
		}
		held.Close()
	}
}

func release(held *flock.Flock) {
	// Windows removes no file that is open. That also keeps it from removing one that the next writer holds.
	if runtime.GOOS == "windows" {
		held.Close()
	}
	os.Remove(held.Path())
	held.Close()
}
