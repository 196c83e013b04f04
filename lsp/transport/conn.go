// Package transport puts a queue between a jsonrpc2.Conn and the server.
//
// The connection's goroutine only reads and queues, so that a cancellation is seen while the server
// works, and the server takes the messages in order. jsonrpc2.AsyncHandler would lose the order of edits.
package transport

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"sync"

	"github.com/sourcegraph/jsonrpc2"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// MethodTooLarge is the method of a notification that stands in for a message past the size limit.
const MethodTooLarge = "$/svlint/tooLarge"

// The error codes that the Language Server Protocol adds to JSON-RPC's.
const (
	CodeServerNotInitialized = -32002
	CodeRequestCancelled     = -32800
	CodeRequestFailed        = -32803
)

// queueLength is how far the reader may run ahead of the server.
const queueLength = 256

// A Message is a request or a notification from the client.
type Message struct {
	*jsonrpc2.Request
	// Context ends when the client cancels the request.
	Context context.Context
}

// Size is that of the parameters, in bytes.
func (m Message) Size() int { return len(m.RawParams()) }

// RawParams is nil if there are none.
func (m Message) RawParams() json.RawMessage {
	if m.Params == nil {
		return nil
	}
	return *m.Params
}

// InvalidParams returns the protocol's error for a message whose parameters are of no use.
func InvalidParams(format string, args ...any) error {
	return &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidParams, Message: fmt.Sprintf(format, args...)}
}

// A Conn is the server's end of a connection.
type Conn struct {
	ctx    context.Context
	rpc    *jsonrpc2.Conn
	stream jsonrpc2.ObjectStream

	inbox      chan Message
	readErr    error
	unanswered sync.Map // jsonrpc2.ID → context.CancelFunc
}

// streams are the caller's to close.
type streams struct {
	io.Reader
	io.Writer
}

func (streams) Close() error { return nil }

// Open starts reading messages of at most limit bytes. The connection lasts as long as the context.
func Open(ctx context.Context, in io.Reader, out io.Writer, limit int64) *Conn {
	c := &Conn{ctx: ctx, inbox: make(chan Message, queueLength)}
	c.stream = jsonrpc2.NewBufferedStream(streams{in, out}, codec{limit: limit, conn: c})
	c.rpc = jsonrpc2.NewConn(ctx, c.stream, handler(c.enqueue), jsonrpc2.SetLogger(log.New(io.Discard, "", 0)))
	return c
}

type handler func(*jsonrpc2.Request)

func (h handler) Handle(_ context.Context, _ *jsonrpc2.Conn, request *jsonrpc2.Request) { h(request) }

// Inbox holds the client's messages in order, and is closed when the input ends.
func (c *Conn) Inbox() <-chan Message { return c.inbox }

// Err says why the inbox was closed, or is nil if the client hung up.
func (c *Conn) Err() error { return c.readErr }

func (c *Conn) enqueue(request *jsonrpc2.Request) {
	m := Message{request, c.ctx}
	switch {
	case !m.Notif:
		var cancel context.CancelFunc
		m.Context, cancel = context.WithCancel(c.ctx)
		c.unanswered.Store(m.ID, cancel)
	case m.Method == protocol.MethodCancelRequest:
		// glsp's CancelParams loses the id when it is decoded.
		var params struct{ ID *jsonrpc2.ID }
		if json.Unmarshal(m.RawParams(), &params) == nil && params.ID != nil {
			c.release(*params.ID)
		}
		return
	}
	select {
	case c.inbox <- m:
	case <-c.ctx.Done():
	}
}

// drain ends the input, and waits while the server answers what is still queued.
func (c *Conn) drain(cause error) error {
	if !errors.Is(cause, io.EOF) {
		c.readErr = cause
	}
	close(c.inbox)
	<-c.ctx.Done()
	return cause
}

func (c *Conn) release(id jsonrpc2.ID) {
	if cancel, ok := c.unanswered.LoadAndDelete(id); ok {
		cancel.(context.CancelFunc)()
	}
}

// Reply answers a request with its result or, if there is one, its failure.
func (c *Conn) Reply(m Message, result any, failure error) error {
	c.release(m.ID)
	if failure == nil {
		return c.rpc.Reply(c.ctx, m.ID, result)
	}
	coded := &jsonrpc2.Error{Code: CodeRequestFailed, Message: failure.Error()}
	if errors.Is(failure, context.Canceled) {
		coded.Code = CodeRequestCancelled
	}
	errors.As(failure, &coded)
	return c.rpc.ReplyWithError(c.ctx, m.ID, coded)
}

// Notify sends a notification.
func (c *Conn) Notify(method string, params any) error { return c.rpc.Notify(c.ctx, method, params) }

// Request sends a request and does not wait for the answer, which may lie behind a full queue.
func (c *Conn) Request(method string, params any) error {
	_, err := c.rpc.DispatchCall(c.ctx, method, params)
	return err
}
