package build

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"svlint/checker"
)

// The archive holds the models that the first release built from the toy data. To keep
// it small, its role model is left out and its judge cut short: neither is read any more.
func TestTheRefusalOfAnOldFolderNamesTheCommandThatUpdatesIt(t *testing.T) {
	archive, err := zip.OpenReader("testdata/version1.zip")
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	dir := t.TempDir()
	if err := os.CopyFS(dir, archive); err != nil {
		t.Fatal(err)
	}
	_, refusal := checker.LoadModels(dir)
	if refusal == nil || !strings.Contains(refusal.Error(), "svlint-train build --data DATA --out ") {
		t.Fatalf("got %v", refusal)
	}
	_, keep, _ := strings.Cut(refusal.Error(), " --keep ")
	data, _ := toyData(t)
	if err := Models(data, dir, strings.Split(keep, ","), nil); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"lexicon.bin", "usage.bin", "tagger.bin", "gender.bin"} {
		before, _ := fs.ReadFile(archive, name)
		if after, err := os.ReadFile(filepath.Join(dir, name)); err != nil || !bytes.Equal(before, after) {
			t.Errorf("%s was not kept (%v)", name, err)
		}
	}
	expectProofreading(t, dir)
}
