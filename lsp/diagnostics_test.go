package lsp

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	protocol "github.com/tliron/glsp/protocol_3_16"
	"pgregory.net/rapid"

	"svlint/checker"
	"svlint/checker/baseline"
	"svlint/checker/markup"
	"svlint/checker/project"
	"svlint/models"
)

func TestFindingsLieOnTheirWords(t *testing.T) {
	e, dir := startIn(t)
	for _, c := range []struct{ uri, languageID, text, want string }{
		{uriIn(dir, "emoji.md"), "markdown", "Hej 😀! Vi har en hus.", "en-ett 0:15-17"},
		{uriIn(dir, "lf.md"), "markdown", "Hej.\n\n" + wrongArticle, "en-ett 2:7-9"},
		{uriIn(dir, "crlf.md"), "markdown", "Hej.\r\n\r\nVi har en\r\nhus.", "en-ett 2:7-9"},
		{uriIn(dir, "cr.md"), "markdown", "Hej.\r\rVi har en\rhus.", "en-ett 2:7-9"},
		{uriIn(dir, "bom.md"), "markdown", byteOrderMark + "# " + wrongArticle, "en-ett 0:10-12"},
		{uriIn(dir, "the path decides.MD"), "plaintext", "```\n" + wrongArticle + "```\n" + wrongArticle, "en-ett 3:7-9"},
		{uriIn(dir, "the editor decides"), "markdown", "```\n" + wrongArticle + "```\n" + wrongArticle, "en-ett 3:7-9"},
		{uriIn(dir, ".git/COMMIT_EDITMSG"), "gitcommit", wrongArticle + "\n# " + wrongArticle, itsFinding},
		{"vscode-scm:git/scm0/input", "scminput", wrongArticle, itsFinding},
		{"untitled:Untitled-1", "html", "<p>Vi har <b>en</b> hus.</p>", "en-ett 0:13-15"},
		{"file://", "unheard-of", wrongArticle, itsFinding},
		{"file:///c%3A/Min%20bok/%C3%A5.md", "markdown", wrongArticle, itsFinding},
	} {
		e.open(c.uri, c.languageID, c.text)
		e.expect(c.uri, c.want)
		e.close(c.uri)
	}
}

func TestTheConfigurationsLanguageOverridesTheClients(t *testing.T) {
	for _, c := range []struct{ locale, config, want string }{
		{"", "", "write"},
		{"sv", "", "skriv"},
		{"sv-FI", "", "skriv"},
		{"sv_SE.UTF-8", "", "skriv"},
		{"sva", "", "write"},
		{"sv", `message-language = "en"`, "write"},
		{"en", `message-language = "sv"`, "skriv"},
	} {
		dir := t.TempDir()
		write(t, filepath.Join(dir, project.ConfigName), c.config)
		e, uri := start(t, object{"locale": c.locale}), uriIn(dir, "a.md")
		e.open(uri, "markdown", wrongArticle)
		contains(t, e.expect(uri, itsFinding)[0].Message, c.want)
	}
}

func TestChangesToTheConfigurationAreNoticed(t *testing.T) {
	e, dir := startIn(t)
	uri, config := uriIn(dir, "kapitel/a.md"), filepath.Join(dir, project.ConfigName)
	// Renaming keeps the server from seeing half a file.
	save := func(path, text string) {
		write(t, path+".new", text)
		if err := os.Rename(path+".new", path); err != nil {
			t.Fatal(err)
		}
	}
	tell := func() { e.notify(protocol.MethodWorkspaceDidChangeWatchedFiles, object{}) }
	e.open(uri, "markdown", wrongArticle)
	e.expect(uri, itsFinding)

	// Above the workspace, and without a word from the editor.
	save(filepath.Join(dir, "..", project.ConfigName), `rules.en-ett = "info"`)
	if got := e.expect(uri, itsFinding)[0].Severity; got != protocol.DiagnosticSeverityInformation {
		t.Errorf("severity = %d", got)
	}

	save(config, `exclude = ["kapitel"]`)
	tell()
	e.expect(uri)

	save(config, "# Fel:\n"+`rules."[en-et](command:x)" = "off"`)
	tell()
	contains(t, receive(t, e.alerts), "svlint.toml:2", "[en-et] (command:x)")
	if got := e.await(func(p publication) bool { return p.URI == uriOf(config) }); len(got) != 1 || got[0].Range.Start.Line != 1 {
		t.Errorf("the configuration's diagnostics are %v", got)
	}
	e.expect(uri)

	save(config, "")
	tell()
	e.await(func(p publication) bool { return p.URI == uriOf(config) && len(p.Diagnostics) == 0 })
	e.expect(uri, itsFinding)
}

