package lsp

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/sourcegraph/jsonrpc2"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker"
	"svlint/checker/markup"
	"svlint/checker/project"
	"svlint/lsp/action"
	"svlint/models"
)

func (e *editor) actions(uri string, r protocol.Range, only ...string) (actions []protocol.CodeAction) {
	e.t.Helper()
	e.call(protocol.MethodTextDocumentCodeAction, object{
		"textDocument": object{"uri": uri}, "range": r, "context": object{"diagnostics": []any{}, "only": only},
	}, &actions)
	return actions
}

func titles(actions []protocol.CodeAction) (titles []string) {
	for _, action := range actions {
		titles = append(titles, action.Title)
	}
	return titles
}

// choose carries out the first action whose title has some words in it.
func (e *editor) choose(uri string, actions []protocol.CodeAction, words string) {
	e.t.Helper()
	i := slices.IndexFunc(actions, func(a protocol.CodeAction) bool { return strings.Contains(a.Title, words) })
	if i < 0 {
		e.t.Fatalf("no %q among %q", words, titles(actions))
	}
	if command := actions[i].Command; command != nil {
		e.call(protocol.MethodWorkspaceExecuteCommand, command, nil)
		return
	}
	var changes []change
	for _, textEdit := range slices.Backward(actions[i].Edit.Changes[uri]) {
		changes = append(changes, edit(textEdit.Range, textEdit.NewText))
	}
	e.change(uri, changes...)
}

var onTheArticle = span(0, 7, 0, 7)

func TestActionsThatEditTheDocument(t *testing.T) {
	e := start(t, object{})
	for _, c := range []struct{ languageID, text, action, want string }{
		{"markdown", "Vi har en hus.", "en → ett", "Vi har ett hus."},
		{"markdown", "😀 Vi har *en* stor\r\nhus.", "en stor → ett stort", "😀 Vi har *ett* stort\r\nhus."},
		{"markdown", byteOrderMark + "Vi har en hus.", "en → ett", byteOrderMark + "Vi har ett hus."},
		{"markdown", "Hej.\r\n\r\nVi har en hus.", "Ignore", "Hej.\r\n\r\n<!-- svlint-ignore-next-line en-ett -->\r\nVi har en hus."},
		{"markdown", "| A |\n|---|\n| Vi har en hus. |\n", "Ignore", "| A |\n|---|\n| Vi har en hus. <!-- svlint-ignore-line en-ett --> |\n"},
		{"mdx", "Hej och\nvi har en hus.\n", "Ignore", "Hej och\nvi har en hus. {/* svlint-ignore-line en-ett */}\n"},
		{"latex", "Vi har en hus.\n", "Ignore", "% svlint-ignore-next-line en-ett\nVi har en hus.\n"},
	} {
		e.open(scratch, c.languageID, c.text)
		e.choose(scratch, e.actions(scratch, span(0, 0, 9, 0)), c.action)
		if got := e.buffers[scratch].text; got != c.want {
			t.Errorf("%s gave %q, want %q", c.action, got, c.want)
		}
		e.expect(scratch)
	}
}

func TestFixAllIsWhatTheCommandWouldDo(t *testing.T) {
	const text = "Vi har en hus och ett bil.\r\n\r\nDet här är rätt.\r\n\r\nHon köpte ett stol."
	settings := project.Defaults()
	settings.Format = markup.Markdown
	want, _, err := checker.New(models.Embedded()).Fix(t.Context(), text, settings, nil)
	if err != nil || want == text {
		t.Fatalf("the text has no safe fix: %v", err)
	}
	e := start(t, object{})
	for _, kind := range []string{"source", "source.fixAll", action.KindFixAll} {
		e.open(scratch, "markdown", text)
		actions := e.actions(scratch, span(2, 0, 2, 0), kind)
		if len(actions) != 1 || *actions[0].Kind != action.KindFixAll {
			t.Fatalf("%s gives %q", kind, titles(actions))
		}
		e.choose(scratch, actions, "safe fixes")
		if got := e.buffers[scratch].text; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		if again := e.actions(scratch, span(0, 0, 9, 0), kind); len(again) > 0 {
			t.Errorf("still offered: %q", titles(again))
		}
	}
}

