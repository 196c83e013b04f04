package lsp

import (
	"encoding/json"
	"fmt"
	"runtime/debug"

	"github.com/sourcegraph/jsonrpc2"
	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/lsp/transport"
)

func (s *server) newHandler() *protocol.Handler {
	return &protocol.Handler{
		Shutdown:                           s.shutdown,
		TextDocumentDidOpen:                s.didOpen,
		TextDocumentDidChange:              s.didChange,
		TextDocumentDidSave:                s.didSave,
		TextDocumentDidClose:               s.didClose,
		TextDocumentCodeAction:             s.codeActions,
		TextDocumentHover:                  s.hover,
		WorkspaceExecuteCommand:            s.executeCommand,
		WorkspaceDidChangeWatchedFiles:     s.didChangeFiles,
		WorkspaceDidChangeWorkspaceFolders: s.didChangeFolders,
	}
}

func (s *server) handle(m transport.Message) {
	var result any
	err := s.safely(func() (err error) {
		result, err = s.dispatch(m)
		return err
	})
	switch {
	case !m.Notif:
		s.writeErr = s.conn.Reply(m, result, err)
	case err != nil:
		s.log(err.Error())
	}
}

func (s *server) dispatch(m transport.Message) (any, error) {
	if err := s.phase.admits(m.Method); err != nil {
		return nil, err
	}
	if err := m.Context.Err(); err != nil {
		return nil, err
	}
	s.request = m.Context
	call := &glsp.Context{Method: m.Method}
	if m.Params != nil {
		call.Params = *m.Params
	}
	switch m.Method {
	case protocol.MethodInitialize:
		return s.initialize(call.Params)
	case methodHasFormat:
		return s.hasFormat(call.Params)
	case transport.MethodTooLarge:
		s.didOverflow()
		return nil, nil
	case protocol.MethodTextDocumentCodeAction:
		call.Params = withOwnDiagnostics(call.Params)
	}
	result, knownMethod, validParams, err := s.handler.Handle(call)
	switch {
	case !knownMethod && !m.Notif:
		return nil, &jsonrpc2.Error{Code: jsonrpc2.CodeMethodNotFound, Message: "unknown method " + m.Method}
	case knownMethod && !validParams:
		return nil, invalidParams("%s: %v", m.Method, err)
	}
	return result, err
}

// withOwnDiagnostics keeps, of the diagnostics in a request for actions, the ranges of svlint's.
// Another server's may be of a shape that glsp cannot decode, which would fail the whole request.
func withOwnDiagnostics(raw json.RawMessage) json.RawMessage {
	var params struct {
		TextDocument, Range json.RawMessage
		Context             struct {
			Only        json.RawMessage
			Diagnostics []any
		}
	}
	if json.Unmarshal(raw, &params) != nil {
		return raw
	}
	var own []any
	for _, diagnostic := range params.Context.Diagnostics {
		if fields, _ := diagnostic.(map[string]any); fields["source"] == serverName {
			own = append(own, map[string]any{"range": fields["range"]})
		}
	}
	params.Context.Diagnostics = own
	narrowed, _ := json.Marshal(params) // It was JSON a moment ago.
	return narrowed
}

func invalidParams(format string, args ...any) error {
	return &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidParams, Message: fmt.Sprintf(format, args...)}
}

// safely turns a panic into an error, so that one document cannot end the server for the others.
func (s *server) safely(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			s.log(fmt.Sprintf("panic: %v\n%s", cause, debug.Stack()))
			err = &jsonrpc2.Error{Code: jsonrpc2.CodeInternalError, Message: fmt.Sprint("a fault in svlint: ", cause)}
		}
	}()
	return work()
}