func TestTheBaselineIsObeyed(t *testing.T) {
	e, dir := startIn(t, project.ConfigName, "", "a.txt", wrongArticle)
	path := filepath.Join(dir, "a.txt")
	uri := uriOf(path)
	e.open(uri, "plaintext", wrongArticle)
	e.expect(uri, itsFinding)

	result, err := checker.New(models.Embedded()).Check(t.Context(), wrongArticle, project.Defaults(), nil)
	if err != nil {
		t.Fatal(err)
	}
	var run baseline.Run
	run.Accept(dir, baseline.Checked{Path: path, Findings: result.Findings, Ran: project.Defaults().Runs})
	if _, err := run.Write(); err != nil {
		t.Fatal(err)
	}
	e.change(uri, edit(span(0, 0, 0, 0), "Hon köpte ett stol.\n\n"))
	e.expect(uri, "en-ett 0:10-13")

	renamed := filepath.Join(dir, "b.txt")
	if err := os.Rename(path, renamed); err != nil {
		t.Fatal(err)
	}
	e.open(uriOf(renamed), "plaintext", wrongArticle)
	e.expect(uriOf(renamed))
}

func TestEachWorkspaceFolderHasItsOwnConfiguration(t *testing.T) {
	strict, lax := t.TempDir(), t.TempDir()
	write(t, filepath.Join(lax, project.ConfigName), `rules.en-ett = "off"`)
	folder := func(dir string) []object { return []object{{"uri": uriOf(dir)}} }
	e := start(t, object{"workspaceFolders": append(folder(lax), folder(strict)...)})

	e.open(uriIn(strict, "a.md"), "markdown", wrongArticle)
	e.expect(uriIn(strict, "a.md"), itsFinding)
	e.open(uriIn(lax, "a.md"), "markdown", wrongArticle)
	e.expect(uriIn(lax, "a.md"))

	e.open(scratch, "markdown", wrongArticle)
	e.expect(scratch)
	e.notify(protocol.MethodWorkspaceDidChangeWorkspaceFolders, object{"event": object{"removed": folder(lax)}})
	e.expect(scratch, itsFinding)
}

// anyProse is Swedish with errors in it, and markup that changes what the text after it means.
var anyProse = joined(8,
	"Vi har en hus. ", "Hon köpte ett stol. ", "Dem kommer i morgon. ", "en ", "ett ", "hus", "stol", "Vi har en hus.\n\n",
	"The house is big and it is not for sale. ", "😀", "å", " ", "\n", "\n\n", "\r\n", "\r",
	"# ", "- ", "> ", "*", "`", "```\n", "---\n", "<p>", "<!-- ", " -->", "%", "$", "msgstr \"", "\"\n",
	"\n<!-- svlint-disable -->\n", "\n<!-- svlint-ignore-next-line -->\n")

func TestPropertyEditsGiveTheSameDiagnosticsAsOpeningTheResult(t *testing.T) {
	e := start(t, object{})
	withFindings := 0
	named := slices.DeleteFunc(slices.Clone(markup.Formats), func(f *markup.Format) bool { return f.LanguageIDs == nil })
	rapid.Check(t, func(t *rapid.T) {
		e.t = t
		languageID := rapid.SampledFrom(named).Draw(t, "format").LanguageIDs[0]
		e.open("untitled:edited", languageID, strings.Join(rapid.SliceOfN(anyProse, 3, 6).Draw(t, "text"), "\n\n"))
		anyChange := rapid.Custom(func(t *rapid.T) change {
			return edit(anyRange(15, 25).Draw(t, "range"), anyProse.Draw(t, "new text"))
		})
		for _, changes := range rapid.SliceOfN(rapid.SliceOfN(anyChange, 1, 3), 1, 20).Draw(t, "edits") {
			// Waiting fills the cache with this version's blocks. Not waiting lets edits pile up.
			if rapid.Bool().Draw(t, "wait") {
				e.diagnostics("untitled:edited")
			}
			e.change("untitled:edited", changes...)
		}
		e.moveOn("untitled:edited")
		e.send("untitled:edited")
		edited := e.diagnostics("untitled:edited")
		final := e.buffers["untitled:edited"].text
		e.open("untitled:fresh", languageID, final)
		fresh := e.diagnostics("untitled:fresh")
		e.close("untitled:edited")
		e.close("untitled:fresh")

		if !slices.Equal(edited, fresh) {
			t.Fatalf("in %q\nafter edits: %v\nwhen opened: %v", final, edited, fresh)
		}
		withFindings += min(1, len(fresh))
	})
	if withFindings == 0 {
		t.Error("no text had a finding, so nothing was compared")
	}
}
