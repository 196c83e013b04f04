package project

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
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
	if err := ReplaceFile(path, nil, []byte("ett hus")); !errors.Is(err, os.ErrNotExist) || exists(path) {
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
