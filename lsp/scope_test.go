package lsp

import (
	"strings"
	"testing"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/project"
)

func TestTheServerChecksAndFixesWhatTheCommandDoes(t *testing.T) {
	e, dir := startIn(t, ".git/HEAD", "", ".gitignore", "/byggt/\n",
		project.ConfigName, "exclude = ['arkiv']\n[[overrides]]\npaths = ['*.brev']\nformat = 'text'\n")
	for _, c := range []struct {
		name, languageID   string
		hasFormat, checked bool
	}{
		{"a.txt", "plaintext", true, true},
		{"a.mdx", "", true, true},
		{"a.asc", "plaintext", true, true},
		{"SKILL.md", "skill", true, true},
		{"a.brev", "plaintext", true, true},
		{"anteckning", "markdown", true, true},
		{".git/COMMIT_EDITMSG", "gitcommit", true, true},
		{".git/EDIT_DESCRIPTION", "gitcommit", true, true},
		{"a.kt", "plaintext", false, false},
		{"a.csv", "text", false, false},
		{"a.toml", "plaintext", false, false},
		{"a.vue", "html", false, false},
		{"CODEOWNERS", "plaintext", false, false},
		{"arkiv/a.md", "markdown", true, false},
		{"byggt/a.md", "markdown", true, false},
		{"node_modules/a/README.md", "markdown", true, false},
	} {
		uri := uriIn(dir, c.name)
		var hasFormat bool
		e.call(methodHasFormat, object{"textDocument": object{"uri": uri, "languageId": c.languageID}}, &hasFormat)
		e.open(uri, c.languageID, wrongArticle)
		found, fixed := len(e.diagnostics(uri)) > 0, e.save(uri) != wrongArticle
		if hasFormat != c.hasFormat || found != c.checked || fixed != c.checked {
			t.Errorf("%s: has a format: %t, checked: %t, fixed: %t", c.name, hasFormat, found, fixed)
		}
	}
}

func TestABufferWithNoFileHasAFormatByItsLanguage(t *testing.T) {
	e := start(t, object{})
	for languageID, want := range map[string]bool{"markdown": true, "text": true, "lua": false, "": false} {
		var got bool
		if e.call(methodHasFormat, object{"textDocument": object{"uri": "file://", "languageId": languageID}}, &got); got != want {
			t.Errorf("%q: %t", languageID, got)
		}
	}
}

func TestABrokenConfigurationKeepsItsErrorWhileItIsOpen(t *testing.T) {
	e, dir := startIn(t, project.ConfigName, "[rules")
	config, uri := uriIn(dir, project.ConfigName), uriIn(dir, "a.md")
	e.open(config, "toml", "[rules")
	e.await(func(p publication) bool { return p.URI == config && len(p.Diagnostics) == 1 })
	e.open(uri, "markdown", wrongArticle)
	e.notify(protocol.MethodTextDocumentDidClose, object{"textDocument": object{"uri": config}})
	e.call(protocol.MethodShutdown, nil, nil)
	for len(e.publications) > 0 {
		if p := <-e.publications; p.URI == config && len(p.Diagnostics) != 1 {
			t.Errorf("the error gave way to %v", p.Diagnostics)
		}
	}
}

func TestAKeyIsNotAsciiDoc(t *testing.T) {
	e, dir := startIn(t)
	uri := uriIn(dir, "nyckel.asc")
	e.open(uri, "plaintext", "-----BEGIN PGP SIGNED MESSAGE-----\n\n"+wrongArticle)
	e.expect(uri)
}

func TestStringsAreCheckedOnceTheySaySwedish(t *testing.T) {
	e, dir := startIn(t, ".git/HEAD", "")
	for _, c := range []struct {
		name, text         string
		hasFormat, checked bool
	}{
		{"sv.json", `{"a": "Vi har en hus."}`, true, true},
		{"a.json", `{"a": "Vi har en hus."}`, false, false},
		{"a.yml", "sv:\n  a: Vi har en hus.", true, true},
		{"sv.ts", "// Vi har en hus.", false, false},
		{"half/sv.json", `{"a": "Vi har en hus."`, true, false},
	} {
		uri := uriIn(dir, c.name)
		var hasFormat bool
		e.call(methodHasFormat, object{"textDocument": object{"uri": uri, "text": c.text}}, &hasFormat)
		e.open(uri, "", c.text)
		if found := len(e.diagnostics(uri)) > 0; hasFormat != c.hasFormat || found != c.checked {
			t.Errorf("%s: has a format: %t, checked: %t", c.name, hasFormat, found)
		}
	}
}

func TestACellHasTheSettingsOfItsNotebook(t *testing.T) {
	e, dir := startIn(t, ".git/HEAD", "", project.ConfigName, "exclude = ['arkiv']\n", "egen/"+project.ConfigName, "rules = { en-ett = 'off' }\n")
	for _, c := range []struct {
		notebook, languageID string
		checked              bool
	}{{"a.ipynb", "markdown", true}, {"b.ipynb", "python", false}, {"arkiv/a.ipynb", "markdown", false}, {"egen/a.ipynb", "markdown", false}} {
		uri := "vscode-notebook-cell:" + strings.TrimPrefix(uriIn(dir, c.notebook), "file://") + "#W0sZmlsZQ%3D%3D"
		e.open(uri, c.languageID, wrongArticle)
		if found := len(e.diagnostics(uri)) > 0; found != c.checked {
			t.Errorf("%s: checked: %t", c.notebook, found)
		}
	}
}
