package lsp

import (
	"cmp"
	"fmt"

	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker"
	"svlint/checker/disk"
	"svlint/checker/finding"
	"svlint/checker/project"
	"svlint/checker/walk"
)

// progress is how far a document's current version has come.
type progress uint8

const (
	unchecked progress = iota
	checked
	published
)

// A document is a buffer that is open in the editor.
type document struct {
	uri        protocol.DocumentUri
	path       string // empty for a buffer with no file
	languageID string
	version    protocol.Integer
	text       text
	cursor     cursor
	progress   progress
	// outOfStep tells that a change may have been lost, so that the text is not fit to make edits from.
	outOfStep bool

	// file is what the project makes of the document, or nil until that is known.
	file  *walk.File
	cache checker.Cache
	// settings and result are those of the last check. Settings is nil if the document is left out or the check failed.
	settings *project.Settings
	result   checker.Result
	// failed keeps the user from being told again at every keystroke.
	failed bool
}

func (d *document) name() string { return cmp.Or(d.path, d.uri) }

func (s *server) didOpen(_ *glsp.Context, params *protocol.DidOpenTextDocumentParams) error {
	item := params.TextDocument
	if item.URI == "" {
		return invalidParams("the document has no URI")
	}
	// The file may have been renamed, and a finder works out only once what the baseline has lost.
	s.workspace.finder = project.NewFinder(project.Options{})
	s.documents[item.URI] = &document{
		uri:        item.URI,
		path:       pathOf(item.URI),
		languageID: item.LanguageID,
		version:    item.Version,
		text:       newText(item.Text, s.client.lineEnds),
	}
	return nil
}

func (s *server) didChange(_ *glsp.Context, params *protocol.DidChangeTextDocumentParams) error {
	d, open := s.documents[params.TextDocument.URI]
	if !open {
		return invalidParams("%s is not open", params.TextDocument.URI)
	}
	old := d.text
	d.text = old.changed(params.ContentChanges)
	d.cursor.follow(params.ContentChanges, old, d.text)
	d.version = params.TextDocument.Version
	d.progress = unchecked
	return nil
}

func (s *server) didClose(_ *glsp.Context, params *protocol.DidCloseTextDocumentParams) error {
	d, open := s.documents[params.TextDocument.URI]
	if !open {
		return nil
	}
	delete(s.documents, d.uri)
	if !s.brokenConfigs[d.path] {
		s.publish(d.uri, nil)
	}
	if d.settings != nil {
		// A checker remembers every word that it meets, which over a day would be those of every file closed.
		s.checker = checker.New(s.Models)
	}
	if len(s.documents) == 0 {
		s.reload()
	}
	return nil
}

var (
	errTooLarge = fmt.Errorf("it is larger than the limit of %d MiB", disk.MaxFileSize>>20)

	tooLarge = finding.Text{
		English: "svlint passed over a document or a change of more than %d MiB. Documents that are open now get no fixes until they are opened again.",
		Swedish: "svlint hoppade över ett dokument eller en ändring på mer än %d MiB. Dokument som är öppna nu får inga rättningar förrän de öppnas igen.",
	}
)

// didOverflow follows a message that was too large to read, and may have changed any document.
func (s *server) didOverflow() {
	for _, d := range s.documents {
		d.outOfStep = true
	}
	s.alert(tooLarge.With(maxMessageSize >> 20))
}

// takesEdits reports whether the server's positions are sure to be the editor's.
func (d *document) takesEdits() bool { return !d.outOfStep && d.text.hasSureLines() }
