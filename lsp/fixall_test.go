package lsp

import (
	"strings"
	"testing"

	"svlint/lsp/action"
	"svlint/lsp/text"
)

// save makes the safe fixes, as an editor does on saving, and returns the text.
func (e *editor) save(uri string) string {
	e.t.Helper()
	if actions := e.actions(uri, span(0, 0, 0, 0), action.KindFixAll); len(actions) > 0 {
		e.choose(uri, actions, "safe fixes")
	}
	return e.buffers[uri].text
}

func TestSavingLeavesTheSentenceOfAHalfTypedWord(t *testing.T) {
	e := start(t, object{})
	for _, c := range []struct{ keys, after, want string }{
		{"Vi har en program", "", "Vi har en program"},
		{"Vi har en program", " här.\n", "Vi har en program här.\n"},
		{"Vi har en programb⌫", "\n", "Vi har en program\n"},
		{"Vi har en program ⌫", "\n", "Vi har en program\n"},
		{"Vi har en hus. Vi har en program", "", "Vi har ett hus. Vi har en program"},
		{"Vi har en program", ". Vi har en hus.", "Vi har en program. Vi har ett hus."},
		{"Vi har en program.", "", "Vi har ett program."},
		{"Vi har en program ", "här.", "Vi har en program här."},
		{"Vi har en program\n\n", "", "Vi har ett program\n\n"},
	} {
		e.open(scratch, "markdown", c.after)
		e.typeAt(scratch, 0, 0, c.keys)
		// The first save's own edits must not pass for typing.
		for range 2 {
			if got := e.save(scratch); got != c.want {
				t.Errorf("%q gave %q, want %q", c.keys, got, c.want)
			}
		}
	}
}

func TestTidyingOnSaveDoesNotFinishAWord(t *testing.T) {
	e := start(t, object{})
	e.open(scratch, "markdown", "Hej. \n\n\n\n")
	e.typeAt(scratch, 4, 0, "Vi har en program")
	e.change(scratch, edit(span(0, 4, 2, 0), "\n"))
	e.save(scratch)
	e.change(scratch, edit(span(3, 17, 3, 17), "\n"))
	if got, want := e.save(scratch), "Hej.\n\n\nVi har en program\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEditsLandOnTheirWordsAfterALoneCR(t *testing.T) {
	for name, ends := range map[string]text.LineEnds{"Neovim": text.OnlyLF, "Visual Studio Code": text.AnyLineEnd} {
		e := start(t, object{"clientInfo": object{"name": name}})
		e.lineEnds = ends
		for _, text := range []string{
			"Första\rraden.\n\nVi har en hus.\nSista raden.",
			"Först.\rVi har en hus.\rSist.\n",
			"Först.\r\n\r\nVi har en hus.\r\nSist.\n",
		} {
			e.open(scratch, "markdown", text)
			e.typeAt(scratch, 0, 99, ".")
			want := strings.Replace(e.buffers[scratch].text, "en hus", "ett hus", 1)
			if got := e.save(scratch); got != want {
				t.Errorf("%s: got %q, want %q", name, got, want)
			}
		}
	}
}

func TestNeovimGetsNoEditWhereItsLinesAreUnknown(t *testing.T) {
	e := start(t, object{"clientInfo": object{"name": "Neovim"}})
	e.open(scratch, "markdown", "Först.\r\rVi har en hus.\r")
	e.expect(scratch, "en-ett 0:15-17")
	if got := e.actions(scratch, span(0, 0, 9, 0)); len(got) > 0 {
		t.Errorf("offered %q", titles(got))
	}
}
