// Package lsp is svlint's language server.
//
// One goroutine owns all state. It takes the client's messages in order, and checks and publishes
// only while none is waiting, so a burst of edits costs one check and nothing outdated is sent.
package lsp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"
	"time"

	"github.com/sourcegraph/jsonrpc2"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker"
	"svlint/checker/finding"
	"svlint/checker/project"
	"svlint/lsp/transport"
	"svlint/models/modelset"
)

// maxMessageSize leaves room for the largest file that svlint checks, and for its escapes.
const maxMessageSize = project.MaxFileSize + project.MaxFileSize/4

// ErrNoShutdown says that the client left without the shutdown request, for which the protocol
// prescribes exit code 1.
var ErrNoShutdown = errors.New("the client left without shutting the server down")

// Options are what a server needs from the program around it.
type Options struct {
	Models  *modelset.Set
	Version string
}

type server struct {
	Options
	conn      *transport.Conn
	checker   *checker.Checker
	phase     phase
	client    client
	workspace workspace
	documents map[protocol.DocumentUri]*document
	// brokenConfigs are the files that the user has been told of since they were last read.
	brokenConfigs map[string]bool
	// writeErr is set once the client has stopped listening.
	writeErr error
}

// Serve talks to one client until it leaves.
func Serve(ctx context.Context, in io.Reader, out io.Writer, options Options) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s := &server{
		Options:       options,
		conn:          transport.Open(ctx, in, out, maxMessageSize),
		checker:       checker.New(options.Models),
		documents:     map[protocol.DocumentUri]*document{},
		brokenConfigs: map[string]bool{},
	}
	s.workspace.forget()
	poll := time.NewTicker(pollInterval)
	defer poll.Stop()

	for s.writeErr == nil {
		if len(s.conn.Inbox) == 0 && s.advance(ctx) {
			continue
		}
		select {
		case m, open := <-s.conn.Inbox:
			if !open || m.Method == protocol.MethodExit {
				return s.exit()
			}
			s.handle(m)
		case <-poll.C:
			s.reloadIfChanged()
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return s.writeErr
}

func (s *server) handle(m *transport.Message) {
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

func (s *server) dispatch(m *transport.Message) (any, error) {
	if err := s.phase.admits(m); err != nil {
		return nil, err
	}
	if m.Notif {
		return nil, s.notification(m)
	}
	if err := m.Context.Err(); err != nil {
		return nil, err
	}
	switch m.Method {
	case protocol.MethodInitialize:
		return request(m, s.initialize)
	case protocol.MethodShutdown:
		s.shutdown(m.Context)
		return nil, nil
	case protocol.MethodTextDocumentCodeAction:
		return request(m, s.codeActions)
	case protocol.MethodTextDocumentHover:
		return request(m, s.hover)
	case protocol.MethodWorkspaceExecuteCommand:
		return request(m, s.executeCommand)
	}
	return nil, &jsonrpc2.Error{Code: jsonrpc2.CodeMethodNotFound, Message: "unknown method " + m.Method}
}

func (s *server) notification(m *transport.Message) error {
	switch m.Method {
	case protocol.MethodTextDocumentDidOpen:
		return notified(m, s.didOpen)
	case protocol.MethodTextDocumentDidChange:
		return notified(m, s.didChange)
	case protocol.MethodTextDocumentDidClose:
		return notified(m, s.didClose)
	case transport.MethodTooLarge:
		return notified(m, s.didOverflow)
	case protocol.MethodWorkspaceDidChangeWorkspaceFolders:
		return notified(m, s.didChangeFolders)
	case protocol.MethodTextDocumentDidSave, protocol.MethodWorkspaceDidChangeWatchedFiles:
		s.reloadIfChanged()
	}
	return nil
}

func request[P, R any](m *transport.Message, handler func(context.Context, *P) (R, error)) (any, error) {
	var params P
	if err := m.Decode(&params); err != nil {
		return nil, err
	}
	return handler(m.Context, &params)
}

func notified[P any](m *transport.Message, handler func(*P) error) error {
	var params P
	if err := m.Decode(&params); err != nil {
		return err
	}
	return handler(&params)
}

func invalidParams(format string, args ...any) error {
	return &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidParams, Message: fmt.Sprintf(format, args...)}
}

// safely turns a panic into an error, so that one document cannot end the server for the others.
func (s *server) safely(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			s.log(fmt.Sprintf("panic: %v\n%s", cause, debug.Stack()))
			err = internalError(cause)
		}
	}()
	return work()
}

func internalError(cause any) error {
	return &jsonrpc2.Error{Code: jsonrpc2.CodeInternalError, Message: fmt.Sprint("a fault in svlint: ", cause)}
}

func (s *server) notify(method string, params any) {
	s.writeErr = s.conn.Notify(method, params)
}

func (s *server) log(message string) {
	s.notify(protocol.ServerWindowLogMessage, protocol.LogMessageParams{Type: protocol.MessageTypeError, Message: message})
}

// alert shows a message to the user.
func (s *server) alert(message finding.Text) {
	text := inert(message.In(s.client.language))
	s.notify(protocol.ServerWindowShowMessage, protocol.ShowMessageParams{Type: protocol.MessageTypeError, Message: text})
}

// inert keeps VS Code from making a link, even to a command, of "[…](…)" in a file's name or a quoted setting.
func inert(message string) string { return strings.ReplaceAll(message, "](", "] (") }
