package lsp

import (
	"flag"
	"os"
	"strings"
	"testing"
	"unicode/utf16"

	protocol "github.com/tliron/glsp/protocol_3_16"
	"pgregory.net/rapid"

	"svlint/lsp/text"
)

func TestMain(m *testing.M) {
	// A fixed seed, unless the command line gives another.
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func span(startLine, startColumn, endLine, endColumn int) protocol.Range {
	return protocol.Range{
		Start: protocol.Position{Line: uint32(startLine), Character: uint32(startColumn)},
		End:   protocol.Position{Line: uint32(endLine), Character: uint32(endColumn)},
	}
}

func edit(r protocol.Range, newText string) change {
	return change{Range: &r, Text: newText}
}

// applyLikeAnEditor makes an edit the slow way, in UTF-16, and shares no code with the server.
func applyLikeAnEditor(old string, r protocol.Range, newText string, ends text.LineEnds) string {
	countsCR := ends == text.AnyLineEnd
	units := utf16.Encode([]rune(old))
	index := func(p protocol.Position) int {
		i := 0
		for line := uint32(0); line < p.Line && i < len(units); i++ {
			if units[i] == '\n' || countsCR && units[i] == '\r' && (i+1 == len(units) || units[i+1] != '\n') {
				line++
			}
		}
		for column := uint32(0); column < p.Character && i < len(units) && (units[i] != '\r' || !countsCR) && units[i] != '\n'; column++ {
			i++
		}
		if i < len(units) && units[i]&0xfc00 == 0xdc00 {
			i--
		}
		return i
	}
	start, end := index(r.Start), index(r.End)
	return string(utf16.Decode(units[:min(start, end)])) + newText + string(utf16.Decode(units[max(start, end):]))
}

// joined generates text from the pieces.
func joined(most int, pieces ...string) *rapid.Generator[string] {
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, most), func(s []string) string { return strings.Join(s, "") })
}

// anyRange may lie past the end of a line or of the text, split a character, or run backward.
func anyRange(lines, columns int) *rapid.Generator[protocol.Range] {
	return rapid.Custom(func(t *rapid.T) protocol.Range {
		line, column := rapid.IntRange(0, lines).Draw(t, "line"), rapid.IntRange(0, columns)
		endLine := max(0, line+rapid.IntRange(-1, 2).Draw(t, "lines"))
		return span(line, column.Draw(t, "start"), endLine, column.Draw(t, "end"))
	})
}

func changed(before string, ends text.LineEnds, changes []change) string {
	var decoded []text.Change
	for _, c := range changes {
		decoded = append(decoded, text.Change{Range: c.Range, New: text.Content{Text: c.Text}})
	}
	return text.New(before, ends).Changed(decoded).Body
}

func TestChanges(t *testing.T) {
	for _, c := range []struct {
		name, before string
		changes      []change
		want         string
	}{
		{"after an emoji", "😀 en", []change{edit(span(0, 3, 0, 5), "ett")}, "😀 ett"},
		{"every line end", "a\rb\r\nc\nd", []change{edit(span(3, 0, 3, 1), "x")}, "a\rb\r\nc\nx"},
		{"past the end of a line", "a\r\nb", []change{edit(span(0, 9, 0, 9), "x")}, "ax\r\nb"},
		{"a last line with no line end", "a\nb", []change{edit(span(1, 0, 2, 0), "")}, "a\n"},
		{"far past the end", "a", []change{edit(span(1<<31-1, 0, 1<<31-1, 0), "x")}, "ax"},
		{"a CR meets an LF", "a\rb\nc", []change{edit(span(1, 0, 1, 1), ""), edit(span(1, 0, 1, 0), "x")}, "a\r\nxc"},
		{"a CR meets an LF past the end", "a\r", []change{edit(span(5, 0, 5, 0), "\nb"), edit(span(1, 0, 1, 1), "x")}, "a\r\nx"},
		{"backward through a line", "a b c", []change{edit(span(0, 4, 0, 5), "z\n"), edit(span(0, 2, 0, 3), ""), edit(span(0, 0, 0, 1), "xx")}, "xx  z\n"},
		{"the whole text, then a part", "a", []change{{Text: "b\nc"}, edit(span(1, 0, 1, 1), "x")}, "b\nx"},
	} {
		if got := changed(c.before, text.AnyLineEnd, c.changes); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestPropertyChangesAgreeWithAnEditor(t *testing.T) {
	pieces := joined(12, "a", "å", "😀", "\n", "\r", "\r\n", byteOrderMark)
	rapid.Check(t, func(t *rapid.T) {
		before := pieces.Draw(t, "text")
		want, ends := before, rapid.SampledFrom([]text.LineEnds{text.AnyLineEnd, text.OnlyLF}).Draw(t, "line ends")
		var changes []change
		for range 30 {
			r, newText := anyRange(8, 5).Draw(t, "range"), pieces.Draw(t, "new text")
			changes = append(changes, edit(r, newText))
			want = applyLikeAnEditor(want, r, newText, ends)
		}
		if got := changed(before, ends, changes); got != strings.TrimPrefix(want, byteOrderMark) {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}
