package lsp

import (
	"time"

	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker"
	"svlint/checker/finding"
	"svlint/lsp/document"
	"svlint/lsp/text"
	"svlint/lsp/transport"
	"svlint/lsp/workspace"
)

// An openDocument is a document, and how far the editor has been told about it.
type openDocument struct {
	*document.Document
	progress progress
	edited   time.Time
	// status is that of the last check, and told the one that the editor has.
	status, told status
	// failed keeps the user from being alerted again at every keystroke.
	failed bool
}

// progress is how far a document's current version has come.
type progress uint8

const (
	unchecked progress = iota
	checked
	published
)

// documentParams are those of the messages about one document. Each has only some of the fields.
type documentParams struct {
	TextDocument struct {
		URI        protocol.DocumentUri
		LanguageID string
		Version    protocol.Integer
		Text       text.Content
	}
	ContentChanges []text.Change
}

func (s *server) didOpen(params *documentParams) error {
	item := params.TextDocument
	if item.URI == "" {
		return transport.InvalidParams("the document has no URI")
	}
	s.workspace.ExpectRename()
	d := document.Open(s.engine, workspace.NewBuffer(item.URI, item.LanguageID), item.Version, item.Text, s.client.lineEnds)
	s.documents[d.URI] = &openDocument{Document: d}
	s.giveWayTo(d.Buffer)
	return nil
}

func (s *server) didChange(params *documentParams) error {
	d, open := s.documents[params.TextDocument.URI]
	if !open {
		return transport.InvalidParams("%s is not open", params.TextDocument.URI)
	}
	d.Change(params.TextDocument.Version, params.ContentChanges)
	d.progress, d.edited = unchecked, time.Now()
	return nil
}

func (s *server) didClose(_ *glsp.Context, params *protocol.DidCloseTextDocumentParams) error {
	d, open := s.documents[params.TextDocument.URI]
	if !open {
		return nil
	}
	delete(s.documents, d.URI)
	s.hasGarbage = s.hasGarbage || len(d.Text.Body) > largeText
	s.publishClosed(d.Buffer)
	if d.Settings != nil {
		// A checker remembers every word that it meets, which over a day would be those of every file closed.
		s.engine.Checker = checker.New(s.Models)
	}
	if len(s.documents) == 0 {
		s.reload()
	}
	return nil
}

// pause is how long a writer may think in mid-sentence before the sentence is judged as it stands.
const pause = 5 * time.Second

func (s *server) noticePauses() {
	for _, d := range s.documents {
		if time.Since(d.edited) > pause {
			d.moveOn()
		}
	}
}

// didMoveOn is sent by an editor that knows when typing ends, as Neovim does on leaving Insert mode.
func (s *server) didMoveOn(params *documentParams) error {
	if d, open := s.documents[params.TextDocument.URI]; open {
		d.moveOn()
	}
	return nil
}

func (d *openDocument) moveOn() {
	if d.MoveOn() {
		d.progress = min(d.progress, checked)
	}
}

var skippedMessage = finding.Text{
	English: "svlint skipped a document or an edit of more than %d MiB. Close and reopen your documents to get fixes again.",
	Swedish: "svlint hoppade över ett dokument eller en ändring på mer än %d MiB. Stäng dina dokument och öppna dem på nytt för att få rättelser igen.",
}

// didOverflow follows a message that was too large to read, and may have changed any document.
func (s *server) didOverflow() {
	for _, d := range s.documents {
		d.OutOfStep = true
	}
	s.alert(skippedMessage.With(maxMessageSize >> 20))
}
