package lsp

import (
	"cmp"
	"fmt"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker"
	"svlint/checker/project"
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
	progress   progress

	cache checker.Cache
	// settings and result are those of the last check. Settings is nil if the document is excluded or the check failed.
	settings *project.Settings
	result   checker.Result
	// failed keeps the user from being told again at every keystroke.
	failed bool
}

func (d *document) name() string { return cmp.Or(d.path, d.uri) }

func (s *server) didOpen(params *protocol.DidOpenTextDocumentParams) error {
	item := params.TextDocument
	if item.URI == "" {
		return invalidParams("the document has no URI")
	}
	s.documents[item.URI] = &document{
		uri:        item.URI,
		path:       pathOf(item.URI),
		languageID: item.LanguageID,
		version:    item.Version,
		text:       newText(item.Text),
	}
	return nil
}

func (s *server) didChange(params *protocol.DidChangeTextDocumentParams) error {
	d, open := s.documents[params.TextDocument.URI]
	if !open {
		return invalidParams("%s is not open", params.TextDocument.URI)
	}
	d.text = d.text.changed(params.ContentChanges)
	d.version = params.TextDocument.Version
	d.progress = unchecked
	return nil
}

func (s *server) didClose(params *protocol.DidCloseTextDocumentParams) error {
	s.close(params.TextDocument.URI)
	return nil
}

var errTooLarge = fmt.Errorf("it is larger than the limit of %d MiB", project.MaxFileSize>>20)

// didOverflow lets go of a document whose text the server no longer knows.
func (s *server) didOverflow(lost *protocol.TextDocumentIdentifier) error {
	if lost.URI == "" {
		return fmt.Errorf("a message of more than %d bytes was passed over", maxMessageSize)
	}
	s.close(lost.URI)
	s.alert(cannotCheck.With(cmp.Or(pathOf(lost.URI), lost.URI), errTooLarge))
	return nil
}

func (s *server) close(uri protocol.DocumentUri) {
	delete(s.documents, uri)
	s.publish(uri, nil)
	// A checker remembers every word that it meets, which over a day would be those of every file closed.
	s.checker = checker.New(s.Models)
	if len(s.documents) == 0 {
		s.reload()
	}
}
