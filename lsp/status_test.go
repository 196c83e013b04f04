package lsp

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"svlint/checker/disk"
	"svlint/checker/project"
)

func TestTheStatusTellsWhyAFileIsNotChecked(t *testing.T) {
	const english = "This is the house that we have been looking for.\n\n"
	e, dir := startIn(t, ".git/HEAD", "", ".gitignore", "/byggt/\n", project.ConfigName, "exclude = ['arkiv']",
		"vald/"+project.ConfigName, "include = ['*.txt']", "trasig/"+project.ConfigName, "\n[rules", "sv/"+project.ConfigName, "message-language = 'sv'")
	must(t, os.Symlink("tom", filepath.Join(dir, "länk.md")))
	for _, c := range []struct{ name, text, want, message string }{
		{"a.md", wrongArticle, "checked: ", "checks this file."},
		{"a.md", english + "Det här är huset som vi har letat efter.", "checked: ", "another language"},
		{"a.md", english, "skipped: no Swedish", "another language"},
		{"arkiv/a.md", "", "skipped: excluded", "svlint.toml"},
		{"vald/a.md", "", "skipped: not included", "include"},
		{"byggt/a.md", "", "skipped: ignored", "Git"},
		{"länk.md", "", "skipped: symbolic link", "links"},
		{"a.kt", "", "skipped: unknown format", "override"},
		{"sv/a.kt", "", "skipped: okänt format", "overrides"},
		{"a.json", "{}", "skipped: not marked as Swedish", "sv.json"},
		{"sv.json", "{", "skipped: syntax error", "syntax"},
		{"a.md", strings.Repeat("> ", 1000) + wrongArticle, "failed: cannot check", "nested"},
		{"trasig/a.md", "", "failed: error in svlint.toml", "trasig/svlint.toml:2: not valid TOML"},
	} {
		e.open(uriIn(dir, c.name), "", c.text)
		got := receive(t, e.statuses)
		if got.State+": "+got.Label != c.want || got.URI != uriIn(dir, c.name) || !strings.Contains(got.Message, c.message) {
			t.Errorf("%s: %+v", c.name, got)
		}
	}
	must(t, os.Remove(filepath.Join(dir, "trasig", project.ConfigName)))
	if got := receive(t, e.statuses); got.State != "checked" {
		t.Errorf("with the broken file gone: %+v", got)
	}
}

func TestNoMessageAboutABrokenConfigurationIsHalfEnglish(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, project.ConfigName), "\n[rules")
	e := start(t, object{"rootUri": uriOf(dir), "locale": "sv"})
	e.open(uriIn(dir, "a.md"), "markdown", wrongArticle)
	if got := receive(t, e.alerts); !strings.HasPrefix(got, "svlint.toml har ett fel på rad 2.") || strings.Contains(got, "valid") {
		t.Error(got)
	}
}

func TestATooLargeBufferIsRefusedByNameAndTheOthersKeepTheirFixes(t *testing.T) {
	if testing.Short() {
		t.Skip("sends 64 MiB")
	}
	e, dir := startIn(t)
	e.open(scratch, "markdown", wrongArticle)
	uri := uriIn(dir, "stor.md")
	e.open(uri, "markdown", strings.Repeat("a", disk.MaxFileSize+1))
	contains(t, receive(t, e.alerts), "stor.md", "64 MiB")
	// What the server did not keep cannot be edited.
	e.send(uri, edit(span(0, 0, 0, 0), wrongArticle))
	e.expect(uri)
	e.send(uri, change{Text: wrongArticle})
	e.expect(uri, itsFinding)
	e.choose(scratch, e.actions(scratch, onTheArticle), "en → ett")
}