func TestOnlyTheActionsAskedForAreOffered(t *testing.T) {
	e, _ := startIn(t)
	e.open(scratch, "markdown", wrongArticle+wrongArticle)
	for name, actions := range map[string][]protocol.CodeAction{
		"away from the findings": e.actions(scratch, span(0, 0, 0, 2)),
		"another kind":           e.actions(scratch, onTheArticle, "refactor", "source.fix", "source.fixAll.eslint"),
		"another document":       e.actions("untitled:2", onTheArticle),
	} {
		if actions == nil || len(actions) > 0 {
			t.Errorf("%s: %v", name, actions)
		}
	}
	actions := e.actions(scratch, span(0, 0, 2, 0), "quickfix")
	want := []string{"Ignore en-ett on this line", "Turn off en-ett in svlint.toml", "Accept “en hus” in this project"}
	if got := titles(actions); len(got) < 5 || !slices.Equal(got[len(got)-3:], want) || !*actions[0].IsPreferred {
		t.Errorf("got %q, want the fixes and then %q", got, want)
	}
}

func TestAFixIsTitledByWhatItReplaces(t *testing.T) {
	e := start(t, object{})
	for text, want := range map[string]string{
		"Jag tror att dem kommer sen.":       "dem → de",
		"De bygger *en* **stor**\nsjukhus.":  "en stor → ett stort",
		"Ange ditt användar\nnamn.":          "användar namn → användarnamn",
		"Spara filen filen innan du går.":    "filen filen → filen",
		"Det är lätt glömma sin nyckel.":     "lätt → lätt att",
		"Spara filen , och stäng den.":       "filen , → filen,",
		"Efter lunch vi fortsätter med det.": "vi fortsätter → fortsätter vi",
	} {
		e.open(scratch, "markdown", text)
		if got := titles(e.actions(scratch, span(0, 0, 9, 0))); len(got) == 0 || got[0] != want {
			t.Errorf("%s: %q", text, got)
		}
	}
}

func TestTheFindingUnderTheCursorHasTheMenuToItself(t *testing.T) {
	e := start(t, object{})
	e.open(scratch, "markdown", "Vi har en hus. Hon köpte ett stol.")
	var line []object
	for _, d := range e.diagnostics(scratch) {
		line = append(line, object{"range": d.Range, "source": "svlint"})
	}
	for column, want := range map[int][]string{7: {"en → ett"}, 26: {"ett → en"}, 0: {"en → ett", "ett → en"}, 33: {"ett → en", "en → ett"}} {
		var actions []protocol.CodeAction
		e.call(protocol.MethodTextDocumentCodeAction, object{
			"textDocument": object{"uri": scratch}, "range": span(0, column, 0, column), "context": object{"diagnostics": line},
		}, &actions)
		if got := titles(actions); !slices.Equal(got[:len(want)], want) || strings.Contains(got[len(want)], "→") {
			t.Errorf("at %d: %q", column, got)
		}
	}
}

func TestFixAllInAMenuIsWorkedOutWhenItIsChosen(t *testing.T) {
	e := start(t, object{"capabilities": likeVSCode})
	e.open(scratch, "markdown", wrongArticle+wrongArticle)
	e.choose(scratch, e.actions(scratch, onTheArticle), "safe fixes")
	if got := receive(t, e.appliedEdits).Changes[scratch]; len(got) != 2 {
		t.Errorf("the edits are %v", got)
	}
}

