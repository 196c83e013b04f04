// Package transport carries the protocol's messages over a pair of streams.
//
// One goroutine only reads and queues, so that a cancellation is seen while the server works, and the
// server takes the messages in order. A jsonrpc2.Conn would copy each several times over, and close on bad JSON.
package transport

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/sourcegraph/jsonrpc2"
)

// MethodTooLarge is the method of a notification that stands in for a message past the size limit.
const MethodTooLarge = "$/svlint/tooLarge"

// The error codes that the Language Server Protocol adds to JSON-RPC's.
const (
	CodeServerNotInitialized = -32002
	CodeRequestCancelled     = -32800
	CodeRequestFailed        = -32803
)

// InvalidParams returns the protocol's error for a message whose parameters are of no use.
func InvalidParams(format string, args ...any) error {
	return &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidParams, Message: fmt.Sprintf(format, args...)}
}

// A Message is a request or a notification from the client.
type Message struct {
	// ID is nil in a notification.
	ID     *jsonrpc2.ID
	Method string
	// Context ends when the client cancels the request.
	Context context.Context
	body    []byte
}

// Size is in bytes.
func (m Message) Size() int { return len(m.body) }

// Params decodes the parameters of a message.
func Params[P any](m Message) (*P, error) {
	var decoded struct{ Params *P }
	if err := json.Unmarshal(m.body, &decoded); err != nil {
		return nil, InvalidParams("%s: %v", m.Method, err)
	}
	if decoded.Params == nil {
		return nil, InvalidParams("%s has no parameters", m.Method)
	}
	return decoded.Params, nil
}

// queueLength is how far the reader may run ahead of the server.
const queueLength = 256

// A Conn is the server's end of a connection.
type Conn struct {
	inbox      chan Message
	readErr    error
	unanswered sync.Map // jsonrpc2.ID → context.CancelFunc

	writing  sync.Mutex
	out      *bufio.Writer
	requests int
}

// Open starts reading messages of at most limit bytes. The connection lasts as long as the context.
func Open(ctx context.Context, in io.Reader, out io.Writer, limit int64) *Conn {
	c := &Conn{inbox: make(chan Message, queueLength), out: bufio.NewWriter(out)}
	go func() {
		defer close(c.inbox)
		if err := c.read(ctx, bufio.NewReader(in), limit); !errors.Is(err, io.EOF) {
			c.readErr = err
		}
	}()
	return c
}

// Inbox holds the client's messages in order, and is closed when the input ends.
func (c *Conn) Inbox() <-chan Message { return c.inbox }

// Err says why the inbox was closed, or is nil if the client hung up.
func (c *Conn) Err() error { return c.readErr }

// Reply answers a request with its result or, if there is one, its failure.
func (c *Conn) Reply(m Message, result any, failure error) error {
	c.release(*m.ID)
	if failure == nil {
		return c.write(outgoing{ID: m.ID, Result: &result})
	}
	coded := &jsonrpc2.Error{Code: CodeRequestFailed, Message: failure.Error()}
	if errors.Is(failure, context.Canceled) {
		coded.Code = CodeRequestCancelled
	}
	errors.As(failure, &coded)
	return c.write(outgoing{ID: m.ID, Error: coded})
}

// Notify sends a notification.
func (c *Conn) Notify(method string, params any) error {
	return c.write(outgoing{Method: method, Params: params})
}

// Request sends a request and does not wait for the answer, which may lie behind a full queue.
func (c *Conn) Request(method string, params any) error {
	c.requests++
	return c.write(outgoing{ID: c.requests, Method: method, Params: params})
}

// outgoing is any message to the client. Its ID can be null, which that of a jsonrpc2.Response cannot.
type outgoing struct {
	ID      any             `json:"id,omitempty"`
	Method  string          `json:"method,omitempty"`
	Params  any             `json:"params,omitempty"`
	Result  *any            `json:"result,omitempty"`
	Error   *jsonrpc2.Error `json:"error,omitempty"`
	Version string          `json:"jsonrpc"`
}

func (c *Conn) write(message outgoing) error {
	message.Version = "2.0"
	c.writing.Lock()
	defer c.writing.Unlock()
	if err := (jsonrpc2.VSCodeObjectCodec{}).WriteObject(c.out, message); err != nil {
		return err
	}
	return c.out.Flush()
}

func (c *Conn) release(id jsonrpc2.ID) {
	if cancel, ok := c.unanswered.LoadAndDelete(id); ok {
		cancel.(context.CancelFunc)()
	}
}
