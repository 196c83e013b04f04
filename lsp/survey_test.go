package lsp

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker"
	"svlint/checker/batch"
	"svlint/checker/console"
	"svlint/checker/disk"
	"svlint/checker/project"
	"svlint/lsp/workspace"
	"svlint/models"
)

// A panel holds the rules of each file's diagnostics, as an editor's list of problems does. An error has no rule.
type panel struct {
	*editor
	dir   string
	files map[string]string
}

func (p *panel) take(published publication) {
	var rules []string
	for _, d := range published.Diagnostics {
		rules = append(rules, fmt.Sprint(d.Code, ":", d.Range.Start.Line+1))
	}
	name := disk.Relative(p.dir, workspace.PathOf(published.URI))
	if p.files[name] = strings.Join(rules, " "); rules == nil {
		delete(p.files, name)
	}
}

// shows waits until the panel holds just what is given, as names and diagnostics.
func (p *panel) shows(files ...string) {
	p.t.Helper()
	want := map[string]string{}
	for file := range slices.Chunk(files, 2) {
		want[file[0]] = file[1]
	}
	for !maps.Equal(p.files, want) {
		p.take(receiveOr(p.t, p.publications, fmt.Sprintf("the panel holds %v, want %v", p.files, want)))
	}
}

// run gives a command, and takes what has been published when it is answered.
func (p *panel) run(command string) {
	p.t.Helper()
	p.call(protocol.MethodWorkspaceExecuteCommand, object{"command": command}, nil)
	for len(p.publications) > 0 {
		p.take(<-p.publications)
	}
}

func panelOf(t *testing.T, files ...string) *panel {
	e, dir := startIn(t, files...)
	return &panel{e, dir, map[string]string{}}
}

func (p *panel) path(name string) string { return filepath.Join(p.dir, name) }

// command runs svlint check on a folder, and returns its report.
func command(t *testing.T, dir string, mode batch.Mode) []byte {
	var out bytes.Buffer
	check := batch.Check{
		Checker: checker.New(models.Embedded()), Finder: project.NewFinder(project.Options{}), Paths: []string{dir}, Mode: mode,
		Format: "json", Console: console.Console{Out: console.Stream{Writer: &out}, Err: console.Stream{Writer: io.Discard}},
	}
	if status := check.Run(t.Context()); status != batch.Clean {
		t.Fatalf("svlint check gave status %d", status)
	}
	return out.Bytes()
}

func TestTheWorkspaceIsSeenAsTheCommandSeesIt(t *testing.T) {
	const wrongChair = "Hon köpte ett stol.\n"
	p := panelOf(t, ".git/HEAD", "", ".gitignore", "/byggt/\n", "godtagen.md", wrongArticle, "flyttad.md", wrongChair,
		project.ConfigName, "exclude = ['arkiv']\n[[overrides]]\npaths = ['*.brev']\nformat = 'text'\n")
	command(t, p.dir, batch.WriteBaseline)
	must(t, os.Remove(p.path("flyttad.md")))
	for name, text := range map[string]string{
		"a/flyttad.md": wrongChair, "kopia.md": wrongChair, "rätt.md": "Vi har ett hus.", "hej.brev": "\n" + wrongArticle,
		"bom.md": byteOrderMark + "Hej.\r\n\r\n" + wrongArticle, "utf16.txt": "\xff\xfe" + strings.Join(strings.Split(wrongArticle, ""), "\x00") + "\x00",
		"arkiv/a.md": wrongArticle, "byggt/a.md": wrongArticle, "node_modules/a.md": wrongArticle, "kod.kt": wrongArticle,
		"nyckel.asc": "-----BEGIN PGP SIGNED MESSAGE-----\n\n" + wrongArticle,
		"sv.json":    `{"a": "Vi har en hus."}`, "data.json": `{"a": "Vi har en hus."}`, "sv/trasig.json": `{"a": "Hello`,
		"egen/" + project.ConfigName: "rules.en-ett = 'off'", "egen/a.md": wrongArticle,
	} {
		write(t, p.path(name), text)
	}
	must(t, os.Symlink("kopia.md", p.path("länk.md")))

	var findings []struct {
		Path, Rule string
		Line       int
	}
	must(t, json.Unmarshal(command(t, p.dir, batch.Report), &findings))
	want := map[string]string{}
	for _, f := range findings {
		want[disk.Relative(p.dir, f.Path)] = fmt.Sprint(f.Rule, ":", f.Line)
	}
	if p.run(commandCheckWorkspace); !maps.Equal(p.files, want) || len(want) != 5 {
		t.Errorf("the panel holds %v, and the command finds %v", p.files, want)
	}
	contains(t, receive(t, p.alerts), "5 findings")
}