func TestEditsNameTheirVersionWhereTheClientUnderstandsIt(t *testing.T) {
	e := start(t, object{"capabilities": object{"workspace": object{"workspaceEdit": object{"documentChanges": true}}}})
	e.open(scratch, "markdown", wrongArticle)
	e.change(scratch, edit(span(1, 0, 1, 0), "\n"))
	got := e.actions(scratch, onTheArticle)[0].Edit.DocumentChanges[0].(protocol.TextDocumentEdit)
	if *got.TextDocument.Version != 2 || len(got.Edits) != 1 {
		t.Errorf("got %+v", got)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestActionsThatEditTheConfiguration(t *testing.T) {
	const before = byteOrderMark + "# Våra ord.\r\n[nouns]\r\nen = [\"podd\"] # fler kommer\r\n"
	for action, want := range map[string]string{
		"Accept":   strings.Replace(before, `en = ["podd"]`, "ett = [\"hus\"]\r\n"+`en = ["hus", "podd"]`, 1),
		"Turn off": before + "\r\n[rules]\r\nen-ett = \"off\"\r\n",
	} {
		e, dir := startIn(t, project.ConfigName, before)
		uri := uriIn(dir, "kapitel/a.md")
		e.open(uri, "markdown", wrongArticle)
		e.expect(uri, itsFinding)
		e.choose(uri, e.actions(uri, onTheArticle), action)
		e.expect(uri)
		contains(t, receive(t, e.alerts), " svlint.toml.")
		if got := read(t, filepath.Join(dir, project.ConfigName)); got != want {
			t.Errorf("%s gave %q, want %q", action, got, want)
		}
	}
}

func TestTurningOffARuleAlsoHoldsUnderAnOverride(t *testing.T) {
	e, dir := startIn(t, project.ConfigName, "[[overrides]]\npaths = ['*.md']\nrules.en-ett = 'info'\n")
	uri := uriIn(dir, "a.md")
	e.open(uri, "markdown", wrongArticle)
	e.expect(uri, itsFinding)
	e.choose(uri, e.actions(uri, onTheArticle), "Turn off")
	e.expect(uri)
}

func TestAMissingConfigurationIsCreatedAtTheTopOfTheProject(t *testing.T) {
	for document, config := range map[string]string{"kapitel/a.md": ".", "eget/kapitel/a.md": "eget"} {
		e, dir := startIn(t, "eget/.git/HEAD", "")
		uri := uriIn(dir, document)
		e.open(uri, "markdown", wrongArticle)
		e.expect(uri, itsFinding)
		e.choose(uri, e.actions(uri, onTheArticle), "Turn off")
		e.expect(uri)
		contains(t, read(t, filepath.Join(dir, config, project.ConfigName)), "\nen-ett = \"off\"")
	}
}

func TestABufferOutsideEveryProjectIsOfferedNoConfiguration(t *testing.T) {
	e := start(t, object{})
	e.open(scratch, "markdown", wrongArticle)
	if got := strings.Join(titles(e.actions(scratch, onTheArticle)), "|"); got == "" || strings.Contains(got, project.ConfigName) {
		t.Errorf("actions = %s", got)
	}
}

func TestBadCommandsChangeNothing(t *testing.T) {
	const config = "# Orörd.\n"
	e, dir := startIn(t, project.ConfigName, config)
	uri := uriIn(dir, "a.md")
	e.open(uri, "markdown", wrongArticle)
	try := func(command string, arguments ...any) error {
		return e.try(protocol.MethodWorkspaceExecuteCommand, object{"command": command, "arguments": arguments}, nil)
	}
	expectCode(t, try("svlint.unknown", uri), jsonrpc2.CodeInvalidParams)
	expectCode(t, try(action.CommandTurnOff), jsonrpc2.CodeInvalidParams)
	expectCode(t, try(action.CommandTurnOff, uri, 1), jsonrpc2.CodeInvalidParams)
	expectCode(t, try(action.CommandTurnOff, uri, "en-et"), jsonrpc2.CodeInvalidParams)
	expectCode(t, try(action.CommandTurnOff, uriIn(dir, "not open.md"), "en-ett"), jsonrpc2.CodeInvalidParams)
	expectCode(t, try(action.CommandRecordNoun, uri, "hus", "den"), jsonrpc2.CodeInvalidParams)
	expectCode(t, try(action.CommandRecordNoun, uri, "", "en"), jsonrpc2.CodeInvalidParams)
	expectCode(t, try(action.CommandRecordNoun, uri, "\ufffc-fil", "en"), jsonrpc2.CodeInvalidParams)
	if got := read(t, filepath.Join(dir, project.ConfigName)); got != config {
		t.Errorf("the configuration became %q", got)
	}
}

func TestRecordingANounKeepsItsOwnGender(t *testing.T) {
	e, dir := startIn(t)
	uri := uriIn(dir, "a.md")
	e.open(uri, "markdown", wrongArticle+"\nDe har ett hus och ett sommarhus.\n")
	e.expect(uri, itsFinding)
	e.choose(uri, e.actions(uri, onTheArticle), "Accept")
	contains(t, receive(t, e.alerts), "“en hus”", "“ett hus”")
	e.expect(uri)
}

func TestRecordingIsOfferedOnlyWhereItHelps(t *testing.T) {
	e, dir := startIn(t)
	uri := uriIn(dir, "a.md")
	for text, want := range map[string]bool{
		"Vi har en stor hus.":    true,
		"# Vi har *en* hus":      true,
		"Vi har den nya huset.":  false,
		"Vi har ett `json`-fil.": false,
	} {
		e.open(uri, "markdown", text)
		got := strings.Join(titles(e.actions(uri, span(0, 0, 1, 0))), "|")
		if got == "" || strings.Contains(got, "Accept") != want {
			t.Errorf("%s: %s", text, got)
		}
	}
}

func TestTheCommitBoxIsOfferedNoComment(t *testing.T) {
	e := start(t, object{})
	const uri = "vscode-scm:git/scm0/input"
	e.open(uri, "scminput", "Rubrik\n\n"+wrongArticle+"\n# Please enter the commit message for your changes.\n")
	if got := strings.Join(titles(e.actions(uri, span(2, 7, 2, 7))), "|"); got == "" || strings.Contains(got, "Ignore") {
		t.Errorf("actions = %s", got)
	}
}

func TestAnotherServersDiagnosticsDoNotMatter(t *testing.T) {
	e := start(t, object{})
	e.open(scratch, "markdown", wrongArticle)
	var actions []protocol.CodeAction
	e.call(protocol.MethodTextDocumentCodeAction, object{
		"textDocument": object{"uri": scratch}, "range": span(0, 0, 0, 0), "context": object{"diagnostics": []any{
			object{"range": object{"end": object{"character": -1}}, "code": object{"value": 1}, "severity": "high"}, nil, 3,
			object{"range": span(0, 7, 0, 9), "source": "svlint", "code": 1.5},
		}},
	}, &actions)
	e.choose(scratch, actions, "en → ett")
}

func TestAClientWithoutLiteralsGetsCommands(t *testing.T) {
	e := start(t, object{"capabilities": object{"workspace": object{"applyEdit": true}}})
	e.open(scratch, "markdown", wrongArticle)
	var commands []protocol.Command
	e.call(protocol.MethodTextDocumentCodeAction, object{"textDocument": object{"uri": scratch}, "range": onTheArticle}, &commands)
	e.call(protocol.MethodWorkspaceExecuteCommand, commands[0], nil)
	if got := receive(t, e.appliedEdits).Changes[scratch]; len(got) != 1 || got[0].NewText != "ett" {
		t.Errorf("the edits are %v", got)
	}
}

func TestTwoServersLoseNoNoun(t *testing.T) {
	first, dir := startIn(t)
	uri := uriIn(dir, "a.md")
	var nouns []string
	var writers sync.WaitGroup
	for i, e := range []*editor{first, start(t, object{"rootUri": uriOf(dir)})} {
		e.open(uri, "markdown", wrongArticle)
		for n := range 10 {
			noun := fmt.Sprintf("ord%d%d", i, n)
			nouns = append(nouns, noun)
			writers.Go(func() {
				if err := e.try(protocol.MethodWorkspaceExecuteCommand, object{"command": action.CommandRecordNoun, "arguments": []string{uri, noun, "en"}}, nil); err != nil {
					t.Error(err)
				}
			})
		}
	}
	writers.Wait()
	contains(t, read(t, filepath.Join(dir, project.ConfigName)), nouns...)
}
