package lsp

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/sourcegraph/jsonrpc2"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/lsp/transport"
	"svlint/models"
	"svlint/models/modelset"
)

// The text of most tests, and its finding.
const (
	wrongArticle = "Vi har en hus.\n"
	itsFinding   = "en-ett 0:7-9"
	scratch      = "untitled:1"
)

func TestRequestsOutOfTurnGetTheProtocolsErrors(t *testing.T) {
	e := launch(t, models.Embedded())
	expectCode(t, e.try(protocol.MethodTextDocumentHover, object{}, nil), transport.CodeServerNotInitialized)
	expectCode(t, e.try(protocol.MethodInitialize, nil, nil), jsonrpc2.CodeInvalidParams)
	// This capability is a boolean in protocol 3.16.
	e.call(protocol.MethodInitialize, object{"capabilities": object{"workspace": object{"applyEdit": object{}}}}, nil)
	expectCode(t, e.try(protocol.MethodInitialize, object{}, nil), jsonrpc2.CodeInvalidRequest)
	expectCode(t, e.try("$/unknown", nil, nil), jsonrpc2.CodeMethodNotFound)
	expectCode(t, e.try(protocol.MethodTextDocumentHover, object{"position": 1}, nil), jsonrpc2.CodeInvalidParams)
	e.call(protocol.MethodShutdown, nil, nil)
	expectCode(t, e.try(protocol.MethodTextDocumentHover, object{}, nil), jsonrpc2.CodeInvalidRequest)
}

func session(t *testing.T, messages ...object) *bytes.Buffer {
	var in bytes.Buffer
	for _, m := range messages {
		if err := (jsonrpc2.VSCodeObjectCodec{}).WriteObject(&in, m); err != nil {
			t.Fatal(err)
		}
	}
	return &in
}

var (
	initializeRequest = object{"id": 1, "method": "initialize", "params": object{}}
	shutdownRequest   = object{"id": 2, "method": "shutdown"}
	exitNotification  = object{"method": "exit"}
	openNotification  = object{"method": "textDocument/didOpen", "params": object{
		"textDocument": protocol.TextDocumentItem{URI: scratch, Version: 1, Text: wrongArticle},
	}}
)

func TestOnlyAShutdownEndsTheServerCleanly(t *testing.T) {
	for name, c := range map[string]struct {
		messages []object
		want     error
	}{
		"shutdown and exit": {[]object{initializeRequest, shutdownRequest, exitNotification}, nil},
		"shutdown alone":    {[]object{initializeRequest, shutdownRequest}, nil},
		"exit alone":        {[]object{initializeRequest, exitNotification}, ErrNoShutdown},
		"exit at once":      {[]object{exitNotification}, ErrNoShutdown},
		"the editor died":   {[]object{initializeRequest}, ErrNoShutdown},
	} {
		if err := Serve(t.Context(), session(t, c.messages...), io.Discard, Options{}); !errors.Is(err, c.want) {
			t.Errorf("%s: error = %v, want %v", name, err, c.want)
		}
	}
}

func TestTheServerEndsWhenNobodyListens(t *testing.T) {
	silence, _ := io.Pipe()
	defer silence.Close()
	closed, out := io.Pipe()
	closed.Close()
	in := io.MultiReader(session(t, initializeRequest), silence)
	if err := Serve(t.Context(), in, out, Options{}); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("error = %v", err)
	}
}

// gate holds the server at its first reply until it has read all of its input.
type gate struct {
	in      io.Reader
	allRead chan struct{}
	once    sync.Once
	out     strings.Builder
}

func (g *gate) Read(p []byte) (int, error) {
	n, err := g.in.Read(p)
	if err != nil {
		g.once.Do(func() { close(g.allRead) })
	}
	return n, err
}

func (g *gate) Write(p []byte) (int, error) {
	<-g.allRead
	return g.out.Write(p)
}

// serveQueued returns the output of a server for which all the messages are waiting.
func serveQueued(t *testing.T, messages ...object) string {
	messages = append(append([]object{initializeRequest}, messages...), shutdownRequest)
	g := &gate{in: session(t, messages...), allRead: make(chan struct{})}
	if err := Serve(t.Context(), g, g, Options{Models: models.Embedded()}); err != nil {
		t.Fatal(err)
	}
	return g.out.String()
}

func TestOnlyTheLatestVersionIsPublished(t *testing.T) {
	messages := []object{openNotification}
	for version := 2; version <= 20; version++ {
		messages = append(messages,
			// A request has the version before checked, which is still no reason to publish it.
			object{"id": 100 + version, "method": "textDocument/hover", "params": object{"textDocument": object{"uri": scratch}}},
			object{"method": "textDocument/didChange", "params": object{
				"textDocument":   object{"uri": scratch, "version": version},
				"contentChanges": []any{edit(span(0, 0, 0, 0), "\n")},
			}})
	}
	out := serveQueued(t, messages...)
	if n := strings.Count(out, "publishDiagnostics"); n != 1 {
		t.Errorf("%d publications, want 1", n)
	}
	contains(t, out, `"version":20`, `"line":19`)
}

