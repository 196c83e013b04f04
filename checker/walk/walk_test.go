package walk

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"svlint/checker/project"
)

func TestFindAgreesWithFiles(t *testing.T) {
	root := t.TempDir()
	files := map[string]string{
		".git/info/exclude": "private.md", ".gitignore": "/build/\n*.tmp.md", "docs/.gitignore": "!keep.tmp.md",
		"svlint.toml": "include = ['docs', 'build', 'inner']\nexclude = ['drafts']",
		"README.md":   "", "build/a.md": "", "docs/a.md": "", "docs/a.xyz": "", "docs/b.tmp.md": "", "docs/keep.tmp.md": "", "docs/private.md": "",
		"docs/drafts/a.md": "", "docs/node_modules/a.md": "", "inner/.git/HEAD": "", "inner/a.tmp.md": "",
	}
	var paths []string
	for name, content := range files {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil || os.WriteFile(path, []byte(content), 0o644) != nil {
			t.Fatal("cannot write", path)
		}
		paths = append(paths, path)
	}
	if os.Symlink("a.md", filepath.Join(root, "docs", "link.md")) == nil && os.Symlink(".", filepath.Join(root, "docs", "loop")) == nil {
		paths = append(paths, filepath.Join(root, "docs", "link.md"), filepath.Join(root, "docs", "loop", "a.md"))
	}
	finder := project.NewFinder(project.Options{})
	var checked []string
	for file := range (&Walk{Finder: finder}).Files([]string{root}) {
		if file.Wanted() {
			checked = append(checked, file.Path)
		}
	}
	if want := []string{filepath.Join(root, "docs/a.md"), filepath.Join(root, "docs/keep.tmp.md"), filepath.Join(root, "inner/a.tmp.md")}; !slices.Equal(checked, want) {
		t.Errorf("got %v, want %v", checked, want)
	}
	for _, path := range paths {
		for _, folder := range []string{root, ""} {
			if file := Find(finder, folder, path); file.Wanted() != slices.Contains(checked, path) {
				t.Errorf("from %q: %+v", folder, file)
			}
		}
	}
	if file := Find(finder, root, filepath.Join(root, "docs", "new", "unsaved.md")); !file.Wanted() {
		t.Errorf("a file that does not exist yet gave %+v", file)
	}
}
