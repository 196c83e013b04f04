package lsp

import (
	"context"
	"slices"
	"strings"

	"github.com/sourcegraph/jsonrpc2"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/finding"
	"svlint/lsp/transport"
)

const serverName = "svlint"

type phase uint8

const (
	uninitialized phase = iota
	running
	shutDown
)

// admits returns the protocol's error for a message that comes at the wrong time.
func (p phase) admits(m *transport.Message) error {
	initializes := m.Method == protocol.MethodInitialize
	switch {
	case p == uninitialized && !initializes:
		return &jsonrpc2.Error{Code: transport.CodeServerNotInitialized, Message: "the server is not initialized"}
	case p == running && initializes:
		return &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidRequest, Message: "the server is already initialized"}
	case p == shutDown:
		return &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidRequest, Message: "the server is shut down"}
	}
	return nil
}

// client is what the server remembers of the editor.
type client struct {
	language       finding.Language
	versionedEdits bool
	markdownHover  bool
}

// initializeParams is the part of protocol.InitializeParams that svlint reads. The whole of it
// is protocol 3.16, and a later client's capability of another shape would fail the handshake.
type initializeParams struct {
	Locale           string
	RootURI          protocol.DocumentUri
	WorkspaceFolders []protocol.WorkspaceFolder
	Capabilities     struct {
		Workspace struct {
			WorkspaceEdit struct{ DocumentChanges bool }
		}
		TextDocument struct {
			Hover protocol.HoverClientCapabilities
		}
	}
}

func (s *server) initialize(_ context.Context, params *initializeParams) (protocol.InitializeResult, error) {
	s.phase = running
	s.client = client{
		language:       languageOf(params.Locale),
		versionedEdits: params.Capabilities.Workspace.WorkspaceEdit.DocumentChanges,
		markdownHover:  slices.Contains(params.Capabilities.TextDocument.Hover.ContentFormat, protocol.MarkupKindMarkdown),
	}
	if len(params.WorkspaceFolders) == 0 {
		params.WorkspaceFolders = []protocol.WorkspaceFolder{{URI: params.RootURI}}
	}
	s.workspace.changeFolders(protocol.WorkspaceFoldersChangeEvent{Added: params.WorkspaceFolders})

	return protocol.InitializeResult{
		ServerInfo: &protocol.InitializeResultServerInfo{Name: serverName, Version: &s.Version},
		Capabilities: protocol.ServerCapabilities{
			TextDocumentSync: protocol.TextDocumentSyncOptions{
				OpenClose: new(true),
				Change:    new(protocol.TextDocumentSyncKindIncremental),
			},
			HoverProvider: true,
			CodeActionProvider: protocol.CodeActionOptions{
				CodeActionKinds: []protocol.CodeActionKind{protocol.CodeActionKindQuickFix, kindFixAll},
			},
			ExecuteCommandProvider: &protocol.ExecuteCommandOptions{Commands: []string{commandTurnOff, commandRecordNoun}},
			Workspace: &protocol.ServerCapabilitiesWorkspace{
				WorkspaceFolders: &protocol.WorkspaceFoldersServerCapabilities{
					Supported:           new(true),
					ChangeNotifications: &protocol.BoolOrString{Value: true},
				},
			},
		},
	}, nil
}

// languageOf reads a locale such as "sv", "sv-FI" or "sv_SE.UTF-8".
func languageOf(locale string) finding.Language {
	if end := strings.IndexAny(locale, "-_."); end >= 0 {
		locale = locale[:end]
	}
	if strings.EqualFold(locale, "sv") {
		return finding.Swedish
	}
	return finding.English
}

// shutdown first publishes what is owed, for a client that sends a whole session without waiting.
func (s *server) shutdown(ctx context.Context) {
	for s.advance(ctx) {
		continue
	}
	clear(s.documents)
	s.phase = shutDown
}

func (s *server) exit() error {
	if s.phase != shutDown {
		return ErrNoShutdown
	}
	return nil
}
