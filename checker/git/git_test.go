package git

import (
	"crypto/sha1"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// repository makes a commit of some files with the real git, and then runs a script.
func repository(t testing.TB, init, script string) *Repository {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip(err)
	}
	dir := t.TempDir()
	command := exec.Command("sh", "-ec", "git init -q "+init+`
		long=docs/$(printf %0200d 0)
		mkdir -p docs/på $long src; touch a.md docs.md docs/på/b.md $long/c.md docs/d.md src/e.go
		git add .; git -c user.name=a -c user.email=a@example.com commit -qm a
		`+script)
	command.Dir, command.Env = dir, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + dir}
	if out, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return Around(dir)
}

func TestTracksInEveryKindOfIndex(t *testing.T) {
	for name, kind := range map[string]struct{ init, script string }{
		"version 2": {"", "touch new.md; git add new.md"},
		"version 3": {"", "touch new.md; git add --intent-to-add new.md"},
		"version 4": {"", "git update-index --index-version 4; touch new.md; git add new.md"},
		"split":     {"", "git config splitIndex.maxPercentChange 100; git update-index --split-index; touch new.md; git add new.md"},
		"SHA-256":   {"--object-format=sha256", "touch new.md; git add new.md"},
	} {
		r := repository(t, kind.init, kind.script)
		for path, want := range map[string]bool{
			"a.md": true, "new.md": true, "docs": true, "docs/d.md": true, "docs/pa\u030a/b.md": true, "src/e.go": true,
			"doc": false, "docs/a.md": false, "z": false,
		} {
			if got, err := r.Tracks(filepath.Join(r.Root, path)); got != want || err != nil {
				t.Errorf("%s: %s gave %v, %v", name, path, got, err)
			}
		}
	}
}

func TestMayOmit(t *testing.T) {
	for script, want := range map[string]bool{
		"rm docs/d.md":                               false,
		"git mv docs/d.md d.md":                      false,
		"git sparse-checkout set src":                true,
		"git sparse-checkout set --sparse-index src": true,
		"git rm -qr docs; git update-index --add --cacheinfo 160000,$(git rev-parse HEAD),docs": true,
		"echo damaged >.git/index": true,
	} {
		if r := repository(t, "", script); r.MayOmit(filepath.Join(r.Root, "docs", "d.md")) != want {
			t.Errorf("after %s it is not %v", script, want)
		}
	}
}

// FuzzIndex wants no panic, and no name that is longer than the file.
func FuzzIndex(f *testing.F) {
	f.Add([]byte("DIRC\x00\x00\x00\x04\x00\x00\x00\x01" + strings.Repeat("\x00", 63) + "a\x00"))
	f.Add([]byte("DIRC\x00\x00\x00\x03\x00\x00\x00\x02" + strings.Repeat("@", 64) + "a\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		x, _, _ := parseIndex(data, sha1.Size)
		for _, e := range x {
			if len(e.path) > 3*len(data) {
				t.Errorf("got %q", e.path)
			}
		}
	})
}
