package transport

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/textproto"
	"reflect"
	"strconv"

	"github.com/sourcegraph/jsonrpc2"
)

// A codec reads past what would close a jsonrpc2.Conn or exhaust the memory: a body that is no
// message, or is too large. It answers those itself.
type codec struct {
	jsonrpc2.VSCodeObjectCodec
	limit int64
	conn  *Conn
}

// ReadObject returns an error only when the server is done, as the jsonrpc2.Conn closes on it.
func (c codec) ReadObject(in *bufio.Reader, message any) error {
	for {
		body, err := readBody(in, c.limit)
		switch {
		case errors.Is(err, errTooLarge):
			c.refuse(nil, jsonrpc2.CodeInvalidRequest, err)
			c.conn.enqueue(&jsonrpc2.Request{Method: MethodTooLarge, Notif: true})
		case err != nil:
			return c.conn.drain(err)
		case len(body) > largeBody && c.enqueueInPlace(body):
		case c.decode(body, message):
			return nil
		}
	}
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

const largeBody = 256 << 10 // bytes

// enqueueInPlace takes a notification past the jsonrpc2.Conn, which would make eight copies of the document in it.
func (c codec) enqueueInPlace(body []byte) (isNotification bool) {
	var m struct {
		ID     any
		Method string
		Params inPlace
	}
	if json.Unmarshal(body, &m) != nil || m.ID != nil || m.Method == "" {
		return false
	}
	c.conn.enqueue(&jsonrpc2.Request{Method: m.Method, Params: (*json.RawMessage)(&m.Params), Notif: true})
	return true
}

// inPlace is a json.RawMessage that points into the body, which nothing else uses.
type inPlace []byte

func (p *inPlace) UnmarshalJSON(value []byte) error {
	*p = value
	return nil
}

// decode reports whether the body is a message, and refuses it if not.
func (c codec) decode(body []byte, message any) bool {
	err := json.Unmarshal(body, message)
	if err == nil {
		return true
	}
	reflect.ValueOf(message).Elem().SetZero() // or half of this message would be mixed with the next
	if !json.Valid(body) {
		c.refuse(nil, jsonrpc2.CodeParseError, err)
		return false
	}
	var request struct{ ID *jsonrpc2.ID }
	if json.Unmarshal(body, &request) != nil {
		request.ID = nil
	}
	c.refuse(request.ID, jsonrpc2.CodeInvalidRequest, err)
	return false
}

// refuse does without jsonrpc2.Response, whose id cannot be null. If the write fails, so will the server's next.
func (c codec) refuse(id *jsonrpc2.ID, code int64, why error) {
	_ = c.conn.stream.WriteObject(map[string]any{"jsonrpc": "2.0", "id": id, "error": jsonrpc2.Error{Code: code, Message: why.Error()}})
}
