package markup

import (
	"errors"
	"flag"
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // The command line may give another.
	os.Exit(m.Run())
}

type parseCase struct{ name, source, blocks string }

// casesOf reads testdata/NAME.cases. The Markdown file says how they are written.
func casesOf(t testing.TB, f *Format) (cases []parseCase) {
	file, err := os.ReadFile("testdata/" + f.Name + ".cases")
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range strings.Split("\n"+string(file), "\n### ")[1:] {
		name, rest, _ := strings.Cut(text, "\n")
		source, blocks, _ := strings.Cut(rest, "=>\n")
		cases = append(cases, parseCase{name, source, strings.TrimSpace(blocks)})
	}
	return cases
}

func render(doc Document) string {
	var lines []string
	for _, block := range doc.Blocks {
		if block.Language != "" {
			block.Text = "[" + block.Language + "] " + block.Text
		}
		lines = append(lines, strings.ReplaceAll(block.Text, string(Opaque), "¤"))
	}
	return strings.Join(lines, "\n")
}

func TestBlocks(t *testing.T) {
	for _, f := range Formats {
		for _, c := range casesOf(t, f) {
			t.Run(f.Name+"/"+c.name, func(t *testing.T) {
				for _, source := range []string{
					c.source, strings.TrimSuffix(c.source, "\n"), strings.ReplaceAll(c.source, "\n", "\r\n"), strings.ReplaceAll(c.source, "\n", "\r"),
				} {
					if got := render(parseSoundly(t, f, source)); got != c.blocks {
						t.Fatalf("from %q\ngot:\n%s\nwant:\n%s", source, got, c.blocks)
					}
				}
			})
		}
	}
}

// parseSoundly parses any text, and checks what holds for every document.
func parseSoundly(t rapid.TB, f *Format, source string) Document {
	doc, err := f.Parse(source)
	if _, tooDeep := errors.AsType[*NestingError](err); err != nil && !tooDeep {
		t.Fatal(err)
	}
	for _, block := range doc.Blocks {
		if strings.ContainsAny(block.Text, "\r\n") || utf8.ValidString(source) && !utf8.ValidString(block.Text) {
			t.Fatalf("%q gives the block %q", source, block.Text)
		}
		done := 0
		for i, p := range block.pieces {
			text := span{Start: int(p.text), End: block.pieceEnd(i)}
			at := block.Source(text)
			if text.Start >= text.End || at.Start < done || at.End < at.Start || at.End > len(source) ||
				p.kind <= locked && source[at.Start:at.End] != block.Text[text.Start:text.End] {
				t.Fatalf("%q: %v of %q is at %v", source, text, block.Text, at)
			}
			done = at.End
		}
	}
	for _, c := range doc.Comments {
		if !strings.Contains(source[c.Start:c.End], c.Text) || c.Next.End < c.Next.Start || c.Next.End > len(source) {
			t.Fatalf("%q gives the comment %+v", source, c)
		}
	}
	return doc
}

// splinters returns the words and marks of a format's cases, from which to build broken documents.
func splinters(t testing.TB, f *Format) []string {
	parts := []string{"\n", "\n\n", "\n   ", " ", "\t"}
	for _, c := range casesOf(t, f) {
		for line := range strings.Lines(c.source) {
			parts = append(parts, line)
			parts = append(parts, strings.Fields(line)...)
			parts = append(parts, strings.FieldsFunc(line, isWordRune)...)
		}
	}
	return parts
}

func TestPropertyLineEndsNeverChangeTheProse(t *testing.T) {
	for _, f := range Formats {
		parts := rapid.SliceOfN(rapid.SampledFrom(splinters(t, f)), 1, 30)
		t.Run(f.Name, rapid.MakeCheck(func(t *rapid.T) {
			source := strings.Join(parts.Draw(t, "parts"), "")
			if f == Gettext && rapid.Bool().Draw(t, "as one message") {
				source = "msgid \"a\"\nmsgstr \"" + strings.NewReplacer("\n", "\"\n\"", `"`, `\"`).Replace(source)
			}
			want := render(parseSoundly(t, f, source))
			if got := render(parseSoundly(t, f, strings.ReplaceAll(source, "\n", "\r\n"))); got != want {
				t.Fatalf("%q\nwith CRLF: %q\nwith LF:   %q", source, got, want)
			}
		}))
	}
}

func fuzzFormat(f *testing.F, format *Format) {
	for _, c := range casesOf(f, format) {
		f.Add(c.source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		parseSoundly(t, format, source)
		format.IgnoreEdit(source, len(source)/2, "svlint-ignore-next-line")
	})
}

func FuzzMarkdown(f *testing.F) { fuzzFormat(f, Markdown) }
func FuzzMDX(f *testing.F)      { fuzzFormat(f, MDX) }
func FuzzText(f *testing.F)     { fuzzFormat(f, Text) }
func FuzzHTML(f *testing.F)     { fuzzFormat(f, HTML) }
func FuzzRST(f *testing.F)      { fuzzFormat(f, ReStructuredText) }
func FuzzAsciiDoc(f *testing.F) { fuzzFormat(f, AsciiDoc) }
func FuzzLaTeX(f *testing.F)    { fuzzFormat(f, LaTeX) }
func FuzzGettext(f *testing.F)  { fuzzFormat(f, Gettext) }
func FuzzCommit(f *testing.F)   { fuzzFormat(f, Commit) }

func TestLookUp(t *testing.T) {
	for path, want := range map[string]*Format{"docs/README.MD": Markdown, ".git/COMMIT_EDITMSG": Commit, "sv.po": Gettext, "a.pot": nil, "md": nil} {
		if got := ForPath(path); got != want {
			t.Errorf("ForPath(%q) = %v", path, got)
		}
	}
	if ForLanguageID("restructuredtext") != Named("rst") || Named("rst") == nil || ForLanguageID("go") != nil {
		t.Error("a format is not found by its names")
	}
}
