package transport

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/textproto"
	"strconv"

	"github.com/sourcegraph/jsonrpc2"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// read queues messages until the input ends. It refuses a body that is no message, or is too large, and goes on.
func (c *Conn) read(ctx context.Context, in *bufio.Reader, limit int64) error {
	for ctx.Err() == nil {
		body, err := readBody(in, limit)
		switch {
		case errors.Is(err, errTooLarge):
			c.refuse(nil, jsonrpc2.CodeInvalidRequest, err)
			c.enqueue(ctx, Message{Method: MethodTooLarge})
		case err != nil:
			return err
		default:
			c.receive(ctx, body)
		}
	}
	return ctx.Err()
}

var errTooLarge = errors.New("the message is too large")

func readBody(in *bufio.Reader, limit int64) ([]byte, error) {
	header, err := textproto.NewReader(in).ReadMIMEHeader()
	if err != nil {
		return nil, err
	}
	length, err := strconv.ParseUint(header.Get("Content-Length"), 10, 63)
	if err != nil {
		return nil, fmt.Errorf("a message has no valid Content-Length: %w", err)
	}
	if int64(length) > limit {
		if _, err := io.CopyN(io.Discard, in, int64(length)); err != nil {
			return nil, err
		}
		return nil, errTooLarge
	}
	body := make([]byte, length)
	if _, err = io.ReadFull(in, body); errors.Is(err, io.ErrUnexpectedEOF) {
		err = io.EOF // The client died while it wrote.
	}
	return body, err
}

func (c *Conn) receive(ctx context.Context, body []byte) {
	var head struct {
		ID            *jsonrpc2.ID
		Method        string
		Result, Error json.RawMessage
	}
	err := json.Unmarshal(body, &head)
	_, notJSON := errors.AsType[*json.SyntaxError](err)
	m := Message{ID: head.ID, Method: head.Method, body: body}
	switch {
	case notJSON:
		c.refuse(nil, jsonrpc2.CodeParseError, err)
	case err != nil:
		c.refuse(nil, jsonrpc2.CodeInvalidRequest, err)
	case m.Method == protocol.MethodCancelRequest && m.ID == nil:
		if params, err := Params[struct{ ID *jsonrpc2.ID }](m); err == nil && params.ID != nil {
			c.release(*params.ID)
		}
	case m.Method != "":
		c.enqueue(ctx, m)
	case head.Result == nil && head.Error == nil:
		c.refuse(m.ID, jsonrpc2.CodeInvalidRequest, errors.New("the message has no method"))
	}
}

func (c *Conn) enqueue(ctx context.Context, m Message) {
	if m.Context = ctx; m.ID != nil {
		var cancel context.CancelFunc
		m.Context, cancel = context.WithCancel(ctx)
		c.unanswered.Store(*m.ID, cancel)
	}
	select {
	case c.inbox <- m:
	case <-ctx.Done():
	}
}

// refuse need not tell that the write failed, as the server's next will.
func (c *Conn) refuse(id *jsonrpc2.ID, code int64, why error) {
	_ = c.write(outgoing{ID: id, Error: &jsonrpc2.Error{Code: code, Message: why.Error()}})
}
