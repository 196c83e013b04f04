package checker

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"svlint/checker/finding"
	"svlint/checker/markup"
	"svlint/checker/source"
	"svlint/models"
)

func TestMain(m *testing.M) {
	// Defaults, which the command line overrides.
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

var sentences = []string{
	"Vi har en hus.", "På ön finns ett båt.", "Hon bor i en stor hus vid sjön.", "Dem är redan klara.", "Vi pratade med de.",
	"Du måste sparar filen.", "Skapa ett användar konto.", "Hon sålde sitt lägenhet.", "Huset är stor.", "Välj en lösenord 📦 här.",
	"Det är ett verktyg för utvecklare.", "Hen läser sin bok på fredag.", "Vi ändrade ett antal rader i går.",
}

// dress tells how a format writes a paragraph and an emphasised word.
var dress = map[*markup.Format]struct{ paragraph, emphasis string }{
	markup.Markdown:         {"%s", "**%s**"},
	markup.MDX:              {"%s", "[%s](a.md)"},
	markup.Text:             {"%s", "%s"},
	markup.Commit:           {"%s", "%s"},
	markup.HTML:             {"<p>%s</p>", "<b>%s</b>"},
	markup.ReStructuredText: {"%s", "*%s*"},
	markup.AsciiDoc:         {"%s", "_%s_"},
	markup.LaTeX:            {"%s", `\emph{%s}`},
	markup.Typst:            {"%s", "#strong[%s]"},
	markup.Org:              {"%s", "*%s*"},
	markup.WebVTT:           {"00:01.000 --> 00:02.000\n%s", "<i>%s</i>"},
	markup.SubRip:           {"1\n00:00:01,000 --> 00:00:02,000\n%s", "<i>%s</i>"},
	markup.Notebook:         {`{"cells": [{"cell_type": "markdown", "source": ["%s"]}]}`, "**%s**"},
	markup.JSON:             {`{"a": "%s"}`, "<b>%s</b>"},
	markup.ARB:              {`{"a": "{n, plural, other{%s}}"}`, "%s"},
	markup.YAML:             {"a: >\n  %s", "**%s**"},
	markup.Android:          {"<resources><string>%s</string></resources>", "<b>%s</b>"},
	markup.XLIFF:            {"<trans-unit><target>%s</target></trans-unit>", "<g>%s</g>"},
	markup.Resx:             {"<data><value>%s</value></data>", "%s"},
	markup.Qt:               {"<translation>%s</translation>", "%s"},
	markup.Properties:       {"a = %s", "%s"},
	markup.Fluent:           {"a = %s", "<b>%s</b>"},
	markup.AppleStrings:     {`"a" = "%s";`, "%s"},
	markup.Gettext:          {"msgid \"a\"\nmsgstr \"%s\"", "%s"},
}

// lineBreaks are how a long line is wrapped, where a line end alone will not do.
var lineBreaks = map[*markup.Format]string{
	markup.Gettext: " \"\n\"", markup.Notebook: " \",\n\"", markup.YAML: "\n  ", markup.Fluent: "\n  ", markup.Properties: " \\\n  ",
	markup.JSON: " ", markup.ARB: " ", markup.AppleStrings: " ",
}

// document draws prose with errors, emphasis and line breaks, in some format.
func document(t *rapid.T) (string, *markup.Format) {
	format := markup.Formats[rapid.IntRange(0, len(markup.Formats)-1).Draw(t, "format")]
	lineBreak := cmp.Or(lineBreaks[format], "\n")
	var text strings.Builder
	for range rapid.IntRange(1, 4).Draw(t, "paragraphs") {
		var prose strings.Builder
		for i, word := range strings.Fields(strings.Join(rapid.SliceOfN(rapid.SampledFrom(sentences), 1, 3).Draw(t, "sentences"), " ")) {
			if i > 0 {
				prose.WriteString(rapid.SampledFrom([]string{" ", " ", " ", lineBreak}).Draw(t, "space"))
			}
			if rapid.IntRange(0, 5).Draw(t, "emphasis") == 5 {
				word = fmt.Sprintf(dress[format].emphasis, word)
			}
			prose.WriteString(word)
		}
		fmt.Fprintf(&text, dress[format].paragraph+"\n\n", prose.String())
	}
	return text.String(), format
}

func isLetter(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) }

