package lsp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sourcegraph/jsonrpc2"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/lsp/text"
	"svlint/lsp/workspace"
	"svlint/models"
	"svlint/models/modelset"
)

// patience is how long a test waits before it calls the server stuck.
const patience = time.Minute

type object = map[string]any

type change = protocol.TextDocumentContentChangeEvent

const byteOrderMark = "\uFEFF"

var likeVSCode = object{"workspace": object{"applyEdit": true}, "textDocument": object{"codeAction": object{"codeActionLiteralSupport": object{}}}}

var uriOf = workspace.URIOf

// diagnostic is protocol.Diagnostic with a code that survives decoding.
type diagnostic struct {
	Range    protocol.Range
	Severity protocol.DiagnosticSeverity
	Code     string
	Message  string
}

type publication struct {
	URI         string
	Version     *int32
	Diagnostics []diagnostic
}

// fataler is what *testing.T, *testing.B and *rapid.T have in common.
type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

// An editor plays the client, on jsonrpc2's own connection.
type editor struct {
	t            fataler
	conn         *jsonrpc2.Conn
	publications chan publication
	alerts       chan string
	statuses     chan status
	appliedEdits chan protocol.WorkspaceEdit
	lineEnds     text.LineEnds
	buffers      map[string]*buffer
}

type buffer struct {
	text    string
	version int32
}

type pipes struct {
	io.Reader
	io.WriteCloser
}

func connect(t fataler, fromServer io.Reader, toServer io.WriteCloser) *editor {
	e := &editor{t: t, publications: make(chan publication, 20_000), alerts: make(chan string, 100), statuses: make(chan status, 100),
		appliedEdits: make(chan protocol.WorkspaceEdit, 1), buffers: map[string]*buffer{}}
	e.conn = jsonrpc2.NewConn(context.Background(), jsonrpc2.NewBufferedStream(pipes{fromServer, toServer}, jsonrpc2.VSCodeObjectCodec{}), e)
	return e
}

func (e *editor) Handle(_ context.Context, _ *jsonrpc2.Conn, m *jsonrpc2.Request) {
	var params struct {
		publication
		Message string
		Edit    protocol.WorkspaceEdit
	}
	if err := json.Unmarshal(*m.Params, &params); err != nil {
		panic(err)
	}
	switch m.Method {
	case protocol.ServerTextDocumentPublishDiagnostics:
		if params.Diagnostics == nil {
			panic("the diagnostics are null")
		}
		e.publications <- params.publication
	case protocol.ServerWindowShowMessage:
		e.alerts <- params.Message
	case methodStatus:
		var s status
		_ = json.Unmarshal(*m.Params, &s) // It was JSON a moment ago.
		e.statuses <- s
	case protocol.ServerWorkspaceApplyEdit:
		e.appliedEdits <- params.Edit
	}
}

// launch starts a server, which ends with the test, and does not initialize it.
func launch(t testing.TB, set *modelset.Set) *editor {
	serverIn, toServer := io.Pipe()
	fromServer, serverOut := io.Pipe()
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		_ = Serve(t.Context(), serverIn, serverOut, Options{Models: set})
	}()
	e := connect(t, fromServer, toServer)
	t.Cleanup(func() {
		_ = errors.Join(e.conn.Close(), fromServer.Close())
		<-ended
	})
	return e
}

func start(t testing.TB, initialize object) *editor {
	e := launch(t, models.Embedded())
	e.call(protocol.MethodInitialize, initialize, nil)
	return e
}

// startIn starts a server on a new folder of files, given as names and texts, and returns the folder.
func startIn(t *testing.T, files ...string) (*editor, string) {
	dir := filepath.Join(t.TempDir(), "min bok på svenska")
	write(t, filepath.Join(dir, "tom"), "")
	for file := range slices.Chunk(files, 2) {
		write(t, filepath.Join(dir, file[0]), file[1])
	}
	return start(t, object{"rootUri": uriOf(dir), "initializationOptions": object{"status": true}}), dir
}

