package lsp

import (
	"cmp"
	"encoding/json"
	"path/filepath"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/markup"
	"svlint/checker/markup/format"
	"svlint/checker/project"
	"svlint/checker/walk"
)

// settingsOf returns the settings that the command would check the document with, or nil if it would not.
func (w *workspace) settingsOf(d *document) (*project.Settings, error) {
	// Finding a file reads what Git ignores, which is too slow for every keystroke.
	if d.file == nil {
		d.file = new(w.find(d))
	}
	if d.file.Err != nil || d.file.Skip != walk.NotSkipped && d.file.Skip != walk.UnknownFormat {
		return nil, d.file.Err
	}
	settings := *d.file.Settings
	if settings.Format = formatOf(d, settings.Format); settings.Format != nil && d.path != "" {
		settings.Format = settings.Format.For([]byte(d.text.body[:min(len(d.text.body), format.HeadSize)]))
	}
	if settings.Format == nil {
		return nil, nil
	}
	return &settings, nil
}

func (w *workspace) find(d *document) walk.File {
	place := w.placeOf(d)
	if place == "" {
		return walk.File{Settings: project.Defaults()}
	}
	if notebookOf(d.uri) != "" {
		return walk.Find(w.finder, w.folderOf(place), place)
	}
	// No pattern leaves out a buffer with no file, or a message for Git under a name that only the editor knows.
	if d.path == "" || formatOf(d, nil) == markup.Commit && markup.ForPath(d.path) == nil {
		settings, err := w.finder.Settings(place)
		return walk.File{Settings: settings, Err: err}
	}
	return walk.Find(w.finder, w.folderOf(d.path), d.path)
}

// formatOf returns a document's format, given the one that the project has for its path, or nil.
// Editors call every file that they do not know plain text, so that says nothing about a file.
func formatOf(d *document, ofPath *markup.Format) *markup.Format {
	ofEditor := markup.ForLanguageID(d.languageID)
	switch {
	case notebookOf(d.uri) != "" && ofEditor != markup.Markdown:
		return nil
	case d.path == "":
		return cmp.Or(ofEditor, markup.Text)
	case ofPath == nil && filepath.Ext(d.path) == "" && ofEditor != markup.Text:
		return ofEditor
	}
	return ofPath
}

// methodHasFormat asks, with the parameters of textDocument/didOpen, whether a document is of a format
// that svlint reads. The head of its text is enough. Neovim attaches by it, so that it needs no list and leaves other buffers' keys alone.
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
	f := formatOf(d, ofPath)
	return f != nil && f.For([]byte(params.TextDocument.Text)) != nil, nil
}
