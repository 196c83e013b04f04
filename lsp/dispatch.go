package lsp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/sourcegraph/jsonrpc2"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/lsp/transport"
)

// svlint's own additions to the protocol.
const (
	methodHasFormat = "svlint/hasFormat"
	methodDidMoveOn = "svlint/didMoveOn"
	methodStatus    = "svlint/status"
)

func (s *server) dispatch(m transport.Message) (any, error) {
	switch m.Method {
	case protocol.MethodInitialize:
		return request(m, s.initialize)
	case protocol.MethodShutdown:
		return s.shutdown(m)
	case protocol.MethodTextDocumentHover:
		return request(m, s.hover)
	case protocol.MethodTextDocumentCodeAction:
		return request(m, s.codeActions)
	case protocol.MethodWorkspaceExecuteCommand:
		return nil, s.executeCommand(m)
	case methodHasFormat:
		return request(m, s.hasFormat)

	case protocol.MethodTextDocumentDidOpen:
		return notification(m, s.didOpen)
	case protocol.MethodTextDocumentDidChange:
		return notification(m, s.didChange)
	case protocol.MethodTextDocumentDidClose:
		return notification(m, s.didClose)
	case methodDidMoveOn:
		return notification(m, s.didMoveOn)
	case protocol.MethodWorkspaceDidChangeWorkspaceFolders:
		return notification(m, s.didChangeFolders)
	case protocol.MethodTextDocumentDidSave, protocol.MethodWorkspaceDidChangeWatchedFiles:
		s.didChangeFiles()
	case transport.MethodTooLarge:
		s.didOverflow()
	default:
		if m.ID != nil {
			return nil, &jsonrpc2.Error{Code: jsonrpc2.CodeMethodNotFound, Message: "unknown method " + m.Method}
		}
	}
	return nil, nil
}

func request[P any](m transport.Message, answer func(context.Context, *P) (any, error)) (any, error) {
	params, err := transport.Params[P](m)
	if err != nil {
		return nil, err
	}
	return answer(m.Context, params)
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
		}
		return err
	})
	if !errors.Is(err, errLater) {
		s.reply(m, result, err)
	}
}

func (s *server) reply(m transport.Message, result any, err error) {
	if m.ID != nil {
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