func TestPropertyRangesLieOnTheirWords(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, format := document(t)
		text = rapid.SampledFrom([]norm.Form{norm.NFC, norm.NFD}).Draw(t, "form").String(text)
		for _, f := range check(t, text, in(format), nil).Findings {
			words := text[f.Start:f.End]
			before, _ := utf8.DecodeLastRuneInString(text[:f.Start])
			after, _ := utf8.DecodeRuneInString(text[f.End:])
			if words == "" || strings.TrimFunc(words, func(r rune) bool { return !isLetter(r) }) != words || isLetter(before) || isLetter(after) {
				t.Fatalf("%s lies on %q", f.Rule, words)
			}
			first := strings.FieldsFunc(norm.NFC.String(words), func(r rune) bool { return !isLetter(r) })[0]
			if !slices.Contains(strings.Fields(f.Context), first) {
				t.Fatalf("%s lies on %q, but is about %q", f.Rule, words, f.Context)
			}
		}
	})
}

func TestPropertyFixesConvergeAndChangeNothingElse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, format := document(t)
		fixed, result, err := shared.Fix(context.Background(), text, in(format), nil)
		if err != nil {
			t.Fatal(err)
		}
		again := check(t, fixed, in(format), nil).Findings
		if len(finding.SafeEdits(again)) > 0 || !reflect.DeepEqual(again, result.Findings) {
			t.Fatalf("%q still has %v", fixed, again)
		}
		frame := func(text string) string {
			return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return isLetter(r) || unicode.IsSpace(r) }), "")
		}
		before, after := strings.Split(text, "\n\n"), strings.Split(fixed, "\n\n")
		if frame(fixed) != frame(text) || len(before) != len(after) {
			t.Fatalf("more than letters changed in %q", fixed)
		}
		for i := range before {
			if after[i] != before[i] && len(check(t, before[i]+"\n", in(format), nil).Findings) == 0 {
				t.Fatalf("the clean paragraph %q became %q", before[i], after[i])
			}
		}
	})
}

func TestPropertyLineEndsAndNormalFormChangeNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, format := document(t)
		describe := func(text string) (described []string) {
			lines := source.NewMapper(text)
			for _, f := range check(t, text, in(format), nil).Findings {
				line := lines.Position(f.Start, source.CodePoints).Line
				described = append(described, norm.NFC.String(fmt.Sprint(line, f.Rule, f.Severity, f.Message, f.Context, len(f.Fixes))))
			}
			return described
		}
		want := describe(text)
		for _, variant := range []string{strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", "\r"), norm.NFD.String(text)} {
			if got := describe(variant); !slices.Equal(got, want) {
				t.Fatalf("%q gave\n%q, want\n%q", variant, got, want)
			}
		}
	})
}

func TestPropertyCacheChangesNothing(t *testing.T) {
	cache := new(Cache)
	rapid.Check(t, func(t *rapid.T) {
		text, format := document(t)
		text += text
		if got, want := check(t, text, in(format), cache).Findings, check(t, text, in(format), nil).Findings; !reflect.DeepEqual(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestPropertyCoresChangeNothing(t *testing.T) {
	var text strings.Builder
	for i := 0; text.Len() < 8*shareSize; i++ {
		fmt.Fprintf(&text, "%s %s\n\n", sentences[i%len(sentences)], sentences[i*i%len(sentences)])
	}
	var results []Result
	for _, cores := range []int{1, 5} {
		c := New(models.Embedded())
		c.turns = make(chan struct{}, cores)
		result, err := c.Check(t.Context(), text.String(), in(markup.Markdown), nil)
		if err != nil || len(result.Findings) < 1000 {
			t.Fatalf("%d findings, %v", len(result.Findings), err)
		}
		results = append(results, result)
	}
	if !reflect.DeepEqual(results[0].Findings, results[1].Findings) {
		t.Error("one core and five give different findings")
	}
}
