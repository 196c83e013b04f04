package lsp

import (
	"iter"
	"os"
	"path/filepath"
	"slices"

	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/project"
)

// A workspace knows which project a document belongs to.
type workspace struct {
	folders []string
	finder  *project.Finder
	stamps  stamps
}

// forget drops all that has been read from disk.
func (w *workspace) forget() {
	w.finder, w.stamps = project.NewFinder(project.Options{}), stamps{}
}

func (s *server) didChangeFolders(_ *glsp.Context, params *protocol.DidChangeWorkspaceFoldersParams) error {
	s.workspace.changeFolders(params.Event)
	s.reload()
	return nil
}

func (w *workspace) changeFolders(event protocol.WorkspaceFoldersChangeEvent) {
	for _, removed := range event.Removed {
		w.folders = slices.DeleteFunc(w.folders, func(folder string) bool { return folder == pathOf(removed.URI) })
	}
	for _, added := range event.Added {
		if folder := pathOf(added.URI); folder != "" {
			w.folders = append(w.folders, folder)
		}
	}
}

// folderOf returns the nearest workspace folder that holds a path, or "".
func (w *workspace) folderOf(path string) string {
	for dir := range foldersAbove(path) {
		if slices.Contains(w.folders, dir) {
			return dir
		}
	}
	return ""
}

// placeOf returns the path that a document's settings are found from, or "" if there is none.
// A buffer with no file counts as lying in the first workspace folder.
func (w *workspace) placeOf(d *document) string {
	if d.path != "" {
		return d.path
	}
	if notebook := notebookOf(d.uri); notebook != "" {
		return notebook
	}
	folder := repositoryOf(d.uri)
	if folder == "" && len(w.folders) > 0 {
		folder = w.folders[0]
	}
	if folder == "" {
		return ""
	}
	return filepath.Join(folder, "untitled")
}

// configOf returns the svlint.toml that governs a checked document, or else where one belongs: at
// the top of its Git repository or its workspace folder, or beside it. It is "" if there is no such place.
func (w *workspace) configOf(d *document) string {
	place := w.placeOf(d)
	if d.settings.ConfigPath != "" || place == "" {
		return d.settings.ConfigPath
	}
	for dir := range foldersAbove(place) {
		if _, err := os.Stat(filepath.Join(dir, ".git")); err == nil || slices.Contains(w.folders, dir) {
			return filepath.Join(dir, project.ConfigName)
		}
	}
	return filepath.Join(filepath.Dir(place), project.ConfigName)
}

// foldersAbove yields the folders that hold a path, nearest first.
func foldersAbove(path string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for dir := filepath.Dir(path); dir != path && yield(dir); {
			path, dir = dir, filepath.Dir(dir)
		}
	}
}
