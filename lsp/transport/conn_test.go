package transport

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sourcegraph/jsonrpc2"
)

const testLimit = 1 << 16

func frame(body string) string { return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body) }

// converse reads all of the input, then answers each request with its context's error.
// It returns the messages queued, and "id code" for each reply.
func converse(t *testing.T, input string) (queued []Message, replies []string) {
	t.Helper()
	var out bytes.Buffer
	conn := Open(t.Context(), strings.NewReader(input), &out, testLimit)
	for m := range conn.Inbox() {
		queued = append(queued, m)
	}
	for _, m := range queued {
		if !m.Notif {
			if err := conn.Reply(m, nil, m.Context.Err()); err != nil {
				t.Fatal(err)
			}
		}
	}
	return queued, repliesIn(t, &out)
}

func repliesIn(t *testing.T, out io.Reader) (replies []string) {
	t.Helper()
	for frames := bufio.NewReader(out); ; {
		var answer struct {
			ID    json.RawMessage
			Error struct{ Code int }
		}
		if err := (jsonrpc2.VSCodeObjectCodec{}).ReadObject(frames, &answer); errors.Is(err, io.EOF) {
			return replies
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
	{"half a request, then a response", frame(`{"id":1.5,"method":"a"}`) + frame(`{"id":7,"result":null}`), []string{"null -32600"}},
	{"too large", frame(strings.Repeat(" ", testLimit+1)), []string{"null -32600"}},
	{"a lax header", "content-length:21\nContent-Type: x\n\n" + `{"id":1,"method":"a"}`, []string{"1 0"}},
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

func TestTooLargeAMessageLeavesAMarkInItsPlace(t *testing.T) {
	queued, _ := converse(t, frame(`{"method":"a"}`)+frame(strings.Repeat(" ", testLimit+1))+frame(`{"method":"b"}`))
	if len(queued) != 3 || queued[1].Method != MethodTooLarge {
		t.Errorf("queued %v", queued)
	}
}

func TestABrokenHeaderEndsTheInput(t *testing.T) {
	for _, header := range []string{"Content-Type: x", "Content-Length: -2", "Content-Length: 99999999999999999999", "rubbish"} {
		conn := Open(t.Context(), strings.NewReader(header+"\r\n\r\n"+frame(`{"method":"a"}`)), io.Discard, testLimit)
		if m, open := <-conn.Inbox(); open || conn.Err() == nil {
			t.Errorf("%s gave %v, and the error %v", header, m, conn.Err())
		}
	}
}

// The reader refuses and cancels while the server replies, which gives the race detector something to see.
func TestPropertyEachRequestIsAnsweredOnceAndInOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	const requests = 4 * queueLength
	var input strings.Builder
	refusals := 0
	for id := range requests {
		input.WriteString(frame(fmt.Sprintf(`{"id":%d,"method":"a"}`, id)))
		switch random.IntN(3) {
		case 0:
			input.WriteString(frame(fmt.Sprintf(`{"method":"$/cancelRequest","params":{"id":%d}}`, random.IntN(id+1))))
		case 1:
			input.WriteString(frame(`{"id":`))
			refusals++
		}
	}
	var out bytes.Buffer
	conn := Open(t.Context(), strings.NewReader(input.String()), &out, testLimit)
	for m := range conn.Inbox() {
		if err := conn.Reply(m, nil, m.Context.Err()); err != nil {
			t.Fatal(err)
		}
	}
	all := repliesIn(t, &out)
	answers := slices.DeleteFunc(all, func(reply string) bool { return reply == "null -32700" })
	if len(answers) != requests || len(all) != requests+refusals {
		t.Fatalf("%d answers among %d replies, want %d and %d refusals", len(answers), len(all), requests, refusals)
	}
	for id, answer := range answers {
		if answer != fmt.Sprint(id, " 0") && answer != fmt.Sprint(id, " ", CodeRequestCancelled) {
			t.Fatalf("answer %d is %s", id, answer)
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
		if _, err := readBody(bufio.NewReader(in), testLimit); !errors.Is(err, io.EOF) {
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
