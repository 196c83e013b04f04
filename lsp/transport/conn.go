// Package transport carries JSON-RPC messages between an editor and the server.
//
// One goroutine reads and queues, so that a cancellation is seen while the server works, and the
// server takes the messages in order. A jsonrpc2.Conn would not do: it closes at the first
// malformed message, and at the end of the input before the queue has been answered.
package transport

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"sync"

	"github.com/sourcegraph/jsonrpc2"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// queueLength is how far the reader may run ahead of the server.
const queueLength = 256

// A Conn is the server's end of a connection.
type Conn struct {
	// Inbox holds the client's messages in order, and is closed when the input ends.
	Inbox <-chan *Message

	unanswered sync.Map // jsonrpc2.ID → context.CancelFunc

	writing sync.Mutex
	out     *bufio.Writer
}

// Open starts reading messages of at most limit bytes, until the input or the context ends.
func Open(ctx context.Context, in io.Reader, out io.Writer, limit int64) *Conn {
	inbox := make(chan *Message, queueLength)
	c := &Conn{Inbox: inbox, out: bufio.NewWriter(out)}
	go func() {
		defer close(inbox)
		frames := bufio.NewReader(in)
		for {
			m, err := c.read(frames, limit)
			if err != nil {
				return
			}
			if m == nil || !c.admit(ctx, m) {
				continue
			}
			select {
			case inbox <- m:
			case <-ctx.Done():
				return
			}
		}
	}()
	return c
}

// read returns the next message, or nil after refusing a malformed one.
func (c *Conn) read(frames *bufio.Reader, limit int64) (*Message, error) {
	body, err := readFrame(frames, limit)
	if large, ok := errors.AsType[*tooLargeError](err); ok {
		return tooLarge(large.ends), c.write(refusal(nil, jsonrpc2.CodeInvalidRequest, err.Error()))
	}
	if errors.Is(err, errNoLength) {
		return nil, c.write(refusal(nil, jsonrpc2.CodeParseError, err.Error()))
	}
	if err != nil {
		return nil, err
	}
	m := new(Message)
	if err := json.Unmarshal(body, &m.Request); err != nil {
		if answer := refuse(body, err); answer != nil {
			return nil, c.write(answer)
		}
		return nil, nil
	}
	return m, nil
}

// admit does the bookkeeping of cancellation, and reports whether the server should see the message.
func (c *Conn) admit(ctx context.Context, m *Message) bool {
	m.Context = ctx
	switch {
	case !m.Notif:
		var cancel context.CancelFunc
		m.Context, cancel = context.WithCancel(ctx)
		c.unanswered.Store(m.ID, cancel)
	case m.Method == protocol.MethodCancelRequest:
		// glsp's CancelParams loses the id when it is decoded.
		var params struct{ ID jsonrpc2.ID }
		if m.Decode(&params) == nil {
			c.release(params.ID)
		}
		return false
	}
	return true
}

func (c *Conn) release(id jsonrpc2.ID) {
	if cancel, ok := c.unanswered.LoadAndDelete(id); ok {
		cancel.(context.CancelFunc)()
	}
}

// The error codes that the Language Server Protocol adds to JSON-RPC's.
const (
	CodeServerNotInitialized = -32002
	CodeRequestCancelled     = -32800
	CodeRequestFailed        = -32803
)

// Reply answers a request with its result or, if there is one, its failure.
func (c *Conn) Reply(m *Message, result any, failure error) error {
	c.release(m.ID)
	if failure == nil {
		return c.write(reply{Version: version, ID: m.wireID(), Result: &result})
	}
	if coded, ok := errors.AsType[*jsonrpc2.Error](failure); ok {
		return c.write(refusal(m.wireID(), coded.Code, coded.Message))
	}
	if errors.Is(failure, context.Canceled) {
		return c.write(refusal(m.wireID(), CodeRequestCancelled, "the request was cancelled"))
	}
	return c.write(refusal(m.wireID(), CodeRequestFailed, failure.Error()))
}

// Notify sends a notification.
func (c *Conn) Notify(method string, params any) error {
	return c.write(notification{Version: version, Method: method, Params: params})
}

func (c *Conn) write(message any) error {
	c.writing.Lock()
	defer c.writing.Unlock()
	if err := (jsonrpc2.VSCodeObjectCodec{}).WriteObject(c.out, message); err != nil {
		return err
	}
	return c.out.Flush()
}
