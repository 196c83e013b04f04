// Package lsp is svlint's language server.
//
// One goroutine owns all state. It takes the client's messages in order, and checks and publishes only while none is
// waiting, so a burst of edits costs one check and nothing outdated is sent. The files that are not open come last of all.
//
// This package decides when things are done. The ones under it do them:
//
//	transport  reads, queues and writes messages
//	text       a buffer's text, its positions, and the cursor
//	workspace  which files are checked and how, and the survey of those on disk
//	document   an open buffer's findings, and which of them wait while the writer types
//	action     code actions
//	hover      hovers
package lsp

import (
	"cmp"
	"context"
	"errors"
	"io"
	"runtime/debug"
	"strings"
	"time"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker"
	"svlint/checker/disk"
	"svlint/checker/finding"
	"svlint/checker/project"
	"svlint/lsp/document"
	"svlint/lsp/transport"
	"svlint/lsp/workspace"
	"svlint/models/modelset"
)

const (
	// maxMessageSize leaves room for the largest file that svlint checks, and for its escapes.
	maxMessageSize = disk.MaxFileSize + disk.MaxFileSize/4
	// largeText is a size after which memory is handed back. An idle program would keep it for minutes.
	largeText = 4 << 20
	// tick is how often the server looks at what no message tells it: the disk, the clock and the editor's process.
	tick = 500 * time.Millisecond
)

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
	phase     phase
	client    client
	engine    *document.Engine
	workspace *workspace.Workspace
	documents map[protocol.DocumentUri]*openDocument
	// message is the one being handled, which glsp has no way to pass on.
	message transport.Message
	// brokenConfigs are the faults that keep open documents from being checked, by path.
	brokenConfigs map[string]*project.ConfigError
	survey        survey
	// hasGarbage tells that much memory has been used and let go.
	hasGarbage bool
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
		engine:        &document.Engine{Checker: checker.New(options.Models), Models: options.Models},
		workspace:     workspace.New(),
		documents:     map[protocol.DocumentUri]*openDocument{},
		brokenConfigs: map[string]*project.ConfigError{},
	}
	s.handler = s.newHandler()
	clock := time.NewTicker(tick)
	defer clock.Stop()

	for s.writeErr == nil {
		var reports <-chan workspace.Report
		if len(s.conn.Inbox()) == 0 {
			if s.advance(ctx) {
				continue
			}
			s.releaseMemory()
			reports = s.surveyReports(ctx)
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
		case report, more := <-reports:
			if more {
				s.takeReport(report)
			} else {
				s.endPass()
			}
		case <-clock.C:
			if s.client.hasDied() {
				return s.exit()
			}
			s.reloadIfChanged()
			s.noticePauses()
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return s.writeErr
}

func (s *server) releaseMemory() {
	if s.hasGarbage {
		s.hasGarbage = false
		debug.FreeOSMemory()
	}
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
