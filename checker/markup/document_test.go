package markup

import (
	"strings"
	"testing"

	"svlint/checker/finding"
	"svlint/checker/prose"
)

// wordIn returns the block that holds the word after the source's "‸", and the word's span in it.
func wordIn(t *testing.T, f *Format, source string) (*prose.Block, finding.Span) {
	offset := strings.Index(source, "‸")
	doc := parseSoundly(t, f, strings.Replace(source, "‸", "", 1))
	for _, block := range doc.Blocks {
		for i := range block.Text {
			if block.Source(spanAt(i)) == spanAt(offset) {
				word, _, _ := strings.Cut(block.Text[i:], " ")
				return &block, finding.Span{Start: i, End: i + len(word)}
			}
		}
	}
	t.Fatalf("%q: the word is not prose", source)
	return nil, finding.Span{}
}

const entry = "msgid \"a\"\nmsgstr "

func TestKinds(t *testing.T) {
	for f, sources := range map[*Format]map[string]prose.Kind{
		Markdown: {
			"‸Ett": prose.Paragraph, "# ‸Ett": prose.Heading, "‸Ett\n---": prose.Heading, "---\ntitle: ‸Ett\n---": prose.Title,
			"- ‸Ett": prose.ListItem, "- Ett\n\n‸Två": prose.Paragraph, "‸A | B\n-|-": prose.TableCell, "‸Ord\n: Ett": prose.Term,
			"Ord\n: ‸Ett\n: Två": prose.ListItem, "# ![‸Ett](a)": prose.Caption, "<h2>‸Ett</h2>": prose.Heading, "a: b\nc: ‸d": prose.Data,
		},
		HTML: {
			"<li><p>‸Ett": prose.ListItem, "<h1>Ett</h1>‸Två": prose.Paragraph, "<dt>‸Ord": prose.Term, "<td>‸Ett": prose.TableCell,
			"<title>‸Ett</title>": prose.Title, "<button>‸Ett</button>": prose.InterfaceString, "<p title='‸Ett'>": prose.Caption,
		},
		Text: {"- ‸Ett": prose.ListItem, "- Ett\n\n‸Två": prose.Paragraph, "a\t‸b\nc\td": prose.Data},
		ReStructuredText: {
			"‸Ett\n===": prose.Heading, "Ett\n===\n‸Två": prose.Paragraph, "- Ett\n\n  ‸Två": prose.ListItem, "‸Ord\n  Ett": prose.Term,
			".. figure:: a\n\n  ‸Ett": prose.Caption, "+-----+\n| ‸Ett |\n+-----+": prose.TableCell,
		},
		AsciiDoc: {"== ‸Ett": prose.Heading, "* ‸Ett": prose.ListItem, "‸Ord:: Ett": prose.Term, "|===\n|‸Ett\n|===": prose.TableCell, ".‸Ett": prose.Caption},
		LaTeX: {
			`\section{‸Ett}`: prose.Heading, `\caption{‸Ett}`: prose.Caption, `\begin{itemize}\item[‸Ord]`: prose.Term,
			`\begin{itemize}\item ‸Ett`: prose.ListItem, `\begin{tabular}{l}Ett\end{tabular}‸Två`: prose.Paragraph,
		},
		Gettext: {entry + `"‸Ett"`: prose.InterfaceString, "#. type: Title ==\n" + entry + `"‸Ett"`: prose.Heading},
		Commit:  {"‸Ett": prose.Title, "Ett\n\n‸Två": prose.Paragraph},
	} {
		for source, want := range sources {
			if block, _ := wordIn(t, f, source); block.Kind != want {
				t.Errorf("%s, %q: kind %d, want %d", f.Name, source, block.Kind, want)
			}
		}
	}
}

