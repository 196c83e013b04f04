package report

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"svlint/checker/finding"
	"svlint/checker/source"
)

// excerptOf shows a text in which « » is a finding and each ‹ › an edit of its first fix.
func excerptOf(marked string, width int) string {
	var text strings.Builder
	f := finding.Finding{Severity: finding.Error, Fixes: make([]finding.Fix, 1)}
	for _, r := range marked {
		switch edits := &f.Fixes[0].Edits; r {
		case '«':
			f.Start = text.Len()
		case '»':
			f.End = text.Len()
		case '‹':
			*edits = append(*edits, finding.Edit{Span: finding.Span{Start: text.Len()}})
		case '›':
			(*edits)[len(*edits)-1].End = text.Len()
		default:
			text.WriteRune(r)
		}
	}
	_, rows, _ := strings.Cut(File{Text: text.String()}.Show(f, source.NewMapper(text.String()), Options{Width: width}), "\n")
	return rows
}

func TestExcerpts(t *testing.T) {
	long := strings.Repeat("ord ", 2000)
	for marked, want := range map[string]string{
		"Vi har «‹en›» ‹stor› hus.":           "1 | Vi har en stor hus.\n  |        ^^ ^^^^",
		"\t  漢字\ta\u030a\u00adr «en» hus\r\n": "1 | 漢字 a\u030ar en hus\n  |         ^^",
		"Du måste‹ «att»› spara":              "1 | Du måste att spara\n  |          ^^^",
		"jag‹› «har»‹ inte› läst":             "1 | jag har inte läst\n  |    ^^^^ ^^^^",
		"Slut«‹›»":                            "1 | Slut\n  |     ^",
		"Vi har «‹en›»\r\n  ‹stor› hus.":      "1 | Vi har en\n  |        ^^\n2 | stor hus.\n  | ^^^^",
		"ditt «användar‹\n›namn» här":         "1 | ditt användar\n  |      ^^^^^^^^\n2 | namn här\n  | ^^^^",
		long + "«en» " + long:                 "1 | …rd ord ord ord en ord ord ord or…\n  |                 ^^",
		"«En» " + long:                        "1 | En ord ord ord ord ord ord ord o…\n  | ^^",
		"«‹En›» " + long + "‹stor›":           "1 | En ord ord ord ord ord ord ord o…\n  | ^^\n1 | …ord ord ord ord ord ord ord stor\n  |                              ^^^^",
		"En rad som precis får plats: «här».": "1 | En rad som precis får plats: här.\n  |                              ^^^",
	} {
		if got := excerptOf(marked, 41); got != "  "+strings.ReplaceAll(want, "\n", "\n  ")+"\n" {
			t.Errorf("%.60q gave\n%s", marked, got)
		}
	}
}

func TestPropertyExcerptsFitAndMarkTheirWords(t *testing.T) {
	filler := rapid.StringOfN(rapid.SampledFrom([]rune("a å漢\t\u030a\u00ad\x1b\u202e\n")), 0, 150, -1)
	rapid.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(minWidth, 120).Draw(t, "width")
		rows := strings.Split(excerptOf(filler.Draw(t, "before")+"«X»"+filler.Draw(t, "between")+"‹YY›"+filler.Draw(t, "after"), width), "\n")
		underlined := ""
		for i := 0; i+1 < len(rows); i += 2 {
			if cells(rows[i]) >= width {
				t.Fatalf("%q is too wide", rows[i])
			}
			for at, r := range rows[i] {
				if column := cells(rows[i][:at]); cellsOf(r) > 0 && column < len(rows[i+1]) && rows[i+1][column] == '^' {
					underlined += string(r)
				}
			}
		}
		if underlined != "XYY" {
			t.Fatalf("%q is underlined in %q", underlined, rows)
		}
	})
}
