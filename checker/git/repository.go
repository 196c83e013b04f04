// Package git reads what svlint needs to know of a Git repository.
//
// Only Changes runs git, since a CI image may lack it, it refuses a checkout that another user owns,
// and it starts programs that the repository's configuration names.
package git

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"svlint/checker/disk"
)

// Dir is the name of the folder, or of the file that points to it, at the top of a work tree.
const Dir = ".git"

// A Repository is a work tree and the folders that Git keeps for it. It is safe for concurrent use.
type Repository struct {
	// Root is the top of the work tree.
	Root string
	// own has the index. In a linked worktree the configuration is elsewhere, in common.
	own, common string
	index       func() (index, error)
}

// Root returns the top of the work tree that holds an absolute path, or "".
func Root(dir string) string {
	for !disk.Exists(filepath.Join(dir, Dir)) {
		parent := filepath.Dir(dir)
		if parent == dir {
			return ""
		}
		dir = parent
	}
	return dir
}

// Around returns the repository that holds an absolute path, or nil.
func Around(dir string) *Repository {
	root := Root(dir)
	if root == "" {
		return nil
	}
	r := &Repository{Root: root}
	r.own = cmp.Or(pointer(root, Dir, "gitdir: "), filepath.Join(root, Dir))
	r.common = cmp.Or(pointer(r.own, "commondir", ""), r.own)
	r.index = sync.OnceValues(r.readIndex)
	return r
}

// ExcludeFile returns the path of the patterns that only this clone ignores.
func (r *Repository) ExcludeFile() string { return filepath.Join(r.common, "info", "exclude") }

// UsesSHA256 reports whether objects are named by SHA-256, and not by SHA-1.
func (r *Repository) UsesSHA256() bool { return setting(r.common, "objectformat") == "sha256" }

// WorkTreeOf returns the top of the linked worktree or submodule that Git keeps a folder for, or "".
// Nothing leads back from a folder made by --separate-git-dir, so the repository around workDir is asked first.
func WorkTreeOf(gitDir, workDir string) string {
	if here := Around(workDir); here != nil {
		ours, _ := os.Stat(here.own)
		if theirs, err := os.Stat(gitDir); err == nil && os.SameFile(ours, theirs) {
			return here.Root
		}
	}
	if link := pointer(gitDir, "gitdir", ""); link != "" {
		return filepath.Dir(link)
	}
	return resolve(gitDir, setting(gitDir, "worktree"))
}

const maxConfigSize = 1 << 20

// pointer returns the path that a file of one line holds after a prefix, or "".
func pointer(dir, name, prefix string) string {
	content, _ := disk.ReadAtMost(filepath.Join(dir, name), maxConfigSize)
	return resolve(dir, strings.TrimPrefix(strings.TrimRight(string(content), "\r\n"), prefix))
}

func resolve(dir, path string) string {
	switch {
	case path == "":
		return ""
	case filepath.IsAbs(path):
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

// setting returns a value that Git itself wrote in the configuration, or "".
func setting(gitDir, key string) string {
	config, _ := disk.ReadAtMost(filepath.Join(gitDir, "config"), maxConfigSize)
	if found := regexp.MustCompile(`(?mi)^\s*` + key + ` = "?([^"\r\n]+)`).FindSubmatch(config); found != nil {
		return string(found[1])
	}
	return ""
}