func TestTheWorkspaceIsKeptCurrent(t *testing.T) {
	p := panelOf(t, "a.md", wrongArticle)
	p.run(commandCheckWorkspace)
	p.shows("a.md", "en-ett:1")

	write(t, p.path("a.md"), "\n"+wrongArticle)
	write(t, p.path("ny/b.md"), misspelt)
	p.shows("a.md", "en-ett:2", "ny/b.md", "spelling:1")
	must(t, os.Rename(p.path("ny"), p.path("flyttad")))
	p.shows("a.md", "en-ett:2", "flyttad/b.md", "spelling:1")

	write(t, p.path("ord.lista"), "")
	write(t, p.path(project.ConfigName), "word-lists = ['ord.lista']\nrules.en-ett = 'off'")
	p.shows("flyttad/b.md", "spelling:1")
	write(t, p.path("ord.lista"), "lösnnig\n")
	p.shows()
	write(t, p.path(project.ConfigName), "\n[rules")
	p.shows(project.ConfigName, ":2")
	must(t, os.Remove(p.path(project.ConfigName)))
	p.shows("a.md", "en-ett:2", "flyttad/b.md", "spelling:1")

	write(t, p.path(".gitignore"), "flyttad")
	p.shows("a.md", "en-ett:2")
	command(t, p.dir, batch.WriteBaseline)
	p.shows()
	write(t, p.path("latin1.md"), "Hej.\n\nH\xe4r \xe4r vi.")
	p.shows("latin1.md", ":3")

	p.run(commandCheckOpenFiles)
	p.shows()
}

func TestAnOpenBufferHidesItsFileUntilItIsClosed(t *testing.T) {
	p := panelOf(t, "a.md", wrongArticle)
	uri := uriOf(p.path("a.md"))
	p.open(uri, "markdown", "\n\n"+wrongArticle)
	p.shows("a.md", "en-ett:3")
	p.run(commandCheckWorkspace)
	p.shows("a.md", "en-ett:3")
	p.notify(protocol.MethodTextDocumentDidClose, object{"textDocument": object{"uri": uri}})
	p.shows("a.md", "en-ett:1")
}

func TestAnOpenNotebookHasItsFindingsInItsCellsOnly(t *testing.T) {
	p := panelOf(t, "bok.ipynb", `{"cells": [{"cell_type": "markdown", "source": ["Vi har en hus."]}]}`)
	cell := "vscode-notebook-cell:" + strings.TrimPrefix(uriOf(p.path("bok.ipynb")), "file://") + "#W0"
	p.run(commandCheckWorkspace)
	p.shows("bok.ipynb", "en-ett:1")
	p.open(cell, "markdown", "Vi har ett hus.")
	p.shows()
	p.notify(protocol.MethodTextDocumentDidClose, object{"textDocument": object{"uri": cell}})
	p.shows("bok.ipynb", "en-ett:1")
}

func TestAnOptionChecksTheWorkspaceFromTheStartAndAsItsFoldersChange(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "ett/a.md"), wrongArticle)
	write(t, filepath.Join(dir, "två/b.md"), wrongArticle)
	e := start(t, object{"rootUri": uriIn(dir, "ett"), "initializationOptions": object{"checkWorkspace": true}})
	p := &panel{e, dir, map[string]string{}}
	p.shows("ett/a.md", "en-ett:1")
	p.notify(protocol.MethodWorkspaceDidChangeWorkspaceFolders, object{"event": object{
		"added": []object{{"uri": uriIn(dir, "två")}}, "removed": []object{{"uri": uriIn(dir, "ett")}},
	}})
	p.shows("två/b.md", "en-ett:1")
}