func TestNeedsReview(t *testing.T) {
	for f, test := range map[*Format]struct{ unsafe, safe []string }{
		Markdown: {
			[]string{
				"> ‸en hus", "> - Ett\n‸en hus", "!!! quote\n    ‸en hus", "Se <cite>‸en hus</cite>.", "<blockquote>\n\n‸en hus\n\n</blockquote>",
				"## ‸en hus", "Ord\n‸en hus\n: Ett", "Läs [[‸en hus|mer]].", "Se [‸en hus][].", "Se ![a](Bild av ‸en hus.png).",
				"Ordet *ska* ‸betyder det.", "Skriv inte _‸en hus_ här.", "Stryk ‸ett *man* här.", "Språk: ‸en\nnamn är viktiga.", "‸en\nhus",
			},
			[]string{
				"Vi har ‸en hus.", "Vi har **‸en** hus.", "Öppna [‸en fönster](a).", "Det är ‸en *stort* hus.", "> Ett\n\n‸en hus", "- ‸en hus",
				"> [!NOTE]\n> Vi har ‸en hus.", "*Vi har ‸en hus vid sjön.*", "Det är *bra*. ‸En hus brann.", "Obs: vi har ‸en hus.", "| ‸en hus |\n|-|",
			},
		},
		HTML: {
			[]string{"<h2>‸en hus</h2>", "<blockquote><p>‸en hus", "<q>‸en hus</q>", "<dfn>‸en hus</dfn>", "Ordet <i>ska</i> ‸betyder"},
			[]string{"<blockquote>Ett</blockquote>‸en hus", "<b>‸en</b> hus", "<title>‸en hus</title>"},
		},
		Text: {
			[]string{"> ‸en hus", "‸en\tspråk", "namn: ‸en hus", "Läs [[‸en hus]]."},
			[]string{"‸en hus", "> Ett\nVi har ‸en hus.", "Vi har ‸en  hus.", "Vi\nhar\n‸en\nhus.", "\tVi har ‸en hus"},
		},
		ReStructuredText: {
			[]string{"‸en hus\n======", "Ett\n\n  ‸en hus", ".. epigraph::\n\n  ‸en hus", ".. glossary::\n\n  ‸en hus\n    Ett", "Ordet *ska* ‸betyder"},
			[]string{".. note::\n\n  ‸en hus", "- Ett\n\n  ‸en hus", "Ord\n  ‸en hus", "Ett\n\n  Två\n\n‸en hus", ":a: b\n\n  ‸en hus", "**‸en** hus"},
		},
		AsciiDoc: {
			[]string{"== ‸en hus", ".‸en hus", "____\nEtt\n\n‸en hus\n____", "[quote]\n‸en hus", "> ‸en hus", "Ordet _ska_ ‸betyder"},
			[]string{"____\nEtt\n____\n‸en hus", "[quote]\nEtt\n\n‸en hus", "====\n‸en hus\n====", "*‸en* hus"},
		},
		LaTeX: {
			[]string{`\section{‸en hus}`, `\begin{quote}‸en hus`, `\begin{okand}‸en hus`, `\okand{Vi har ‸en hus}`, `Ordet \emph{ska} ‸betyder`, `{\em ‸en hus}`},
			[]string{`\begin{quote}Ett\end{quote}‸en hus`, `\begin{document}\textbf{‸en} hus`, `\footnote{‸en hus}`},
		},
		Gettext: {[]string{entry + `"Ordet <em>ska</em> " "‸betyder"`}, []string{entry + `"Skapa ‸en konto"`}},
		Commit:  {[]string{"Ett\n\n> ‸en hus"}, []string{"fix: skapa ‸en konto"}},
	} {
		for want, sources := range map[bool][]string{true: test.unsafe, false: test.safe} {
			for _, source := range sources {
				if block, word := wordIn(t, f, source); block.NeedsReview(word) != want {
					t.Errorf("%s, %q: want %v", f.Name, source, want)
				}
			}
		}
	}
}

func TestUnclosed(t *testing.T) {
	const swedish = "\n\nVi har en hus.\n"
	for _, test := range []struct {
		format         *Format
		source, opener string
		hidesSwedish   bool
	}{
		{Markdown, "```go\nx := 1" + swedish, "```go", true},
		{Markdown, "```go" + swedish + "```sh\nls\n```", "```go", true},
		{Markdown, "```\nfor i in alla_filer:\n\nThis is not Swedish.", "```", false},
		{Markdown, "- ```\n  x" + swedish, "```", false},
		{Markdown, "<!-- Ett" + swedish, "<!--", true},
		{Markdown, "<!-- Ett" + swedish + "<!-- Två -->", "<!-- Ett", true},
		{Markdown, "<script>" + swedish, "<script", true},
		{Markdown, "$$" + swedish, "$$", false},
		{MDX, "~~~" + swedish, "~~~", true},
		{HTML, "<!-- <p>Vi har en hus.</p>", "<!--", true},
		{HTML, "<style>p{}<p>Vi har en hus.</p>", "<style>", true},
		{HTML, "<div><pre>x</div>" + swedish, "<pre>", false},
		{HTML, "<a href=\"a>" + swedish, "<a", true},
		{AsciiDoc, "----\nx" + swedish, "----", true},
		{AsciiDoc, "////" + swedish, "////", true},
		{AsciiDoc, "====" + swedish, "====", false},
		{LaTeX, `\begin{equation}` + swedish, `\begin{equation}`, true},
		{LaTeX, `\iffalse` + swedish, `\iffalse`, true},
		{LaTeX, "Den kostar 5 $ och vi har en hus.", "$", true},
		{Commit, "Ämne\n\n```" + swedish, "```", true},
	} {
		unclosed := parseSoundly(t, test.format, test.source).Unclosed
		if len(unclosed) != 1 || !strings.HasPrefix(test.opener, test.source[unclosed[0].Start:unclosed[0].End]) || unclosed[0].HidesSwedish != test.hidesSwedish {
			t.Errorf("%s, %q gives %+v", test.format.Name, test.source, unclosed)
		}
	}
	for _, f := range Formats {
		for _, c := range casesOf(t, f) {
			for _, u := range parseSoundly(t, f, c.source).Unclosed {
				if u.Hidden.Start < u.Hidden.End {
					t.Errorf("%s, %s: %+v", f.Name, c.name, u)
				}
			}
		}
	}
}

