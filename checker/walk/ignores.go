package walk

import (
	"path/filepath"
	"slices"

	"github.com/git-pkgs/gitignore"

	"svlint/checker/baseline"
	"svlint/checker/disk"
	"svlint/checker/git"
)

// toolNames never hold a project's own text.
var toolNames = []string{git.Dir, ".hg", ".jj", ".svn", ".venv", "node_modules", baseline.Name, disk.LockName}

const (
	ignoreFile        = ".gitignore"
	maxIgnoreFileSize = 1 << 20
)

// ignores are the patterns that Git has met on its way down from root.
type ignores struct {
	root string
	// patterns is nil until there are some, and repository outside of one.
	patterns   *gitignore.Matcher
	repository *git.Repository
}

// ignoresAbove returns what holds before dir is entered.
// A folder that Git ignores was named on purpose, and only its own patterns hold.
func ignoresAbove(dir string) *ignores {
	repository := git.Around(dir)
	if repository == nil {
		return &ignores{root: dir}
	}
	ig := ignoresOf(repository)
	var above []string
	for d := dir; d != repository.Root; {
		d = filepath.Dir(d)
		above = append(above, d)
	}
	for _, d := range slices.Backward(above) {
		ig.read(d, filepath.Join(d, ignoreFile))
	}
	if dir != repository.Root && ig.match(dir, true) {
		return &ignores{root: dir, repository: repository}
	}
	return ig
}

func ignoresOf(repository *git.Repository) *ignores {
	ig := &ignores{root: repository.Root, repository: repository}
	ig.read(ig.root, repository.ExcludeFile())
	return ig
}

// enter returns what holds in a folder. A repository within another has patterns of its own only.
func (ig *ignores) enter(dir string, has func(name string) bool) *ignores {
	if dir != ig.root && has(git.Dir) {
		if repository := git.Around(dir); repository != nil {
			ig = ignoresOf(repository)
		}
	}
	if has(ignoreFile) {
		ig.read(dir, filepath.Join(dir, ignoreFile))
	}
	return ig
}

// read adds the patterns for a folder. Like Git, it does without a file that it cannot read.
func (ig *ignores) read(dir, file string) {
	patterns, err := disk.ReadAtMost(file, maxIgnoreFileSize)
	if err != nil {
		return
	}
	scope := disk.Relative(ig.root, dir)
	if scope == "." {
		scope = ""
	}
	if ig.patterns == nil {
		ig.patterns = gitignore.New("")
	}
	ig.patterns.AddPatterns(patterns, scope)
}

func (ig *ignores) match(path string, isDir bool) bool {
	return ig.patterns != nil && ig.patterns.MatchPath(disk.Relative(ig.root, path), isDir)
}

// leaveOut reports whether a path is a tool's own or is ignored. As in Git, no pattern holds for what is tracked.
func (ig *ignores) leaveOut(path string, isDir bool) (bool, error) {
	if slices.Contains(toolNames, filepath.Base(path)) {
		return true, nil
	}
	if ignored := ig.match(path, isDir); !ignored || ig.repository == nil {
		return ignored, nil
	}
	tracked, err := ig.repository.Tracks(path)
	return !tracked, err
}
