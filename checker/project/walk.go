package project

import (
	"errors"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"

	"github.com/git-pkgs/gitignore"

	"svlint/checker/markup"
)

// A File is a file to check, one that is passed over, or a path that could not be used.
type File struct {
	// Path is the path as the user would write it from the working directory.
	Path     string
	Settings *Settings
	Skip     Skip
	Err      error
}

// A Skip is a reason to pass over a file that the user may have expected to be checked.
type Skip uint8

// The reasons. An excluded folder counts as one path.
const (
	NotSkipped Skip = iota
	SkipExcluded
	SkipUnknownFormat
	SkipSymlink
	SkipReasons // their number
)

// ErrNoFiles is the error for a folder in which nothing is checked, excluded or at fault.
var ErrNoFiles = errors.New("holds no file to check: none has a known format, is included and is not ignored by Git")

// toolFolders never hold a project's own text.
var toolFolders = []string{".git", ".hg", ".jj", ".svn", ".venv", "node_modules"}

// Files yields the named files and the files in the named folders, each once: the paths in the order
// given, and a folder's files by name. It holds no list of them.
func (f *Finder) Files(paths []string) iter.Seq[File] {
	return func(yield func(File) bool) {
		w := walker{Finder: f, yield: yield, named: map[string]int{}}
		for i, path := range slices.Backward(paths) {
			if abs, err := f.absolute(path); err == nil {
				w.named[abs] = i
			}
		}
		for i, path := range paths {
			abs, err := f.absolute(path)
			if err == nil && w.named[abs] != i {
				continue
			}
			if !w.visitNamed(path, abs, err) {
				return
			}
		}
	}
}

// File returns a file that the user has named, which need not exist. One with no extension is plain text.
func (f *Finder) File(path string) File {
	file := File{Path: filepath.Clean(path)}
	switch file.Settings, file.Err = f.Settings(path); {
	case file.Err != nil:
	case file.Settings.Excluded:
		file.Skip = SkipExcluded
	case file.Settings.Format == nil && filepath.Ext(path) == "":
		file.Settings.Format = markup.Text
	case file.Settings.Format == nil:
		file.Skip = SkipUnknownFormat
	}
	return file
}

type walker struct {
	*Finder
	yield func(File) bool
	// named gives the place of each path on the command line, where it is visited and not in its folder.
	named map[string]int
	// found counts what shows that a folder was not named in vain.
	found int

	ignored    *gitignore.Matcher
	ignoreRoot string
}

func (w *walker) visitNamed(path, abs string, err error) bool {
	var info fs.FileInfo
	if err == nil {
		info, err = os.Stat(path)
	}
	if err != nil {
		return w.yield(File{Path: path, Err: cause(err)})
	}
	if info.IsDir() {
		w.found = 0
		w.readIgnoresAbove(abs)
		return w.visitFolder(path, abs) && (w.found > 0 || w.yield(File{Path: path, Err: ErrNoFiles}))
	}
	return w.yield(w.File(path))
}

func (w *walker) emit(file File) bool {
	w.found++
	return w.yield(file)
}

func (w *walker) visitFolder(path, abs string) bool {
	in := w.folder(abs)
	if in.excluded {
		return w.emit(File{Path: path, Skip: SkipExcluded})
	}
	if in.err != nil {
		return w.emit(File{Path: path, Err: in.err})
	}
	entries, err := os.ReadDir(path)
	if err != nil && !w.emit(File{Path: path, Err: cause(err)}) {
		return false
	}
	if slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == ".gitignore" }) {
		w.readIgnores(abs, ".gitignore")
	}
	for _, entry := range entries {
		if !w.visitEntry(in, entry, filepath.Join(path, entry.Name()), filepath.Join(abs, entry.Name())) {
			return false
		}
	}
	return true
}

func (w *walker) visitEntry(in *folder, entry fs.DirEntry, path, abs string) bool {
	if _, named := w.named[abs]; named {
		w.found++
		return true
	}
	if slices.Contains(toolFolders, entry.Name()) || entry.Name() == BaselineName || w.isIgnored(abs, entry.IsDir()) {
		return true
	}
	if entry.IsDir() {
		return w.visitFolder(path, abs)
	}
	s, err := w.settings(in, abs)
	switch {
	case err != nil:
		return w.emit(File{Path: path, Err: err})
	case s.Format == nil || !in.config.includes(abs):
		return true
	case s.Excluded:
		return w.emit(File{Path: path, Settings: s, Skip: SkipExcluded})
	case entry.Type()&fs.ModeSymlink != 0:
		// It may lead out of the project, where nothing is to be shown or fixed unasked.
		return w.yield(File{Path: path, Settings: s, Skip: SkipSymlink})
	}
	return w.emit(File{Path: path, Settings: s})
}

// readIgnoresAbove starts afresh with what Git knows on its way down to dir.
// A folder that Git ignores was named on purpose, and only its own rules hold.
func (w *walker) readIgnoresAbove(dir string) {
	if root := repositoryRoot(dir); root != "" {
		w.ignored, w.ignoreRoot = gitignore.New(""), root
		w.readIgnores(root, filepath.Join(".git", "info", "exclude"))
		var above []string
		for d := dir; d != root; {
			d = filepath.Dir(d)
			above = append(above, d)
		}
		for _, d := range slices.Backward(above) {
			w.readIgnores(d, ".gitignore")
		}
		if dir == root || !w.isIgnored(dir, true) {
			return
		}
	}
	w.ignored, w.ignoreRoot = gitignore.New(""), dir
}

// readIgnores reads the patterns of a folder. Like Git, it does without a file that it cannot read.
func (w *walker) readIgnores(dir, name string) {
	if patterns, err := readFile(filepath.Join(dir, name), maxConfigSize); err == nil {
		scope := relative(w.ignoreRoot, dir)
		if scope == "." {
			scope = ""
		}
		w.ignored.AddPatterns(patterns, scope)
	}
}

func (w *walker) isIgnored(path string, isDir bool) bool {
	return w.ignored.MatchPath(relative(w.ignoreRoot, path), isDir)
}

// repositoryRoot returns the top of the Git work tree that holds dir, or "".
func repositoryRoot(dir string) string {
	for !exists(filepath.Join(dir, ".git")) {
		parent := filepath.Dir(dir)
		if parent == dir {
			return ""
		}
		dir = parent
	}
	return dir
}
