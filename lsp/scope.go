package lsp

import (
	"cmp"
	"encoding/json"
	"path/filepath"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/markup"
	"svlint/checker/project"
)

// settingsOf returns the settings that the command would check the document with, or nil if it would not.
func (w *workspace) settingsOf(d *document) (*project.Settings, error) {
	found := project.Defaults()
	if place := w.placeOf(d); place != "" {
		var err error
		if found, err = w.finder.Settings(place); err != nil {
			return nil, err
		}
	}
	settings := *found
	settings.Format = formatOf(d, found.Format)
	if settings.Format == nil || d.path != "" && w.leavesOut(d, &settings) {
		return nil, nil
	}
	return &settings, nil
}

func (w *workspace) leavesOut(d *document, settings *project.Settings) bool {
	return settings.Excluded || settings.Format.Disowns([]byte(d.text.body[:min(len(d.text.body), sniffed)]))
}

// sniffed is how much of a text is enough to tell that it is not of its extension's format.
const sniffed = 4 << 10

// formatOf returns a document's format, given the one that the project has for its path, or nil.
// Editors call every file that they do not know plain text, so that says nothing about a file.
func formatOf(d *document, ofPath *markup.Format) *markup.Format {
	ofEditor := markup.ForLanguageID(d.languageID)
	switch {
	case d.path == "":
		return cmp.Or(ofEditor, markup.Text)
	case ofPath == nil && filepath.Ext(d.path) == "" && ofEditor != markup.Text:
		return ofEditor
	}
	return ofPath
}

// methodHasFormat asks, with the parameters of textDocument/didOpen, whether a document is of a format
// that svlint reads. Neovim attaches by it, so that it needs no list and leaves other buffers' keys alone.
const methodHasFormat = "svlint/hasFormat"

func (s *server) hasFormat(raw json.RawMessage) (any, error) {
	var params protocol.DidOpenTextDocumentParams
	if err := json.Unmarshal(raw, &params); err != nil {
		return nil, invalidParams("%s: %v", methodHasFormat, err)
	}
	d := &document{path: pathOf(params.TextDocument.URI), languageID: params.TextDocument.LanguageID}
	ofPath := markup.ForPath(d.path)
	if settings, err := s.workspace.finder.Settings(d.path); err == nil {
		ofPath = cmp.Or(settings.Format, ofPath)
	}
	return formatOf(d, ofPath) != nil, nil
}