func TestNothingIsHeldBackAtShutdown(t *testing.T) {
	contains(t, serveQueued(t, openNotification, object{"method": "textDocument/didChange", "params": object{
		"textDocument": object{"uri": scratch, "version": 2}, "contentChanges": []any{edit(span(1, 0, 1, 0), "Vi har ett stol")},
	}}), "en stol")
}

func TestACancelledRequestIsNotWorkedOn(t *testing.T) {
	out := serveQueued(t, openNotification,
		object{"id": 7, "method": "textDocument/hover", "params": object{"textDocument": object{"uri": scratch}}},
		object{"method": "$/cancelRequest", "params": object{"id": 7}})
	contains(t, out, `"id":7,"error":{"code":-32800`)
}

func TestBadNotificationsAreSurvived(t *testing.T) {
	e := start(t, object{})
	e.open(scratch, "plaintext", wrongArticle)
	e.notify(protocol.MethodTextDocumentDidOpen, nil)
	e.notify(protocol.MethodTextDocumentDidOpen, object{})
	e.notify(protocol.MethodTextDocumentDidChange, object{"textDocument": object{"uri": "untitled:never-opened"}})
	e.notify(protocol.MethodTextDocumentDidChange, object{"textDocument": object{"uri": scratch}, "contentChanges": 3})
	e.notify("$/unknown", nil)
	e.change(scratch, edit(span(99, 99, 100, 0), wrongArticle))
	e.expect(scratch, itsFinding, "en-ett 1:7-9")
}

func TestAPanicIsShownOnceAndSurvived(t *testing.T) {
	e := launch(t, &modelset.Set{}) // Any Swedish word makes it panic.
	e.call(protocol.MethodInitialize, object{}, nil)
	e.open(scratch, "plaintext", wrongArticle)
	e.expect(scratch)
	contains(t, receive(t, e.alerts), scratch, "nil pointer")
	e.change(scratch, edit(span(0, 0, 0, 0), "Nu. "))
	e.expect(scratch)

	e.open("untitled:2", "markdown", "<!-- svlint-ignore-next-lin -->\n")
	e.expect("untitled:2", "ignore-comment 0:0-31")
	if len(e.alerts) > 0 {
		t.Errorf("told again: %s", <-e.alerts)
	}
}

func TestADocumentPastALimitIsRefusedByName(t *testing.T) {
	e := start(t, object{})
	e.open(scratch, "markdown", strings.Repeat("> ", 1000)+wrongArticle)
	e.expect(scratch)
	contains(t, receive(t, e.alerts), scratch, "nested")
}

func TestNoEditIsMadeFromATextThatMayHaveMissedAChange(t *testing.T) {
	e := start(t, object{})
	e.open(scratch, "markdown", wrongArticle)
	e.notify(transport.MethodTooLarge, nil)
	contains(t, receive(t, e.alerts), "80 MiB")
	if got := e.actions(scratch, onTheArticle); len(got) > 0 {
		t.Errorf("offered %q", titles(got))
	}
	e.open(scratch, "markdown", wrongArticle)
	e.choose(scratch, e.actions(scratch, onTheArticle), "en → ett")
}

func TestABrokenHeaderEndsTheServerWithItsCause(t *testing.T) {
	in := io.MultiReader(session(t, initializeRequest), strings.NewReader("Content-Length: många\r\n\r\n"))
	contains(t, fmt.Sprint(Serve(t.Context(), in, io.Discard, Options{})), "Content-Length")
}

func TestTheServerEndsWithTheEditorsProcess(t *testing.T) {
	editor := exec.Command(os.Args[0], "-test.run=^$")
	if err := editor.Start(); err != nil {
		t.Fatal(err)
	}
	silence, _ := io.Pipe()
	defer silence.Close()
	replies, out := io.Pipe()
	// Until it is waited for, the process is there to be seen.
	go func() {
		_, _ = replies.Read(make([]byte, 1<<16))
		_ = editor.Wait()
	}()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	in := io.MultiReader(session(t, object{"id": 1, "method": "initialize", "params": object{"processId": editor.Process.Pid}}), silence)
	if err := Serve(ctx, in, out, Options{}); !errors.Is(err, ErrNoShutdown) {
		t.Errorf("error = %v", err)
	}
	if newClient(&initializeParams{ProcessID: editor.Process.Pid}).hasDied() {
		t.Error("a process that was never seen is watched")
	}
}
