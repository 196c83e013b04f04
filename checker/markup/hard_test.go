package markup

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// hardInputs are repeated to the wanted size, after the prefix that stands before a "…".
var hardInputs = []string{
	"Vi har en hus. ", "ord ", "o", "ord\n", "ord\n\n", "ord\r", " ", "\n", " \t x", "å", "a@b ", "a/", "&", "&a", "\\", "\\a",
	"*", "*a ", "a* ", "*a _b ", "**a*", "_", "a_", "`", "`a``", "~a ", "^a", "+a ", "#a ", "|", "|a", "a|\n", "$", "$a ", "$$\n", "${",
	"[", "[a", "[a]", "]", "[a](", "[a][", "![", "![a](b)", "[^", "[a]: b\n", "[a]: b\n\n…[[a]", "(", "(((", "[[",
	"<", "<a", "<a ", "<a>", "</a>", "<a b=\"", "\n<a b='", "<a \"'", "<!--", "<!-- a -->", "<!-- a -->\n", "<!", "<?", "<<a,",
	"<code>", "<pre>\n", "<script>", "<p lang=a>", "<div lang=a>a</div>", "<br>", "<img alt=\"a\">", "<a x={",
	"{", "{a}", "{{", "{{<", "{%", "{:", "{/*", "{% comment %}", "{{< highlight >}}", "\n{{a}} ",
	"> ", "> a\n", "- ", "- a\n", "1. ", "# ", "#\n", "```\n", "---\n", "---\ntitle: …a\n ", "A\n=\n", "a|b\n-|-\n", "!!! a\n",
	".. a\n", ".. note::\n", ".. note:: ", ".. a::\n", ":a: ", ":a:`", ":a: b\n", "a::\n", "a:", "a:b[", "link:a[", "footnote:[", "a\n b\n",
	"+--+\n|a |\n", "== ==\n…a  b\n", "+--…+--", "|===\n…|a", "|===\n…a|", "// a\n", "----\n",
	"%", "% a\n", "\\a{", "\\a[", "\\a{a b}", "\\emph{", "\\footnote{", "\\begin{a}", "\\begin{verbatim}", "\\verb|", "\\iffalse", "\\(", "\\def",
	"[a](b \"", "[a](b (", "[a](<", "[a]({{", "[a]:\n", "[a]{.", "~~a", "a: b\n", "a\tb\n", "a\n…a  b", "a\n", "```\n…```a\n", "> ```\n\n", "a\n…$$a$$\n",
	"$$a\n\n", "<div>", "<div>…</p>", "a<button>", "<i>", "<b class=app>", "<title>", "<pre><!--", "<p><pre>", "<?php", "&nbsp", "{{!--", "<a b=\"…{{\"}}", "<a …{{", "{%\n\n", ":::a\n", "\\[\n",
	"====\n****\n", "[cols=\"999*m\"]\n", "((", "a::\n\n", ".. _a:\n", ".. csv-table::\n\n  …\"a,", "A. ", "+++\n…a = \"\"\"\n",
	"\\em ", "\\textswedish{", "\\begin{a}[", "\\end{a}", "msgid \"a\"\nmsgstr \"…{a,plural,a{b}}", "msgid \"a\"\nmsgstr \"…[a](", "msgid\"a\"",
	"$a\n\n", "\\$", "$…\\$", "\\item[", "\\\\",
	"msgid \"a\"\nmsgstr \"b\"\n", "msgid \"a\"\nmsgstr \"\"\n…\"a \"\n", "msgid \"a\"\nmsgstr \"…%s <b>a\\n", "msgid \"a\"\nmsgstr \"…%(",
	"#a(", "#a[", "#a[]", "#emph[", "#if ", "#let ", "/*", "/* ", "// a\n\n", "@a", "#a.b", "```` ```", "lang:\"", "#(…  \"a\"", "- a\n  ", "http://", "\\u{",
	"#+begin_src\n", "#+begin_src\n* a\n", ":PROPERTIES:\n", " =a", " /a/a", "[fn:", "[fn::a]", "[[a][", "src_a", " src_a{", "<2000-", "@@", "- a :: ", "|a|\n", "{{{",
	"a --> b\nc\n\n", "-->\n…<a>", "-->\n…{\\", "-->\n…<lang a>", "-->\n…a\n", "-->\n…-", "-->\n…<rt>",
	"a=b c\n", "a=…\\\n", "a=…\\u00e5", "a=…b {c} ", "a=…{", "a=…%<a", "a=…<1", "a=… :a", "a=… *a", "a=\n… b\n", "a={a->\n…[b] c\n", "a=…{\"", "\"a\"=\"b c\";", "\"a\"=\"…\\n", "a=b;",
	"// …a ", "// …<c>", "// …[a ", "// …{", "# …aB ", "/*…\n * a", "/**/", "/**/ ", "'", "\"", "=/", "=/[", "<<A ", "<<A\n", "`${", "#\"", "R\"a(", "--[[", "[=", "=%(", ":\n\"\"\"a\"\"\"", "<?//a?>", "a…/",
	"a=…{\\", "[fn:\\", "@{", "@a(", "@a.b", "@if(a){", "@if(a){}else", "@*", "<b lang=da>", "<p><code>", "<pre><pre>", "[…\"a b\",", "{…\"a\":\"b c\",", "a: b c\n", "a: …b\n ", "a: [… b,", "a: \"…\\n", "a: …b:c",
	":a", " :a", " ++a", " ==a", "^[a ", "^[a b]", " [^a].", ":::{a}\n…:a: b\n", "\\cmidrule(", "\\quad ",
	"<translation>…a<b/>", "<translation>…&amp;", "<source>…a<b/>", "<translation>…a\n", "<translation>a b</translation>",
}

