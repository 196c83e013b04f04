package git

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"

	"svlint/checker/disk"
	"svlint/checker/finding"
)

// command runs git on the work tree at root. A hook's variables would point it at another, or at another index.
func command(root string, args ...string) *exec.Cmd {
	cmd := exec.Command("git", append([]string{"-C", root, "-c", "core.fsmonitor="}, args...)...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return name == "GIT_DIR" || name == "GIT_WORK_TREE" || name == "GIT_INDEX_FILE"
	})
	return cmd
}

// errSilent is how git says no.
var errSilent = errors.New("git failed")

// run returns what git prints, less the last line end.
func run(root string, args ...string) (string, error) {
	output, err := command(root, args...).Output()
	exit, failed := errors.AsType[*exec.ExitError](err)
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return "", finding.Problem{English: "git is not installed, or not on the PATH", Swedish: "git är inte installerat, eller finns inte i PATH"}
	case failed && exit.ExitCode() == 1:
		return "", errSilent
	case failed:
		return "", fmt.Errorf("git: %s", strings.Join(strings.Fields(string(exit.Stderr)), " "))
	}
	return strings.TrimSuffix(string(output), "\n"), err
}

// An objectReader keeps one git process for all the objects of a repository.
type objectReader struct {
	root     string
	mutex    sync.Mutex
	process  *exec.Cmd
	requests io.WriteCloser
	replies  *bufio.Reader
}

var errNoObject = finding.Problem{English: "Git cannot give its former version", Swedish: "Git kan inte ta fram filens tidigare version"}

// read returns nil for an object that is too large to have been checked.
func (r *objectReader) read(name string) ([]byte, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.process == nil {
		process := command(r.root, "cat-file", "--batch=%(objectsize)")
		requests, inErr := process.StdinPipe()
		replies, outErr := process.StdoutPipe()
		if err := errors.Join(inErr, outErr, process.Start()); err != nil {
			return nil, err
		}
		r.process, r.requests, r.replies = process, requests, bufio.NewReader(replies)
	}
	fmt.Fprintln(r.requests, name)
	header, _ := r.replies.ReadString('\n')
	var size int
	if _, err := fmt.Sscanf(header, "%d\n", &size); err != nil {
		return nil, errNoObject
	}
	if size > disk.MaxFileSize {
		_, err := r.replies.Discard(size + len("\n"))
		return nil, err
	}
	content := make([]byte, size+len("\n"))
	if _, err := io.ReadFull(r.replies, content); err != nil {
		return nil, errNoObject
	}
	return content[:size], nil
}

func (r *objectReader) close() {
	if r.process != nil {
		r.requests.Close()
		_ = r.process.Wait() // what it owed has been read
	}
}
