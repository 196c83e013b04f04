package markup

import (
	"strings"
	"testing"

	"svlint/checker/finding"
	"svlint/checker/markup/scan"
)

const refused = ""

func TestSourceEdits(t *testing.T) {
	for _, test := range []struct {
		format                 *Format
		source, old, new, want string
	}{
		{Markdown, "📦 **en** hus", "en", "ett", "📦 **ett** hus"},
		{Markdown, "**E**n hus", "En", "Ett", "**E**tt hus"},
		{Markdown, "ett *st&ouml;r* hus", "stör", "stört", "ett *st&ouml;rt* hus"},
		{Markdown, "sin `x`-filen", "￼-filen", "￼-fil", "sin `x`-fil"},
		{Markdown, "> användar  \r\n> konto", " ", "", refused},
		{Markdown, "> användar\r\n> konto", " ", "", "> användarkonto"},
		{Markdown, "_användar_ konto", " ", "", refused},
		{Markdown, "användar [konto](a)", "användar konto", "användarkonto", refused},
		{Markdown, "de*m* kom", "dem", "de", refused},
		{Markdown, "han *eller* hon", "han eller hon", "hen", refused},
		{Markdown, "[en hus]\n\n[en hus]: a", "en", "ett", refused},
		{Markdown, "[en hus][a] en bord", "en", "ett", "[ett hus][a] en bord"},
		{Markdown, "se a.se/b och en hus", "en", "ett", "se a.se/b och ett hus"},
		{HTML, "användar&nbsp;konto", "\u00a0", "", "användarkonto"},
		{ReStructuredText, "======\nEn hus\n======\n", "En", "Ett", "=======\nEtt hus\n=======\n"},
		{ReStructuredText, "En hus\n=======\n", "En", "Ett", "Ett hus\n=======\n"},
		{ReStructuredText, "`en hus`_", "en", "ett", refused},
		{ReStructuredText, "sin boken_", "boken", "bok", refused},
		{ReStructuredText, "+--------+\n| en hus |\n+--------+\n", "en", "ett", refused},
		{LaTeX, `en \"overs\"att hus`, "översätt", "översätta", `en \"overs\"atta hus`},
		{LaTeX, "användar % a\nkonto", " ", "", refused},
		{Gettext, "msgid \"a\"\nmsgstr \"_En hus\"", "En", "Ett", "msgid \"a\"\nmsgstr \"_Ett hus\""},
		{Gettext, "msgid \"a\"\nmsgstr \"De_m kom\"", "Dem", "De", refused},
		{Gettext, "msgid \"a\"\nmsgstr \"användar \"\n\"konto\"", " ", "", "msgid \"a\"\nmsgstr \"användar\"\n\"konto\""},
		{Gettext, "msgid \"a\"\nmsgstr \"Denna-rad-är-lång-nog-att-brytas:användar\\nkonto\"", " ", "", refused},
		{Gettext, "msgid \"a\"\nmsgstr \"e_n hus\"", "en", "ett", refused},
		{Markdown, "ett a b", "a b", "a*b", `ett a\*b`},
		{Markdown, "en min_fil", "min_fil", "min_filen", "en min_filen"},
		{Markdown, "---\ntitle: \"A och B\"\n---", "och", `"och"`, "---\ntitle: \"A \\\"och\\\" B\"\n---"},
		{Markdown, "---\ntitle: Obs en\n---", "Obs", "Obs:", refused},
		{HTML, "A och B", "och", "&", "A &amp; B"},
		{HTML, "<img alt='Annas hus'>", "Annas", "Anna's", "<img alt='Anna&#39;s hus'>"},
		{LaTeX, "5 procent", "procent", "%", `5 \%`},
		{ReStructuredText, "A x B\n=====", "x", "*", "A \\* B\n======"},
		{AsciiDoc, "A x B", "x", "*", refused},
		{AsciiDoc, "En hus\n------", "En", "Ett", "Ett hus\n-------"},
		{Gettext, "msgid \"a\"\nmsgstr \"A och B\"", "och", `"och"`, "msgid \"a\"\nmsgstr \"A \\\"och\\\" B\""},
		{JSON, `{"a": "A och B"}`, "och", `"och"`, `{"a": "A \"och\" B"}`},
		{JSON, `{"a": "\u00c4r har nu"}`, "har", "här", `{"a": "\u00c4r h\u00e4r nu"}`},
		{JSON, `{"a": "A och B"}`, "och", "{", refused},
		{Notebook, `{"cells": [{"cell_type": "markdown", "source": "a x b"}]}`, "x", "*", `{"cells": [{"cell_type": "markdown", "source": "a \\* b"}]}`},
		{Properties, `a=Det har \u00C5ke`, "har", "här", `a=Det h\u00E4r \u00C5ke`},
		{Properties, "a=Det har Åke", "har", "här", "a=Det här Åke"},
		{Properties, "a=Ett användar \\\n  konto", "användar konto", "användarkonto", "a=Ett användar\\\n  konto"},
		{YAML, "a: 'Det är Annas'", "Annas", "Anna's", "a: 'Det är Anna''s'"},
		{YAML, "a: Obs en", "Obs", "Obs:", refused},
		{YAML, "a: [Ja men]", "Ja", "Ja,", refused},
		{Android, "<resources><string>Det är Annas</string></resources>", "Annas", "Anna's", `<resources><string>Det är Anna\'s</string></resources>`},
		{Android, "<resources><string>Ett <b>bank</b> konto</string></resources>", "bank konto", "bankkonto", refused},
		{Resx, "<data><value>De&amp;m kom</value></data>", "Dem", "De", refused},
		{Typst, "A x B", "x", "#", `A \# B`},
		{Org, "A x B", "x", "*", refused},
		{SubRip, "a --> b\nanvändar\n\nb --> c\nkonto", " ", "", refused},
		{ForComments("a.c"), "/* A eller B */", " eller ", "/", refused},
		{ForComments("a.c"), "// Ett användar\n// konto", "användar konto", "användarkonto", refused},
		{Commit, "användar\n# a\nkonto", " ", "", refused},
	} {
		block := parseSoundly(t, test.format, test.source).Blocks[0]
		start := strings.Index(block.Text, test.old)
		got := refused
		if edits, ok := block.SourceEdits([]finding.Edit{{Span: finding.Span{Start: start, End: start + len(test.old)}, NewText: test.new}}); ok {
			got = finding.Apply(test.source, edits)
		}
		if got != test.want {
			t.Errorf("%q to %q in %q gives %q, want %q", test.old, test.new, test.source, got, test.want)
		}
	}
}

// Every word of every case is changed in turn, and nothing else may change with it.
func TestAnEditChangesOnlyItsWord(t *testing.T) {
	for _, f := range tested() {
		for _, c := range casesOf(t, f) {
			doc := parseSoundly(t, f, c.source)
			for i := range doc.Blocks {
				block := &doc.Blocks[i]
				original := block.Text
				for end, r := range original + " " {
					if scan.IsWordRune(r) || !scan.IsWordRune(scan.RuneBefore(original, end)) || scan.IsDigit(original[end-1]) {
						continue
					}
					start := len(strings.TrimRightFunc(original[:end], scan.IsWordRune))
					if scan.ByteAt(original, start-1) == '_' || r == '_' { // What is left of an identifier may be an accelerator.
						continue
					}
					edit := []finding.Edit{{Span: finding.Span{Start: start, End: end}, NewText: original[start:end] + "t"}}
					if edits, ok := block.SourceEdits(edit); ok {
						block.Text = finding.Apply(original, edit)
						if got := render(parseSoundly(t, f, finding.Apply(c.source, edits))); got != render(doc) {
							t.Errorf("%s, %s: changing %q gives\n%s", f.Name, c.name, original[start:end], got)
						}
						block.Text = original
					}
				}
			}
		}
	}
}
