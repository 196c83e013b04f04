// Package workspace knows the editor's folders as svlint check would: which files are checked, with
// what settings, and what is found in those that are not open.
package workspace

import (
	"iter"
	"path/filepath"
	"slices"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/disk"
	"svlint/checker/git"
	"svlint/checker/project"
)

// A Workspace knows which project a buffer belongs to.
type Workspace struct {
	folders []string
	finder  *project.Finder
	stamps  stamps
}

// New returns a workspace with no folders.
func New() *Workspace {
	w := new(Workspace)
	w.Forget()
	return w
}

// Forget drops all that has been read from disk.
func (w *Workspace) Forget() {
	w.finder, w.stamps = project.NewFinder(project.Options{}), stamps{}
}

// Folders returns a copy.
func (w *Workspace) Folders() []string { return slices.Clone(w.folders) }

// ChangeFolders reports whether they are others than before.
func (w *Workspace) ChangeFolders(event protocol.WorkspaceFoldersChangeEvent) bool {
	before := w.Folders()
	for _, removed := range event.Removed {
		w.folders = slices.DeleteFunc(w.folders, func(folder string) bool { return folder == PathOf(removed.URI) })
	}
	for _, added := range event.Added {
		if folder := PathOf(added.URI); folder != "" && !slices.Contains(w.folders, folder) {
			w.folders = append(w.folders, folder)
		}
	}
	return !slices.Equal(before, w.folders)
}

// SettingsChanged reports whether any file that settings were read from, or could have been, has changed.
func (w *Workspace) SettingsChanged() bool { return w.stamps.changed() }

// SettingsChangedFor is SettingsChanged for the folders around one buffer, which are watched from now on.
func (w *Workspace) SettingsChangedFor(b *Buffer) bool {
	place := w.placeOf(b)
	return place != "" && w.stamps.watch(projectFilesAbove(place))
}

// ConfigOf returns the svlint.toml that governs a buffer with the given settings, or else where one belongs:
// at the top of its Git repository or its workspace folder, or beside it. It is "" if there is no such place.
func (w *Workspace) ConfigOf(b *Buffer, settings *project.Settings) string {
	place := w.placeOf(b)
	if settings.ConfigPath != "" || place == "" {
		return settings.ConfigPath
	}
	for dir := range foldersAbove(place) {
		if disk.Exists(filepath.Join(dir, git.Dir)) || slices.Contains(w.folders, dir) {
			return filepath.Join(dir, project.ConfigName)
		}
	}
	return filepath.Join(filepath.Dir(place), project.ConfigName)
}

// Name returns a path as a message gives it: from its workspace folder, if it has one.
func (w *Workspace) Name(path string) string {
	if folder := w.folderOf(path); folder != "" {
		return disk.Relative(folder, path)
	}
	return path
}

// folderOf returns the nearest workspace folder that holds a path, or "".
func (w *Workspace) folderOf(path string) string {
	for dir := range foldersAbove(path) {
		if slices.Contains(w.folders, dir) {
			return dir
		}
	}
	return ""
}

// placeOf returns the path that a buffer's settings are found from, or "" if there is none.
// A buffer with no file counts as lying in the first workspace folder.
func (w *Workspace) placeOf(b *Buffer) string {
	if file := b.File(); file != "" {
		return file
	}
	folder := repositoryOf(b.URI)
	if folder == "" && len(w.folders) > 0 {
		folder = w.folders[0]
	}
	if folder == "" {
		return ""
	}
	return filepath.Join(folder, "untitled")
}

// foldersAbove yields the folders that hold a path, nearest first.
func foldersAbove(path string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for dir := filepath.Dir(path); dir != path && yield(dir); {
			path, dir = dir, filepath.Dir(dir)
		}
	}
}
