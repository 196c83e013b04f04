package lsp

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/sourcegraph/jsonrpc2"
	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/lsp/transport"
)

// svlint's own additions to the protocol.
const (
	methodHasFormat = "svlint/hasFormat"
	methodDidMoveOn = "svlint/didMoveOn"
	methodStatus    = "svlint/status"
)

func (s *server) newHandler() *protocol.Handler {
	handler := &protocol.Handler{
		Shutdown:                           s.shutdown,
		TextDocumentHover:                  s.hover,
		TextDocumentDidClose:               s.didClose,
		TextDocumentDidSave:                func(*glsp.Context, *protocol.DidSaveTextDocumentParams) error { return s.didChangeFiles() },
		WorkspaceDidChangeWatchedFiles:     func(*glsp.Context, *protocol.DidChangeWatchedFilesParams) error { return s.didChangeFiles() },
		WorkspaceDidChangeWorkspaceFolders: s.didChangeFolders,
		WorkspaceExecuteCommand:            s.executeCommand,
	}
	handler.SetInitialized(true) // phase.admits has seen to it
	return handler
}

// dispatch leaves all to glsp but svlint's own methods, and those for which glsp's types will not do: they would
// copy a document that is too large, or fail on another server's diagnostics and on a later protocol's capabilities.
func (s *server) dispatch(m transport.Message) (any, error) {
	s.message = m
	switch m.Method {
	case protocol.MethodInitialize:
		return request(m, s.initialize)
	case protocol.MethodTextDocumentCodeAction:
		return request(m, s.codeActions)
	case protocol.MethodTextDocumentDidOpen:
		return notification(m, s.didOpen)
	case protocol.MethodTextDocumentDidChange:
		return notification(m, s.didChange)
	case methodHasFormat:
		return request(m, s.hasFormat)
	case methodDidMoveOn:
		return notification(m, s.didMoveOn)
	case transport.MethodTooLarge:
		s.didOverflow()
		return nil, nil
	}
	result, knownMethod, validParams, err := s.handler.Handle(&glsp.Context{Method: m.Method, Params: m.RawParams()})
	switch {
	case !knownMethod && !m.Notif:
		return nil, &jsonrpc2.Error{Code: jsonrpc2.CodeMethodNotFound, Message: "unknown method " + m.Method}
	case knownMethod && !validParams:
		return nil, transport.InvalidParams("%s: %v", m.Method, err)
	}
	return result, err
}

func request[P any](m transport.Message, answer func(context.Context, *P) (any, error)) (any, error) {
	var params P
	if err := json.Unmarshal(m.RawParams(), &params); err != nil {
		return nil, transport.InvalidParams("%s: %v", m.Method, err)
	}
	return answer(m.Context, &params)
}

func notification[P any](m transport.Message, take func(*P) error) (any, error) {
	return request(m, func(_ context.Context, params *P) (any, error) { return nil, take(params) })
}

// errLater is returned by a handler that will reply itself.
var errLater = errors.New("the reply comes later")

func (s *server) handle(m transport.Message) {
	s.hasGarbage = s.hasGarbage || m.Size() > largeText
	var result any
	err := s.safely(func() (err error) {
		if err = cmp.Or(s.phase.admits(m.Method), m.Context.Err()); err == nil {
			result, err = s.dispatch(m)
			s.message = transport.Message{} // or it would keep its document alive
		}
		return err
	})
	if !errors.Is(err, errLater) {
		s.reply(m, result, err)
	}
}

func (s *server) reply(m transport.Message, result any, err error) {
	if !m.Notif {
		s.writeErr = s.conn.Reply(m, result, err)
	} else if err != nil {
		s.log(err.Error())
	}
}

// safely turns a panic into an error, so that one document cannot end the server for the others.
func (s *server) safely(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			s.log(fmt.Sprintf("panic: %v\n%s", cause, debug.Stack()))
			err = fmt.Errorf("internal error in svlint: %v", cause)
		}
	}()
	return work()
}
