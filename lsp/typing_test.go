package lsp

import (
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

// typeAt presses keys at a place. "⌫" is backspace. It returns the diagnostics after each key.
func (e *editor) typeAt(uri string, line, column int, keys string) (shown [][]diagnostic) {
	for _, key := range keys {
		switch here := span(line, column, line, column); key {
		case '⌫':
			e.change(uri, edit(span(line, column-1, line, column), ""))
			column--
		case '\n':
			e.change(uri, edit(here, "\n"))
			line, column = line+1, 0
		default:
			e.change(uri, edit(here, string(key)))
			column += utf16.RuneLen(key)
		}
		shown = append(shown, e.diagnostics(uri))
	}
	return shown
}

// typeIn opens Markdown, types at its "‸", and returns the diagnostics after each key.
func (e *editor) typeIn(marked, keys string) [][]diagnostic {
	before, after, _ := strings.Cut(marked, "‸")
	e.open(scratch, "markdown", before+after)
	e.diagnostics(scratch)
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return e.typeAt(scratch, strings.Count(before, "\n"), len(utf16.Encode([]rune(line))), keys)
}

// surroundings are the places where a sentence is typed, with what must be typed beside it.
var surroundings = []struct{ name, text, keys string }{
	{"at-the-end", "Det här är det första stycket.\n\nVi börjar här. ‸\n", "%"},
	{"after-a-sentence", "Vi börjar här.‸ Sedan fortsätter texten en bit till.\n", " %"},
	{"before-a-sentence", "Vi börjar här. ‸Sedan fortsätter texten en bit till.\n", "% "},
}

// flashing returns the sentences that show a finding, after any key, which the finished text does not have.
func (e *editor) flashing(marked, keys string, sentences []string) (flashing []string) {
	for _, sentence := range sentences {
		shown := e.typeIn(marked, strings.Replace(keys, "%", sentence, 1))
		e.open(scratch, "markdown", e.buffers[scratch].text)
		final := places(e.diagnostics(scratch))
		for key, diagnostics := range shown {
			if i := slices.IndexFunc(places(diagnostics), func(place string) bool { return !slices.Contains(final, place) }); i >= 0 {
				typed := []rune(strings.Replace(keys, "%", sentence, 1))[:key+1]
				flashing = append(flashing, string(typed)+"‸ "+diagnostics[i].Message)
				break
			}
		}
	}
	return flashing
}

func TestCorrectSentencesSeldomFlashAFindingAsTheyAreTyped(t *testing.T) {
	raw, err := os.ReadFile("testdata/typed.txt")
	must(t, err)
	sentences := strings.Split(strings.TrimSpace(string(raw)), "\n")
	e := start(t, object{})
	for _, in := range surroundings {
		if flashing := e.flashing(in.text, in.keys, sentences); 100*len(flashing) >= 3*len(sentences) {
			t.Errorf("%s: %d of %d:\n%s", in.name, len(flashing), len(sentences), strings.Join(flashing, "\n"))
		}
	}
}

func TestAFindingShowsAtTheKeyThatMovesOn(t *testing.T) {
	e := start(t, object{})
	// The keys before "|" show nothing, and each of those after it shows the finding.
	for _, c := range []struct{ text, keys string }{
		{"‸", "Vi har en hus|."},
		{"‸", "Har vi en hus|? Nej"},
		{"‸", "Hon sa: ”Vi har en hus|.”"},
		{"‸", "Vi har en hus som| ligger vid sjön."},
		{"‸", "Vi har ett hus (som ligger vid sjön|."},
		{"‸", "Vi har en hus\n|\n"},
		{"‸", "# Vi har en hus|\n"},
		{"‸", "- Vi har en hus|\n- Ja"},
		{"‸", "Vi har lösnnigen|."},
		{"Hej. ‸Nu går vi.", "Vi har en hus.| "},
		{"Hej.‸ Nu går vi.", " Vi har en hus|."},
		{"Vi har en hus.\n\n‸", "|Nu går vi."},
		{"Vi har en hus ‸vid sjön.", "|här borta "},
	} {
		quiet, loud, _ := strings.Cut(c.keys, "|")
		for key, shown := range e.typeIn(c.text, quiet+loud) {
			if want := min(1, max(0, key+1-len([]rune(quiet)))); len(shown) != want {
				t.Errorf("%q in %q: after key %d there is %v", c.keys, c.text, key+1, places(shown))
				break
			}
		}
	}
}

func TestHalfTypedMarkupIsNotReported(t *testing.T) {
	e := start(t, object{})
	for _, keys := range []string{"<!-- Det här är en anteckning. -->", "<!-- svlint-disable -->"} {
		if shown := slices.Concat(e.typeIn("‸\n\nVi har ett hus som ligger vid sjön.\n", keys)...); len(shown) > 0 {
			t.Errorf("%s: %v", keys, shown)
		}
	}
}

func TestOtherWaysToMoveOn(t *testing.T) {
	for name, moveOn := range map[string]func(*editor){
		"an edit elsewhere": func(e *editor) { e.change(scratch, edit(span(2, 0, 2, 0), "Nu")) },
		"the editor's word": func(e *editor) { e.moveOn(scratch) },
		"the cursor leaves": func(e *editor) { e.actions(scratch, span(2, 0, 2, 0)) },
		"a long pause":      func(*editor) {},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			e := start(t, object{})
			if shown := slices.Concat(e.typeIn("‸\n\n\n", "Vi har en hus")...); len(shown) > 0 {
				t.Fatalf("shown too soon: %v", shown)
			}
			// Neither the request that follows a key nor the one that comes with saving is a move.
			if offered := append(e.actions(scratch, span(0, 8, 0, 8)), e.actions(scratch, span(2, 0, 2, 0), "source")...); len(offered) > 0 {
				t.Fatalf("offered too soon: %q", titles(offered))
			}
			moveOn(e)
			e.expect(scratch, itsFinding)
		})
	}
}

func TestAnEditorThatSendsTheWholeTextIsFollowedToo(t *testing.T) {
	e := start(t, object{})
	e.open(scratch, "markdown", "Vi har en hu\n\nSlut.")
	e.send(scratch, change{Text: "Vi har en hus\n\nSlut."})
	e.expect(scratch)
	e.send(scratch, change{Text: "Vi har en hus.\n\nSlut."})
	e.expect(scratch, itsFinding)
}
