package lsp

import (
	"os"
	"path/filepath"
	"time"

	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/baseline"
	"svlint/checker/project"
)

// pollInterval is how often the projects' files are looked at. The server looks for itself, since
// Neovim on Linux watches no files, and no editor watches above the folder that it has open.
const pollInterval = 500 * time.Millisecond

var projectFiles = [...]string{project.ConfigName, baseline.Name, ".gitignore"}

// A stamp changes when a file does. A missing file has the zero stamp.
type stamp struct{ size, modified int64 }

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
}

// stamps holds the state of every file that settings have been, or could have been, read from.
type stamps map[string]stamp

// watch stamps the files that bear on a path, before they are read, and reports whether one has changed.
func (s stamps) watch(path string) (changed bool) {
	for dir := range foldersAbove(path) {
		for _, name := range projectFiles {
			file := filepath.Join(dir, name)
			now := stampOf(file)
			if then, known := s[file]; known && then != now {
				changed = true
			}
			s[file] = now
		}
	}
	return changed
}

// add stamps the files that only a configuration tells of.
func (s stamps) add(files ...string) {
	for _, file := range files {
		if _, known := s[file]; !known {
			s[file] = stampOf(file)
		}
	}
}

func (s stamps) changed() bool {
	for file, then := range s {
		if stampOf(file) != then {
			return true
		}
	}
	return false
}

func (s *server) didSave(*glsp.Context, *protocol.DidSaveTextDocumentParams) error {
	s.reloadIfChanged()
	return nil
}

func (s *server) didChangeFiles(*glsp.Context, *protocol.DidChangeWatchedFilesParams) error {
	s.reloadIfChanged()
	return nil
}

func (s *server) reloadIfChanged() {
	if s.workspace.stamps.changed() {
		s.reload()
	}
}

// reload has the projects' files read, and every document checked, again.
func (s *server) reload() {
	s.workspace.forget()
	for path := range s.brokenConfigs {
		s.publish(uriOf(path), nil)
	}
	clear(s.brokenConfigs)
	for _, d := range s.documents {
		d.progress, d.file = unchecked, nil
	}
}
