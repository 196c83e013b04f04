package lsp

import (
	"encoding/json"

	"github.com/sourcegraph/jsonrpc2"
	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"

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

// initialize decodes its own parameters: see initializeParams.
func (s *server) initialize(raw json.RawMessage) (any, error) {
	var params initializeParams
	if err := json.Unmarshal(raw, &params); err != nil {
		return nil, invalidParams("initialize: %v", err)
	}
	s.phase, s.client = running, newClient(&params)
	s.handler.SetInitialized(true)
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
			ExecuteCommandProvider: &protocol.ExecuteCommandOptions{Commands: []string{commandTurnOff, commandRecordNoun, commandAddWord, commandApplyEdit}},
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
	for s.advance(s.request) {
		continue
	}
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
