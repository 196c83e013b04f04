package markup

import (
	"strings"
	"testing"

	"svlint/checker/finding"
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
		{Gettext, "msgid \"a\"\nmsgstr \"användar\\nkonto\"", " ", "", refused},
		{Commit, "användar\n# a\nkonto", " ", "", refused},
	} {
		block := parseSoundly(t, test.format, test.source).Blocks[0]
		start := strings.Index(block.Text, test.old)
		got := refused
		if edits, ok := block.SourceEdits([]finding.Edit{{Span: span{Start: start, End: start + len(test.old)}, NewText: test.new}}); ok {
			got = finding.Apply(test.source, edits)
		}
		if got != test.want {
			t.Errorf("%q to %q in %q gives %q, want %q", test.old, test.new, test.source, got, test.want)
		}
	}
}

// Every word of every case is changed in turn, and nothing else may change with it.
func TestAnEditChangesOnlyItsWord(t *testing.T) {
	for _, f := range Formats {
		for _, c := range casesOf(t, f) {
			doc := parseSoundly(t, f, c.source)
			for i := range doc.Blocks {
				block := &doc.Blocks[i]
				original := block.Text
				for end, r := range original + " " {
					if isWordRune(r) || !isWordRune(runeBefore(original, end)) || isDigit(original[end-1]) {
						continue
					}
					start := len(strings.TrimRightFunc(original[:end], isWordRune))
					if byteAt(original, start-1) == '_' || r == '_' { // What is left of an identifier may be an accelerator.
						continue
					}
					edit := []finding.Edit{{Span: span{Start: start, End: end}, NewText: original[start:end] + "t"}}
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

func TestComments(t *testing.T) {
	for _, test := range []struct {
		format       *Format
		source, next string
	}{
		{Markdown, "<!-- svlint-x -->\n\nEtt\nTvå", "Ett"},
		{Markdown, "Noll <!-- svlint-x --> <!-- a -->\n<!-- b -->\nEtt", "Ett"},
		{Markdown, "> <!-- svlint-x -->\n>\n> Ett", "Ett"},
		{Markdown, "<!-- svlint-x -->\n<!-- a --> Ett\nTvå", "<!-- a --> Ett"},
		{Markdown, "`<!-- a -->`\n\n[//]: # (svlint-x)\nEtt", "Ett"},
		{Markdown, "---\n# svlint-x\ntitle: Ett\n---", "title: Ett"},
		{Markdown, "{% comment %}svlint-x{% endcomment %}\nEtt", "Ett"},
		{Markdown, "<!-- svlint-x -->", ""},
		{MDX, "{/* svlint-x */}\nEtt", "Ett"},
		{HTML, "<!--\n svlint-x\n-->\r\n<p>Ett\r\n", "<p>Ett"},
		{Text, "svlint-train är ett program.\n# svlint-x\nEtt", "Ett"},
		{Text, "<!-- svlint-x -->\nEtt", "Ett"},
		{Commit, "# svlint-x\nEtt", "Ett"},
		{ReStructuredText, ".. svlint-x\n\nEtt\nTvå\n\nTre", "Ett\nTvå"},
		{AsciiDoc, "// svlint-x\nEtt", "Ett"},
		{LaTeX, "5 \\% %% svlint-x\nEtt", "Ett"},
		{Gettext, "# svlint-x\n#: a.c\nmsgid \"a\"\nmsgstr \"\"\n\"Ett\"\nmsgid \"b\"\nmsgstr \"Två\"", "msgstr \"\"\n\"Ett\""},
	} {
		comments := parseSoundly(t, test.format, test.source).Comments
		if len(comments) == 0 || comments[0].Text != "svlint-x" || test.source[comments[0].Next.Start:comments[0].Next.End] != test.next {
			t.Errorf("%q gives %+v, want one before %q", test.source, comments, test.next)
		}
	}
}

func TestIgnoreEdit(t *testing.T) {
	for _, test := range []struct {
		format       *Format
		source, want string
	}{
		{Markdown, "en hus\r\n", "<!-- svlint-x -->\r\nen hus\r\n"},
		{Markdown, "> Vi har\n> en hus", "> Vi har <!-- svlint-x -->\n> en hus"},
		{Markdown, "1. Ett\n1. en hus", "1. Ett\n   <!-- svlint-x -->\n1. en hus"},
		{Markdown, "| A |\n|---|\n| b |\n| en hus |", "| A |\n|---|\n| b | <!-- svlint-x -->\n| en hus |"},
		{Markdown, "| A |\n|---|\n| en hus |", refused},
		{Markdown, "---\ntitle: en hus\n---", "---\n# svlint-x\ntitle: en hus\n---"},
		{MDX, "en hus", "{/* svlint-x */}\nen hus"},
		{HTML, "<p>Vi har\n  en hus", "<p>Vi har\n  <!-- svlint-x -->\n  en hus"},
		{HTML, "<img\nalt='en hus'>", refused},
		{Text, "Vi har\nen hus", "Vi har\n# svlint-x\nen hus"},
		{Commit, "en hus", "# svlint-x\nen hus"},
		{ReStructuredText, "Ett\n\nVi har\nen hus", "Ett\n\n.. svlint-x\n\nVi har\nen hus"},
		{AsciiDoc, "* Vi har\n  en hus", "* Vi har\n// svlint-x\n  en hus"},
		{LaTeX, "Vi har\nen hus", "Vi har\n% svlint-x\nen hus"},
		{Gettext, "msgctxt \"c\"\nmsgid \"a\"\nmsgstr \"\"\n\"en hus\"", "# svlint-x\nmsgctxt \"c\"\nmsgid \"a\"\nmsgstr \"\"\n\"en hus\""},
	} {
		got := refused
		if edit, ok := test.format.IgnoreEdit(test.source, strings.Index(test.source, "en hus"), "svlint-x"); ok {
			got = finding.Apply(test.source, []finding.Edit{edit})
		}
		if got != test.want {
			t.Errorf("%q becomes %q, want %q", test.source, got, test.want)
		}
	}
}
