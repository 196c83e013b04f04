// Package lsp is svlint's language server.
//
// One goroutine owns all state. It takes the client's messages in order, and checks and publishes
// only while none is waiting, so a burst of edits costs one check and nothing outdated is sent.
package lsp

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"
	"time"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker"
	"svlint/checker/disk"
	"svlint/checker/finding"
	"svlint/lsp/transport"
	"svlint/models/modelset"
)

// maxMessageSize leaves room for the largest file that svlint checks, and for its escapes.
const maxMessageSize = disk.MaxFileSize + disk.MaxFileSize/4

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
	handler   *protocol.Handler
	checker   *checker.Checker
	phase     phase
	client    client
	workspace workspace
	documents map[protocol.DocumentUri]*document
	// request is the context of the message being handled, which glsp has no way to pass on.
	request context.Context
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
	s.handler = s.newHandler()
	s.workspace.forget()
	poll := time.NewTicker(pollInterval)
	defer poll.Stop()

	for s.writeErr == nil {
		if len(s.conn.Inbox()) == 0 && s.advance(ctx) {
			continue
		}
		select {
		case m, open := <-s.conn.Inbox():
			if !open {
				return cmp.Or(s.conn.Err(), s.exit())
			}
			if m.Method == protocol.MethodExit {
				return s.exit()
			}
			s.handle(m)
		case <-poll.C:
			if s.client.hasDied() {
				return s.exit()
			}
			s.reloadIfChanged()
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return s.writeErr
}

func (s *server) notify(method string, params any) {
	s.writeErr = s.conn.Notify(method, params)
}

func (s *server) log(message string) {
	s.notify(protocol.ServerWindowLogMessage, protocol.LogMessageParams{Type: protocol.MessageTypeError, Message: message})
}

// alert shows an error to the user.
func (s *server) alert(message finding.Text) {
	s.show(protocol.MessageTypeError, message.In(s.client.language))
}

func (s *server) show(kind protocol.MessageType, message string) {
	s.notify(protocol.ServerWindowShowMessage, protocol.ShowMessageParams{Type: kind, Message: inert(message)})
}

// inert keeps VS Code from making a link, even to a command, of "[…](…)" in a file's name or a quoted setting.
func inert(message string) string { return strings.ReplaceAll(message, "](", "] (") }
