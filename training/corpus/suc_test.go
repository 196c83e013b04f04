package corpus

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const tabbed = "Åsa\tPM|NOM\nser\tVB|PRS|AKT\tse\ndet\tPN|NEU|SIN|DEF|SUB/OBJ\n\n\n&\tKN\nt ex\tAB|AN\n"

func sample(t testing.TB, name string) string {
	content, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func gzipped(content string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = io.WriteString(w, content)
	_ = w.Close()
	return packed.String()
}

// dataWith returns a data folder that holds one file.
func dataWith(t *testing.T, folder, name, content string) string {
	data := t.TempDir()
	if err := os.Mkdir(filepath.Join(data, folder), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(data, folder, name), []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return data
}

func TestSUCReadsAlikeInEveryForm(t *testing.T) {
	const want = "[{[Åsa ser det] [PM|NOM VB|PRS|AKT PN|NEU|SIN|DEF|SUB/OBJ]} {[& t ex] [KN AB|AN]}]"
	fromWindows := func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }
	for name, content := range map[string]string{
		"suc3.xml":        sample(t, "suc.xml"),
		"suc3.xml.gz":     gzipped(sample(t, "suc.xml")),
		"suc3.xml.bz2":    sample(t, "suc.xml.bz2"),
		"suc-windows.xml": fromWindows(sample(t, "suc.xml")),
		"suc-train.tab":   tabbed,
		"suc.tsv.gz":      gzipped(strings.TrimSpace(tabbed)),
		"suc-windows.tab": fromWindows(tabbed),
	} {
		if got, err := LoadSUC(dataWith(t, "tagged", name, content)); err != nil || fmt.Sprint(got) != want {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestSUCIsOptional(t *testing.T) {
	if got, err := LoadSUC(dataWith(t, "tagged", "talbanken-train.conllu", "")); got != nil || err != nil {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestMalformedSUCIsReportedWithItsLine(t *testing.T) {
	xml := sample(t, "suc.xml")
	for _, c := range []struct{ name, content, want string }{
		{"suc.tab", "Vi\tPN\nser VB\n", "line 2: expected a word, a tab and a tag"},
		{"suc.tab", "Vi\tPN\n\nser\tVERB\n", `line 3: "VERB" is not a SUC tag`},
		{"suc.tab", "Vi\tPN\ng\xe5r\tVB\n", "line 2: the text is not UTF-8"},
		{"suc.tab", "\n", "there is no sentence"},
		{"suc.xml", strings.Replace(xml, "ser</w>", "ser</x>", 1), "line 6: element <w> closed by </x>"},
		{"suc.xml", strings.Replace(xml, ` msd="KN"`, "", 1), `line 11: "" is not a SUC tag`},
		{"suc.xml", xml[:strings.Index(xml, "</text>")], "line 14: unexpected EOF"},
		{"suc.xml", "<text>\n<w msd='KN'>och</w></text>", "line 2: the word is outside every sentence"},
		{"suc.xml", "<html><p>Not found</p></html>", "there is no sentence"},
		{"suc.xml.bz2", sample(t, "suc.xml.bz2")[:100], "line 1: unexpected EOF"},
	} {
		_, err := LoadSUC(dataWith(t, "tagged", c.name, c.content))
		if err == nil || !strings.Contains(err.Error(), c.name+": "+c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestCorpusXMLServesAsRunningText(t *testing.T) {
	texts, err := LoadTexts(dataWith(t, "text", "riksdag.xml.bz2", sample(t, "suc.xml.bz2")), "text")
	if err != nil || texts[0].Name != "riksdag" || !slices.Equal(texts[0].Lines, []string{"Åsa ser det", "& t ex"}) {
		t.Errorf("got %q, %v", texts, err)
	}
}

func FuzzSUC(f *testing.F) {
	f.Add(tabbed)
	f.Add(sample(f, "suc.xml"))
	f.Fuzz(func(t *testing.T, content string) {
		for _, read := range []func(io.Reader) iter.Seq2[[]annotated, error]{readTabbed, readXML} {
			sentences, err := parseTags(read(strings.NewReader(content)))
			if err != nil && !errors.Is(err, errNoSentence) && !strings.HasPrefix(err.Error(), "line ") {
				t.Errorf("the error names no line: %v", err)
			}
			for _, s := range sentences {
				if len(s.Words) == 0 || slices.Contains(s.Words, "") {
					t.Errorf("got the sentence %q", s.Words)
				}
			}
		}
	})
}
