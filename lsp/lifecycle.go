package lsp

import (
	"context"

	"github.com/sourcegraph/jsonrpc2"
	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/lsp/action"
	"svlint/lsp/document"
	"svlint/lsp/transport"
)

type phase uint8

const (
	uninitialized phase = iota
	running
	shutDown
)

// admits returns the protocol's error for a message that comes at the wrong time.
func (p phase) admits(method string) error {
	initializes := method == protocol.MethodInitialize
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

func (s *server) initialize(_ context.Context, params *initializeParams) (any, error) {
	s.phase, s.client = running, newClient(params)
	if len(params.WorkspaceFolders) == 0 {
		params.WorkspaceFolders = []protocol.WorkspaceFolder{{URI: params.RootURI}}
	}
	s.workspace.ChangeFolders(protocol.WorkspaceFoldersChangeEvent{Added: params.WorkspaceFolders})
	if params.hasOption("checkWorkspace") {
		s.startSurvey()
	}
	return protocol.InitializeResult{
		ServerInfo: &protocol.InitializeResultServerInfo{Name: document.Source, Version: &s.Version},
		Capabilities: protocol.ServerCapabilities{
			TextDocumentSync: protocol.TextDocumentSyncOptions{
				OpenClose: new(true),
				Save:      true,
				Change:    new(protocol.TextDocumentSyncKindIncremental),
			},
			HoverProvider: true,
			CodeActionProvider: protocol.CodeActionOptions{
				CodeActionKinds: []protocol.CodeActionKind{protocol.CodeActionKindQuickFix, action.KindFixAll},
			},
			ExecuteCommandProvider: &protocol.ExecuteCommandOptions{Commands: commands},
			Workspace: &protocol.ServerCapabilitiesWorkspace{
				WorkspaceFolders: &protocol.WorkspaceFoldersServerCapabilities{
					Supported:           new(true),
					ChangeNotifications: &protocol.BoolOrString{Value: true},
				},
			},
		},
	}, nil
}

// shutdown first publishes what is owed, for a client that sends a whole session without waiting.
func (s *server) shutdown(*glsp.Context) error {
	for _, d := range s.documents {
		d.moveOn()
	}
	for s.advance(s.message.Context) {
		continue
	}
	s.stopSurvey()
	clear(s.documents)
	s.phase = shutDown
	return nil
}

func (s *server) exit() error {
	if s.phase != shutDown {
		return ErrNoShutdown
	}
	return nil
}
