package lsp

import (
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/project"
	"svlint/checker/rules"
)

type hovered struct {
	Contents protocol.MarkupContent
	Range    protocol.Range
}

// hoverAt opens a line of Markdown and points at the character after its "‸".
func (e *editor) hoverAt(marked string) (h *hovered) {
	e.t.Helper()
	before, after, _ := strings.Cut(marked, "‸")
	e.open(scratch, "markdown", before+after)
	e.call(protocol.MethodTextDocumentHover, object{
		"textDocument": object{"uri": scratch},
		"position":     object{"line": 0, "character": len(utf16.Encode([]rune(before)))},
	}, &h)
	return h
}

func TestHover(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, project.ConfigName), `nouns.ett = ["bil"]`)
	e := start(t, object{
		"rootUri":      uriOf(dir),
		"capabilities": object{"textDocument": object{"hover": object{"contentFormat": []string{"markdown"}}}},
	})
	for text, want := range map[string][]string{
		"Vi målar ‸stolarna.":            {"**en stol** – an en-word", "stol, stolen, stolar, stolarna", "SALDO"},
		"Vi har ett **lösenordsfäl‸t**.": {"**ett lösenordsfält**", "lösenordsfältet", "last part, “fält”"},
		"Vi har en ‸zqorfning hemma.":    {"**en zqorfning**", "guess"},
		"Vi har ett ‸bil.":               {"**ett bil** – an ett-word\n\nFrom the project's svlint.toml."},
		"‸Hen kommer i morgon.":          {"**hen** – here a subject"},
		"Jag pratade med ‸hen i går.":    {"here an object"},
		"Det är ‸hens bok.":              {"here a possessive"},
		"Vi läste ‸de nya böckerna.":     {"here a determiner", "Object form: dem"},
		"Jag tror att ‸dem kommer sen.":  {"**de-dem**", "here a subject"},
		"Vi har ‸en hus.":                {"**en-ett** – ", "“hus”", "\n\nFix: en → ett\n\n", rules.Named("en-ett").Explanation.English},
		"<!-- ‸svlint-disabel -->":       {"**ignore-comment**"},
	} {
		h := e.hoverAt(text)
		if h == nil {
			t.Fatalf("nothing at %q", text)
		}
		contains(t, h.Contents.Value, want...)
	}
	for _, text := range []string{
		"Vi ‸målar stolarna.", "Vi har ett‸ hus.", "Vi har ett hus‸", "Vi har ett `‸hus`.", "‸",
		"This is the ‸information that you were looking for.",
	} {
		if h := e.hoverAt(text); h != nil {
			t.Errorf("at %q: %s", text, h.Contents.Value)
		}
	}
}

func TestHoverFindsItsWordFarIntoALongParagraph(t *testing.T) {
	contains(t, start(t, object{}).hoverAt(strings.Repeat("Vi målar ett hus. ", 1000)+"Vi målar ‸stolarna.").Contents.Value, "en stol")
}

func TestHoverInSwedishPlainText(t *testing.T) {
	h := start(t, object{"locale": "sv"}).hoverAt("😀 Vi har ett *h‸us*.")
	want := hovered{
		protocol.MarkupContent{Kind: "plaintext", Value: "ett hus – ett ett-ord\n\nBöjning: hus, huset, hus, husen\n\nEnligt lexikonet SALDO."},
		span(0, 15, 0, 18),
	}
	if h == nil || *h != want {
		t.Errorf("got %+v, want %+v", h, want)
	}
}

func TestHoverShowsTheEverydayNounAndInventsNoForm(t *testing.T) {
	e := start(t, object{})
	for text, want := range map[string][]string{
		"Öppna ‸filen nu.":      {"en fil –", "Forms: fil, filen, filer", "same form: en fil (fil, filen, filar"},
		"Vi har en ‸bok.":       {"en bok –", "Forms: bok, boken, böcker", "same form: en bok (bok, boken, bokar"},
		"Där står en ‸man.":     {"en man –", "Forms: man, mannen, män", "same form: en man (man, manen"},
		"Vi har en ‸mus.":       {"en mus –", "Forms: mus, musen, möss"},
		"Vi har en ‸bank.":      {"en bank –", "Forms: bank, banken, banker"},
		"Vi har en ‸roll.":      {"en roll –", "Forms: roll, rollen, roller"},
		"Vi har ett ‸lag.":      {"ett lag – an ett-word", "same form: en lag"},
		"Vi har en ‸lag.":       {"en lag – an en-word", "same form: ett lag"},
		"Vi har ‸pengar.":       {"pengar – used only in the plural"},
		"Vi har en ‸zqorfning.": {"en zqorfning – an en-word\n\nA guess"},
	} {
		got := e.hoverAt(text).Contents.Value
		if !strings.HasPrefix(got, want[0]) {
			t.Errorf("%s: %s", text, got)
		}
		contains(t, got, want...)
	}
}
