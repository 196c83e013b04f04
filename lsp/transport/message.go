package transport

import (
	"bytes"
	"context"
	"encoding/json"

	"github.com/sourcegraph/jsonrpc2"
)

// MethodTooLarge is the method of a notification that stands in for a message past the size
// limit. Its parameters are {"uri": …}, the document that the message named, or "".
const MethodTooLarge = "$/svlint/tooLarge"

// A Message is a request or a notification from the client.
type Message struct {
	jsonrpc2.Request
	// Context ends when the client cancels the request.
	Context context.Context
}

// Decode reads the parameters into v.
func (m *Message) Decode(v any) error {
	if m.Params == nil {
		return &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidParams, Message: m.Method + " needs parameters"}
	}
	if err := json.Unmarshal(*m.Params, v); err != nil {
		return &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidParams, Message: m.Method + ": " + err.Error()}
	}
	return nil
}

// wireID is the id as the client wrote it: jsonrpc2 keeps a negative one as unsigned.
func (m *Message) wireID() any {
	if m.ID.IsString {
		return m.ID.Str
	}
	return int64(m.ID.Num)
}

// A reply is not a jsonrpc2.Response, since that cannot have the null id of a parse error.
type reply struct {
	Version string          `json:"jsonrpc"`
	ID      any             `json:"id"`
	Result  *any            `json:"result,omitempty"`
	Error   *jsonrpc2.Error `json:"error,omitempty"`
}

type notification struct {
	Version string `json:"jsonrpc"`
	Method  string `json:"method"`
	Params  any    `json:"params"`
}

const version = "2.0"

func refusal(id any, code int64, why string) *reply {
	return &reply{Version: version, ID: id, Error: &jsonrpc2.Error{Code: code, Message: why}}
}

// refuse answers a body that is no request. A stray response gets no answer.
func refuse(body []byte, why error) *reply {
	if !json.Valid(body) {
		return refusal(nil, jsonrpc2.CodeParseError, why.Error())
	}
	var fields map[string]any
	_ = json.Unmarshal(body, &fields) // What is no object has no fields.
	if _, isResult := fields["result"]; isResult || fields["error"] != nil {
		return nil
	}
	const notRequest = "the message is not a request or a notification"
	switch id := fields["id"].(type) {
	case string, float64:
		return refusal(id, jsonrpc2.CodeInvalidRequest, notRequest)
	default:
		return refusal(nil, jsonrpc2.CodeInvalidRequest, notRequest)
	}
}

// tooLarge tells the server which document it has lost track of.
func tooLarge(ends []byte) *Message {
	var uri string
	// Inside a JSON string the quotes would be escaped, so this can only be a key.
	if _, rest, found := bytes.Cut(ends, []byte(`"uri":`)); found {
		_ = json.NewDecoder(bytes.NewReader(rest)).Decode(&uri)
	}
	m := &Message{Request: jsonrpc2.Request{Method: MethodTooLarge, Notif: true}}
	_ = m.SetParams(map[string]string{"uri": uri})
	return m
}
