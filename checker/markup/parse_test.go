package markup

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"svlint/checker/finding"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // The command line may give another.
	os.Exit(m.Run())
}

var only = flag.String("formats", "", "the formats to test, with commas between, if not all")

// tested returns the formats and the programming languages.
func tested() []*Format {
	return slices.DeleteFunc(slices.Concat(Formats, Sources()), func(f *Format) bool {
		return *only != "" && !slices.Contains(strings.Split(*only, ","), f.Name)
	})
}

type parseCase struct{ name, source, blocks string }

// casesOf reads testdata/NAME.cases in the format's package. The Markdown file says how they are written.
func casesOf(t testing.TB, f *Format) (cases []parseCase) {
	paths, _ := filepath.Glob("*/testdata/" + f.Name + ".cases")
	if len(paths) != 1 {
		t.Fatalf("the package of %s needs a testdata/%[1]s.cases", f.Name)
	}
	file, err := os.ReadFile(paths[0])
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

func render(doc prose.Document) string {
	var lines []string
	for _, block := range doc.Blocks {
		if block.Language != "" {
			block.Text = "[" + block.Language + "] " + block.Text
		}
		lines = append(lines, strings.ReplaceAll(block.Text, string(prose.Opaque), "¤"))
	}
	return strings.Join(lines, "\n")
}

func TestBlocks(t *testing.T) {
	for _, f := range tested() {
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
func parseSoundly(t rapid.TB, f *Format, source string) prose.Document {
	doc, err := f.Parse(source)
	_, malformed := errors.AsType[*prose.SyntaxError](err)
	if _, tooDeep := errors.AsType[*prose.NestingError](err); err != nil && !tooDeep && !malformed {
		t.Fatal(err)
	}
	for _, block := range doc.Blocks {
		if strings.ContainsAny(block.Text, "\r\n") || utf8.ValidString(source) && !utf8.ValidString(block.Text) {
			t.Fatalf("%q gives the block %q", source, block.Text)
		}
		var last finding.Span
		for i, r := range block.Text {
			at := block.Source(finding.Span{Start: i, End: i + 1})
			// An entity or an escape may give several characters, all of which have its place.
			inOrder := at.Start >= last.End || at == last
			if !inOrder || at.End < at.Start || at.End > len(source) ||
				at.End-at.Start == 1 && r < utf8.RuneSelf && scan.IsWordRune(r) && source[at.Start] != byte(r) {
				t.Fatalf("%q: byte %d of %q is at %v", source, i, block.Text, at)
			}
			block.NeedsReview(finding.Span{Start: i, End: i})
			last = at
		}
	}
	for _, u := range doc.Unclosed {
		if u.Start >= u.End || u.Hidden.End > len(source) || u.Name.English == "" || u.Name.Swedish == "" {
			t.Fatalf("%q gives %+v", source, u)
		}
	}
	for _, c := range doc.Comments {
		if !strings.Contains(source[c.Start:c.End], c.Text) || c.Next.End < c.Next.Start || c.Next.End > len(source) || c.Line.Start > c.Start || c.Line.End < c.End {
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
			parts = append(parts, strings.FieldsFunc(line, scan.IsWordRune)...)
		}
	}
	return parts
}

func TestPropertyLineEndsNeverChangeTheProse(t *testing.T) {
	for _, f := range tested() {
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

// FuzzFormats gives each input to every format, or to those of -formats.
func FuzzFormats(f *testing.F) {
	for _, format := range tested() {
		for _, c := range casesOf(f, format) {
			f.Add(c.source)
		}
	}
	f.Fuzz(func(t *testing.T, source string) {
		for _, format := range tested() {
			parseSoundly(t, format, source)
			format.DeclaredEncoding([]byte(source))
			format.Unmarked().For([]byte(source))
			format.IgnoreEdit(source, len(source)/2, "svlint-ignore-next-line")
			format.IgnoreLineEdit(source, len(source)/2, "svlint-ignore-line")
		}
	})
}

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

func spanAt(offset int) finding.Span { return finding.Span{Start: offset, End: offset + 1} }