func TestDeclaredEncoding(t *testing.T) {
	for f, sources := range map[*Format]map[string]string{
		Gettext: {
			"msgstr \"\"\n\"Content-Type: text/plain; charset=EUC-JP\\n\"":      "euc-jp",
			`msgstr "Language: sv\nContent-Type: text/plain; charset=latin1\n"`: "latin1",
			`"Content-Type: text/plain; charset=CHARSET\n"`:                     "",
			"# charset=latin1\n": "",
		},
		HTML: {
			"<!-- <meta charset=koi8-r> -->\xe5<META CHARSET = 'ISO-8859-1'>":            "iso-8859-1",
			`<meta http-equiv="Content-Type" content="text/html; charset=windows-1252">`: "windows-1252",
			`<?xml version="1.0" encoding="ISO-8859-15"?>`:                               "iso-8859-15",
			`<meta charset="utf-16">`:                                                    "",
			`<script charset="latin1"></script>charset=latin1`:                           "",
		},
		LaTeX: {
			"%\\usepackage[utf8]{inputenc}\n\\usepackage[ansinew]{inputenc}": "windows-1252",
			"% !TEX encoding = ISO-8859-1":                                   "iso-8859-1",
			`\usepackage[T1]{fontenc}`:                                       "",
		},
		ReStructuredText: {".. -*- coding: latin-1 -*-": "latin1", "Ett\n\n.. coding: latin-1": ""},
		AsciiDoc:         {"= Ett\n:encoding: ISO-8859-1": "iso-8859-1"},
		Markdown:         {"<meta charset=latin1>": ""},
	} {
		for source, want := range sources {
			if got := f.DeclaredEncoding([]byte(source)); got != want {
				t.Errorf("%s, %q declares %q, want %q", f.Name, source, got, want)
			}
		}
	}
}

func TestAPGPBlockIsNotAsciiDoc(t *testing.T) {
	const block = "-----BEGIN PGP SIGNATURE-----\n"
	if f := ForPath("a.asc"); f != AsciiDoc || !f.Disowns([]byte("\ufeff\r\n"+block)) || f.Disowns([]byte("= Om PGP\n\n----\n"+block)) {
		t.Error("a.asc is misjudged")
	}
}

func TestFixesThatCouldBreakAProgramNeedReview(t *testing.T) {
	for _, test := range []struct {
		format *Format
		source string
		want   bool
	}{
		{JSON, `{"a": "Vi har ‸en hus"}`, false},
		{JSON, `{"a": "‸Lösenord"}`, true},
		{JSON, `{"value": "Vi har ‸en hus"}`, true},
		{YAML, "a: Se ‸obs:detta nu", true},
		{YAML, "a: 'Se ‸obs:detta nu'", false},
		{Typst, "#emph[Vi har ett hus och ‸en bord]", false},
		{Typst, "#egen[Vi har ‸en hus]", true},
		{Typst, "#quote[Vi har ‸en hus]", true},
		{Org, "* Vi har ‸en hus", true},
		{Org, "#+begin_quote\nVi har ‸en hus.\n#+end_quote", true},
		{Org, "#+begin_mermaid\nVi har ‸en hus.\n#+end_mermaid", true},
		{HTML, "@if (a) {\n<p>Vi har ‸en hus.</p>\n}", true},
		{Markdown, "Hon sa <span lang=da>vi har ‸en hus.", true},
	} {
		if block, word := wordIn(t, test.format, test.source); block.NeedsReview(word) != test.want {
			t.Errorf("%q: want %t", test.source, test.want)
		}
	}
}
