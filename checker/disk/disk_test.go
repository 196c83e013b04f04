package disk

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/pkg/xattr"
)

func write(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "a.md")
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestReplaceFileLeavesAChangedFile(t *testing.T) {
	for _, meanwhile := range []string{"en bil", "en hus till", ""} {
		path := write(t, meanwhile)
		err := ReplaceFile(path, []byte("en hus"), []byte("ett hus"))
		content, _ := os.ReadFile(path)
		if entries, _ := os.ReadDir(filepath.Dir(path)); !errors.Is(err, ErrChanged) || string(content) != meanwhile || len(entries) != 1 {
			t.Errorf("%q became %q, among %v (%v)", meanwhile, content, entries, err)
		}
	}
}

func TestReplaceFileDoesNotReviveADeletedFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.md")
	if err := ReplaceFile(path, nil, []byte("ett hus")); !errors.Is(err, os.ErrNotExist) || Exists(path) {
		t.Errorf("got %v", err)
	}
}

func TestSizeLimit(t *testing.T) {
	path := write(t, "")
	if err := os.Truncate(path, MaxFileSize+1); err != nil {
		t.Fatal(err)
	}
	if _, err := ReadFile(path); err == nil || !strings.Contains(err.Error(), "limit of 64 MiB") {
		t.Errorf("a file gave %v", err)
	}
	for size, refused := range map[int]bool{10: false, 11: true} {
		if _, err := readAll(strings.NewReader(strings.Repeat("a", size)), 0, 10); (err != nil) != refused {
			t.Errorf("a stream of %d bytes gave %v", size, err)
		}
	}
}

func TestReplaceFileKeepsExtendedAttributes(t *testing.T) {
	path := write(t, "en hus")
	if err := xattr.Set(path, "user.xdg.tags", []byte("utkast")); err != nil || !xattr.XATTR_SUPPORTED {
		t.Skip("the file system has no extended attributes:", err)
	}
	if err := ReplaceFile(path, []byte("en hus"), []byte("ett hus")); err != nil {
		t.Fatal(err)
	}
	if value, err := xattr.Get(path, "user.xdg.tags"); string(value) != "utkast" {
		t.Errorf("got %q, %v", value, err)
	}
}

func TestUpdateLosesNothingToOtherWriters(t *testing.T) {
	const writers, turns = 8, 10
	path := filepath.Join(t.TempDir(), "list")
	var all sync.WaitGroup
	for range writers {
		all.Go(func() {
			for range turns {
				if err := Update(path, MaxFileSize, "#", func(text string) (string, error) { return text + "x", nil }); err != nil {
					t.Error(err)
				}
			}
		})
	}
	all.Wait()
	content, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(filepath.Dir(path)); string(content) != "#"+strings.Repeat("x", writers*turns) || len(entries) != 1 {
		t.Errorf("got %q, among %v", content, entries)
	}
}
