package lsp

import (
	"os"
	"path/filepath"
	"testing"

	"svlint/checker/project"
)

const misspelt = "Vi har lösnnigen här.\n"

func TestAddingAWord(t *testing.T) {
	e, dir := startIn(t, project.ConfigName, "[rules]\n")
	uri := uriIn(dir, "a.md")
	e.open(uri, "markdown", misspelt)
	e.expect(uri, "spelling 0:7-16")
	e.choose(uri, e.actions(uri, span(0, 8, 0, 8)), "Add “lösnnigen” to the project's words")
	e.expect(uri)
	contains(t, read(t, filepath.Join(dir, project.ConfigName)), `words = ["lösnnigen"]`)
}

func TestAWordListIsWatched(t *testing.T) {
	e, dir := startIn(t, project.ConfigName, `word-lists = ["ord.txt"]`)
	save := func(text string) {
		if err := os.WriteFile(filepath.Join(dir, "ord.txt"), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	save("")
	uri := uriIn(dir, "a.md")
	e.open(uri, "markdown", misspelt)
	e.expect(uri, "spelling 0:7-16")
	save("lösnnig\n")
	e.expect(uri)
}

func TestAMissingWordListIsWaitedFor(t *testing.T) {
	p := panelOf(t, project.ConfigName, `word-lists = ["ord.lista"]`, "a.md", misspelt, "b.md", misspelt)
	p.open(uriIn(p.dir, "a.md"), "markdown", misspelt)
	p.run(commandCheckWorkspace)
	write(t, p.path("ord.lista"), "")
	p.shows("a.md", "spelling:1", "b.md", "spelling:1")
}