func write(t testing.TB, path, text string) {
	t.Helper()
	must(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)))
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func uriIn(dir, name string) string { return uriOf(filepath.Join(dir, name)) }

func (e *editor) try(method string, params, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	return e.conn.Call(ctx, method, params, result)
}

func (e *editor) call(method string, params, result any) {
	e.t.Helper()
	if err := e.try(method, params, result); err != nil {
		e.t.Fatalf("%s: %v", method, err)
	}
}

func (e *editor) notify(method string, params any) {
	e.t.Helper()
	if err := e.conn.Notify(context.Background(), method, params); err != nil {
		e.t.Fatalf("%s: %v", method, err)
	}
}

func (e *editor) open(uri, languageID, text string) {
	e.buffers[uri] = &buffer{text, 1}
	e.notify(protocol.MethodTextDocumentDidOpen, object{
		"textDocument": protocol.TextDocumentItem{URI: uri, LanguageID: languageID, Version: 1, Text: text},
	})
}

func (e *editor) change(uri string, changes ...change) {
	b := e.buffers[uri]
	for _, c := range changes {
		b.text = applyLikeAnEditor(b.text, *c.Range, c.Text, e.lineEnds)
	}
	e.send(uri, changes...)
}

// send is change without keeping the text.
func (e *editor) send(uri string, changes ...change) {
	e.buffers[uri].version++
	e.notify(protocol.MethodTextDocumentDidChange, object{
		"textDocument":   object{"uri": uri, "version": e.buffers[uri].version},
		"contentChanges": changes,
	})
}

// close waits for the diagnostics to be cleared.
func (e *editor) close(uri string) {
	e.t.Helper()
	delete(e.buffers, uri)
	e.notify(protocol.MethodTextDocumentDidClose, object{"textDocument": object{"uri": uri}})
	e.await(func(p publication) bool { return p.URI == uri && p.Version == nil && len(p.Diagnostics) == 0 })
}

func receive[T any](t fataler, from <-chan T) T {
	t.Helper()
	return receiveOr(t, from, "the server did not send what was expected")
}

func receiveOr[T any](t fataler, from <-chan T, failure string) T {
	t.Helper()
	select {
	case value := <-from:
		return value
	case <-time.After(patience):
		t.Fatalf("%s", failure)
		panic("unreachable")
	}
}

func (e *editor) await(wanted func(publication) bool) []diagnostic {
	e.t.Helper()
	for {
		if p := receive(e.t, e.publications); wanted(p) {
			return p.Diagnostics
		}
	}
}

// diagnostics waits for the next ones of the buffer's latest version.
func (e *editor) diagnostics(uri string) []diagnostic {
	e.t.Helper()
	return e.await(func(p publication) bool {
		return p.URI == uri && p.Version != nil && *p.Version == e.buffers[uri].version
	})
}

// expect waits for diagnostics, written as "rule line:start-end".
func (e *editor) expect(uri string, want ...string) []diagnostic {
	e.t.Helper()
	diagnostics := e.diagnostics(uri)
	if got := places(diagnostics); !slices.Equal(got, want) {
		e.t.Fatalf("diagnostics of %s are %q, want %q", uri, got, want)
	}
	return diagnostics
}

func places(diagnostics []diagnostic) (places []string) {
	for _, d := range diagnostics {
		places = append(places, fmt.Sprintf("%s %d:%d-%d", d.Code, d.Range.Start.Line, d.Range.Start.Character, d.Range.End.Character))
	}
	return places
}

// moveOn tells the server that the typing is over.
func (e *editor) moveOn(uri string) {
	e.notify(methodDidMoveOn, object{"textDocument": object{"uri": uri}})
}

func contains(t fataler, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Fatalf("%q is missing from:\n%s", part, text)
		}
	}
}

func expectCode(t fataler, err error, want int64) {
	t.Helper()
	if coded, ok := errors.AsType[*jsonrpc2.Error](err); !ok || coded.Code != want {
		t.Fatalf("error = %v, want code %d", err, want)
	}
}
