package transport

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/sourcegraph/jsonrpc2"
)

const testLimit = 1 << 16

func frame(body string) string { return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body) }

// converse reads all of the input, then answers each request with its context's error.
// It returns the messages queued, and "id code" for each reply.
func converse(t *testing.T, input string) (queued []*Message, replies []string) {
	t.Helper()
	var out bytes.Buffer
	conn := Open(t.Context(), strings.NewReader(input), &out, testLimit)
	for m := range conn.Inbox {
		queued = append(queued, m)
	}
	for _, m := range queued {
		if !m.Notif {
			if err := conn.Reply(m, nil, m.Context.Err()); err != nil {
				t.Fatal(err)
			}
		}
	}
	for frames := bufio.NewReader(&out); ; {
		var answer struct {
			ID    json.RawMessage
			Error struct{ Code int }
		}
		if err := (jsonrpc2.VSCodeObjectCodec{}).ReadObject(frames, &answer); errors.Is(err, io.EOF) {
			return queued, replies
		} else if err != nil {
			t.Fatalf("the output is malformed: %v", err)
		}
		replies = append(replies, fmt.Sprintf("%s %d", answer.ID, answer.Error.Code))
	}
}

var oddInputs = []struct {
	name, input string
	replies     []string
}{
	{"not JSON", frame(`{"id":`), []string{"null -32700"}},
	{"empty body", frame(``), []string{"null -32700"}},
	{"nested too deep", frame(strings.Repeat("[", 20_000)), []string{"null -32700"}},
	{"a batch", frame(`[{"id":1,"method":"a"}]`), []string{"null -32600"}},
	{"null", frame(`null`), []string{"null -32600"}},
	{"no method", frame(`{"id":7}`), []string{"7 -32600"}},
	{"an object for an id", frame(`{"id":{},"method":"a"}`), []string{"null -32600"}},
	{"a stray response", frame(`{"id":7,"result":null}`), nil},
	{"no length", "Content-Type: x\r\n\r\n{}", []string{"null -32700"}},
	{"negative length", "Content-Length: -2\r\n\r\n{}", []string{"null -32700"}},
	{"length overflows", "Content-Length: 99999999999999999999\r\n\r\n", []string{"null -32700"}},
	{"length too short", "Content-Length: 3\r\n\r\n" + `{"method":"a"}`, []string{"null -32700"}},
	{"a long line of rubbish", strings.Repeat("x", 100_000) + "\n", nil},
	{"too large", frame(strings.Repeat(" ", testLimit+1)), []string{"null -32600"}},
	{"a lax header", "\ncontent-length:21\nContent-Type: x\n\n" + `{"id":1,"method":"a"}`, []string{"1 0"}},
	{"a negative id", frame(`{"id":-1,"method":"a"}`), []string{"-1 0"}},
	{"cancelled", frame(`{"id":"x","method":"a"}`) + frame(`{"method":"$/cancelRequest","params":{"id":"x"}}`), []string{`"x" -32800`}},
	{"cancelling nothing", frame(`{"method":"$/cancelRequest"}`) + frame(`{"method":"$/cancelRequest","params":{"id":3}}`), nil},
}

func TestTheNextRequestIsAnsweredAfterOddInput(t *testing.T) {
	for _, c := range oddInputs {
		t.Run(c.name, func(t *testing.T) {
			_, got := converse(t, c.input+frame(`{"id":99,"method":"next"}`))
			if want := append(slices.Clone(c.replies), "99 0"); !slices.Equal(got, want) {
				t.Errorf("replies = %q, want %q", got, want)
			}
		})
	}
}

func TestTooLargeAMessageNamesItsDocument(t *testing.T) {
	text := `"text":"\"uri\":` + strings.Repeat("x", testLimit) + `"`
	const uri = `"uri": "file:\/\/\/a.md"`
	for _, params := range []string{uri + "," + text, text + "," + uri} {
		queued, _ := converse(t, frame(`{"method":"a","params":{`+params+`}}`))
		if len(queued) != 1 || queued[0].Method != MethodTooLarge || string(*queued[0].Params) != `{"uri":"file:///a.md"}` {
			t.Errorf("queued %v", queued)
		}
	}
}

// zeros is an input of some length that takes no memory.
type zeros struct{ left int }

func (z *zeros) Read(p []byte) (int, error) {
	if z.left <= 0 {
		return 0, io.EOF
	}
	z.left -= len(p)
	return len(p), nil
}

func TestAHugeLengthIsSkippedInConstantMemory(t *testing.T) {
	allocations := testing.AllocsPerRun(1, func() {
		in := io.MultiReader(strings.NewReader("Content-Length: 9000000000000000000\r\n\r\n"), &zeros{1 << 30})
		if _, err := readFrame(bufio.NewReader(in), testLimit); !errors.Is(err, io.EOF) {
			t.Errorf("error = %v, want the end of the input", err)
		}
	})
	if allocations > 20 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestAnAnsweredRequestIsForgotten(t *testing.T) {
	queued, _ := converse(t, frame(`{"id":1,"method":"a"}`))
	if !errors.Is(queued[0].Context.Err(), context.Canceled) {
		t.Error("the request's context is still alive")
	}
}

// FuzzFraming checks that any input ends, that the output is well formed, and that no
// body disturbs the message after it.
func FuzzFraming(f *testing.F) {
	for _, c := range oddInputs {
		if len(c.input) < 1000 {
			f.Add(c.input)
		}
	}
	f.Fuzz(func(t *testing.T, input string) {
		queued, replies := converse(t, input)
		requests := 0
		for _, m := range queued {
			if !m.Notif {
				requests++
			}
		}
		if len(replies) < requests {
			t.Errorf("%d replies to %d requests", len(replies), requests)
		}
		queued, _ = converse(t, frame(input)+frame(`{"method":"next"}`))
		if len(queued) == 0 || queued[len(queued)-1].Method != "next" {
			t.Error("a well framed body swallowed the next message")
		}
	})
}
