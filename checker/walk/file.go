// Package walk finds the files that a check is about, and tells why it passes over the others.
package walk

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"svlint/checker/disk"
	"svlint/checker/git"
	"svlint/checker/markup"
	"svlint/checker/project"
)

// A File is a file to check, one that is passed over, or a path that could not be used.
type File struct {
	// Path is the path as the user would write it from the working directory.
	Path string
	// Settings may be nil unless the file is Wanted.
	Settings *project.Settings
	Skip     Skip
	Err      error
}

// Wanted reports whether the file is to be checked.
func (f File) Wanted() bool { return f.Err == nil && f.Skip == NotSkipped }

// A Skip is a reason to pass over a path.
type Skip uint8

// The reasons. An excluded folder counts as one path.
const (
	NotSkipped Skip = iota
	Excluded
	NotIncluded
	UnknownFormat
	Symlink
	// Ignored is what Git ignores, and what tools keep for themselves. Files does not yield it.
	Ignored
	// Missing is in a List and does not exist.
	Missing
	// OtherLanguage is a file that cannot be decoded, and is not in Swedish anyway. Only reading it tells.
	OtherLanguage
	// NotMarkedSwedish is a file of strings or data, such as JSON, of which neither the path nor the head says Swedish.
	NotMarkedSwedish
	// Unreadable is a file that cannot be decoded or parsed, and that nothing suggests is Swedish.
	Unreadable
	// Unchanged is a file that a check of changes has read, and found to be as it was.
	Unchanged
)

// Named returns a file that the user has named, which need not exist. One with no extension is plain text.
func Named(finder *project.Finder, path string) File {
	file := File{Path: filepath.Clean(path)}
	switch file.Settings, file.Err = finder.Settings(path); {
	case file.Err != nil:
	case file.Settings.Excluded:
		file.Skip = Excluded
	case file.Settings.Format == nil && filepath.Ext(path) == "":
		file.Settings.Format = markup.Text
	case file.Settings.Format == nil:
		file.Skip = UnknownFormat
	}
	return file
}

// Piped returns standard input as a file: with a name's settings, or if that is empty as plain text in the working directory.
func Piped(finder *project.Finder, name string) File {
	if name != "" {
		return Named(finder, name)
	}
	settings, err := finder.SettingsHere()
	return File{Path: "<stdin>", Settings: settings, Err: err}
}

// Find returns what a check of a folder makes of one file in it, which need not exist. Both paths are absolute.
// If the folder does not hold the file, the top of its repository stands in, or else its own folder.
// A commit message counts as named, as it is by the hook. What Git ignores and tracks is read anew for each call.
func Find(finder *project.Finder, folder, path string) File {
	if markup.ForPath(path) == markup.Commit {
		return Named(finder, path)
	}
	dir := filepath.Dir(path)
	if !disk.Holds(folder, dir) {
		folder = cmp.Or(git.Root(dir), dir)
	}
	rest, err := filepath.Rel(folder, path)
	if err != nil {
		return File{Path: path, Err: err}
	}
	ignores := ignoresAbove(folder)
	for name := range strings.SplitSeq(rest, string(filepath.Separator)) {
		ignores = ignores.enter(folder, func(name string) bool { return disk.Exists(filepath.Join(folder, name)) })
		next := filepath.Join(folder, name)
		var kind fs.FileMode
		if info, err := os.Lstat(next); err == nil {
			kind = info.Mode().Type()
		}
		if next == path {
			return judge(finder.Folder(folder), ignores, path, path, kind)
		}
		if ignored, err := ignores.leaveOut(next, true); ignored || err != nil {
			return File{Path: path, Skip: Ignored, Err: err}
		}
		if kind == fs.ModeSymlink {
			return File{Path: path, Skip: Symlink}
		}
		folder = next
	}
	return File{Path: path, Err: fs.ErrInvalid}
}

// judge decides about a file that is met in a folder.
func judge(in *project.Folder, ignores *ignores, path, abs string, kind fs.FileMode) File {
	file := File{Path: path}
	if ignored, err := ignores.leaveOut(abs, false); ignored || err != nil {
		return File{Path: path, Skip: Ignored, Err: err}
	}
	switch file.Settings, file.Err = in.Settings(abs); {
	case file.Err != nil:
	case file.Settings.Excluded:
		file.Skip = Excluded
	case !in.Includes(abs):
		file.Skip = NotIncluded
	case kind == fs.ModeSymlink:
		// It may lead out of the project, where nothing is to be shown or fixed unasked.
		file.Skip = Symlink
	case file.Settings.Format == nil:
		file.Skip = UnknownFormat
	}
	return file
}
