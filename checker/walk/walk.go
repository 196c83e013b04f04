package walk

import (
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"svlint/checker/disk"
	"svlint/checker/finding"
	"svlint/checker/project"
)

// ErrNoFiles is the error for a named folder in which nothing is checked, excluded or at fault.
var ErrNoFiles error = finding.Problem{
	English: "holds no file to check: it is empty, or its files are of unknown format, ignored by Git or not in include",
	Swedish: "innehåller inget att granska: mappen är tom, eller så har filerna okänt format, ignoreras av Git eller saknas i include",
}

// A Walk goes through the paths of one run.
type Walk struct {
	Finder *project.Finder
	// Only, if set, is asked about each file by its absolute path. The others are passed over without a word.
	Only func(abs string) bool
	// Unmatched is set by Files: of the configurations whose whole folder it went through, what they include in vain.
	Unmatched []Include

	yield func(File) bool
	// named gives the place of each path on the command line, where it is visited and not in its folder.
	named map[string]int
	// found counts what shows that a folder was not named in vain.
	found      int
	hasFolders bool
}

// An Include is a pattern in the include of a configuration.
type Include struct {
	project.Pattern
	Config string
}

// Files yields the named files and the files in the named folders, each once: the paths in the order
// given, and a folder's files by name. It holds no list of them.
func (w *Walk) Files(paths []string) iter.Seq[File] {
	return func(yield func(File) bool) {
		w.yield, w.named = yield, map[string]int{}
		for i, path := range slices.Backward(paths) {
			if abs, err := w.Finder.Abs(path); err == nil {
				w.named[abs] = i
			}
		}
		for i, path := range paths {
			abs, err := w.Finder.Abs(path)
			if err == nil && w.named[abs] != i {
				continue
			}
			if !w.visitNamed(path, abs, err) {
				return
			}
		}
	}
}

// Covers reports whether an absolute path was named to Files, or lies in a folder that was.
func (w *Walk) Covers(path string) bool {
	for {
		parent := filepath.Dir(path)
		if _, named := w.named[path]; named || parent == path {
			return named
		}
		path = parent
	}
}

// WasNamed reports whether a path was itself named to Files.
func (w *Walk) WasNamed(path string) bool {
	abs, err := w.Finder.Abs(path)
	_, named := w.named[abs]
	return named && err == nil
}

// HasFolders reports whether Files went through any folder.
func (w *Walk) HasFolders() bool { return w.hasFolders }

func (w *Walk) visitNamed(path, abs string, err error) bool {
	var info fs.FileInfo
	if err == nil {
		info, err = os.Stat(path)
	}
	if err != nil {
		return w.yield(File{Path: path, Err: disk.Cause(err)})
	}
	if info.IsDir() {
		w.found, w.hasFolders = 0, true
		return w.visitFolder(filepath.Clean(path), abs, ignoresAbove(abs)) && (w.found > 0 || w.yield(File{Path: path, Err: ErrNoFiles}))
	}
	return w.Only != nil && !w.Only(disk.Resolved(path)) || w.yield(Named(w.Finder, path))
}

func (w *Walk) emit(file File) bool {
	if file.Skip == NotSkipped || file.Skip == Excluded || file.Err != nil {
		w.found++
	}
	return w.yield(file)
}

func (w *Walk) visitFolder(path, abs string, ignores *ignores) bool {
	in := w.Finder.Folder(abs)
	if in.Excluded {
		w.matched(abs)
		return w.emit(File{Path: path, Skip: Excluded})
	}
	if in.Err != nil {
		return w.emit(File{Path: path, Err: in.Err})
	}
	if config, patterns := in.Include(); len(patterns) > 0 && filepath.Dir(config) == abs {
		for _, pattern := range patterns {
			w.Unmatched = append(w.Unmatched, Include{pattern, config})
		}
	}
	entries, err := os.ReadDir(path)
	if err != nil && !w.emit(File{Path: path, Err: disk.Cause(err)}) {
		return false
	}
	ignores = ignores.enter(abs, func(name string) bool {
		return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == name })
	})
	for _, entry := range entries {
		if !w.visitEntry(in, ignores, entry, child(path, entry.Name()), child(abs, entry.Name())) {
			return false
		}
	}
	return true
}

// child is filepath.Join for a clean folder, without the time that it takes to clean it again.
func child(dir, name string) string {
	if dir == "." {
		return name
	}
	return strings.TrimSuffix(dir, string(filepath.Separator)) + string(filepath.Separator) + name
}

func (w *Walk) visitEntry(in *project.Folder, ignores *ignores, entry fs.DirEntry, path, abs string) bool {
	if _, named := w.named[abs]; named {
		// What lies in it is met at another time, and may be what a pattern is for.
		w.Unmatched = slices.DeleteFunc(w.Unmatched, func(i Include) bool { return entry.IsDir() && disk.Holds(filepath.Dir(i.Config), abs) })
		w.matched(abs)
		w.found++
		return true
	}
	if entry.IsDir() {
		ignored, err := ignores.leaveOut(abs, true)
		if err != nil {
			return w.emit(File{Path: path, Err: err})
		}
		return ignored || w.visitFolder(path, abs, ignores)
	}
	if w.Only != nil && !w.Only(abs) {
		w.matched(abs)
		w.found++
		return true
	}
	file := judge(in, ignores, path, abs, entry.Type())
	if file.Err == nil && !isWorthTelling(file, entry) {
		return true
	}
	if file.Skip != UnknownFormat {
		w.matched(abs)
	}
	return w.emit(file)
}

// isWorthTelling holds for a file that is checked, or that the user may have expected to be.
func isWorthTelling(file File, entry fs.DirEntry) bool {
	switch file.Skip {
	case Ignored:
		return false
	case Excluded, NotIncluded:
		return file.Settings.Format != nil && !file.Settings.Format.NeedsHead()
	case UnknownFormat:
		return entry.Name() != project.ConfigName && !strings.HasPrefix(entry.Name(), ".git")
	}
	return true
}

// matched strikes the patterns that a path matches off Unmatched.
func (w *Walk) matched(abs string) {
	w.Unmatched = slices.DeleteFunc(w.Unmatched, func(i Include) bool {
		name := disk.Relative(filepath.Dir(i.Config), abs)
		return filepath.IsLocal(name) && i.Matches(name)
	})
}