func hardInput(pattern string, size int) string {
	prefix, unit, ok := strings.Cut(pattern, "…")
	if !ok {
		prefix, unit = "", pattern
	}
	return prefix + strings.Repeat(unit, size/len(unit)) + "x"
}

func TestHardInputsAreSound(t *testing.T) {
	for _, f := range tested() {
		for _, pattern := range hardInputs {
			parseSoundly(t, f, hardInput(pattern, 500))
		}
	}
}

func TestNestingIsLimited(t *testing.T) {
	for _, test := range []struct {
		format      *Format
		open, close string
	}{
		{Markdown, "> ", ""}, {Markdown, "- ", ""}, {Markdown, "![a ", "](b)"}, {MDX, "{", "}"}, {HTML, "a<button>", "</button>"},
		{LaTeX, `\footnote{`, "}"}, {AsciiDoc, "footnote:[a ", "]"},
	} {
		nest := func(depth int) error {
			_, err := test.format.Parse("\n" + strings.Repeat(test.open, depth) + "a" + strings.Repeat(test.close, depth))
			return err
		}
		if err := nest(prose.MaxNesting); err != nil {
			t.Errorf("%s, %q at the limit: %v", test.format.Name, test.open, err)
		}
		if tooDeep, ok := errors.AsType[*prose.NestingError](nest(prose.MaxNesting + 1)); !ok || tooDeep.Line != 2 {
			t.Errorf("%s, %q past the limit: %v", test.format.Name, test.open, tooDeep)
		}
	}
}

func TestPartsAreLimited(t *testing.T) {
	for _, f := range tested() {
		r := scan.Reader{Builder: prose.Builder{Src: casesOf(t, f)[0].source}}
		for range prose.MaxParts {
			r.Count()
		}
		f.Read(&r)
		if _, err := r.Finish(); !errors.Is(err, prose.ErrTooManyParts) {
			t.Errorf("%s: %v", f.Name, err)
		}
	}
}

// BenchmarkHardInputs shows that time and memory are linear: MB/s should be about the same at both sizes.
func BenchmarkHardInputs(b *testing.B) {
	for _, f := range tested() {
		for _, pattern := range hardInputs {
			for _, size := range []int{30_000, 300_000} {
				b.Run(fmt.Sprintf("%s/%q/%d", f.Name, pattern, size), func(b *testing.B) {
					text := hardInput(pattern, size)
					b.SetBytes(int64(size))
					b.ReportAllocs()
					for b.Loop() {
						_, _ = f.Parse(text) // A refusal is a result too.
					}
				})
			}
		}
	}
}
