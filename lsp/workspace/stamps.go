package workspace

import (
	"os"
	"path/filepath"

	"svlint/checker/baseline"
	"svlint/checker/project"
)

// A stamp changes when a file does. A missing file has the zero stamp.
//
// The server looks at files itself, since Neovim on Linux watches none, and no editor watches above the folder that it has open.
type stamp struct {
	size, modified int64
	mode           os.FileMode
}

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano(), info.Mode()}
}

// stamps hold the state of files, by path.
type stamps map[string]stamp

// projectFilesAbove returns the files that bear on a path, whether or not they exist.
func projectFilesAbove(path string) (files []string) {
	for dir := range foldersAbove(path) {
		files = append(files, filepath.Join(dir, project.ConfigName), filepath.Join(dir, baseline.Name), filepath.Join(dir, ".gitignore"))
	}
	return files
}

// watch stamps files before they are read, and reports whether one has changed since its first stamp.
func (s stamps) watch(files []string) (changed bool) {
	for _, file := range files {
		now := stampOf(file)
		if then, known := s[file]; !known {
			s[file] = now
		} else if then != now {
			changed = true
		}
	}
	return changed
}

// add stamps the files that have no stamp.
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
