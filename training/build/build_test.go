package build

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"svlint/checker"
	"svlint/models/modelset"
)

// toyData writes a language of a few nouns and two sentence patterns in the real formats.
func toyData(t *testing.T) (dir string, write func(name, content string)) {
	dir = t.TempDir()
	write = func(name, content string) {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var lmf, tagged, text strings.Builder
	row := func(word, tag string) { fmt.Fprintf(&tagged, "1\t%s\t_\t_\t%s\t_\t0\tdep\t_\t_\n", word, tag) }
	for i := range 300 {
		noun, article, gender := string([]byte{'b' + byte(i%20), 'a', 'b' + byte(i/20)})+"ing", "en", "UTR"
		if i%3 == 0 {
			noun, article, gender = noun[:3]+"eri", "ett", "NEU"
		}
		fmt.Fprintf(&lmf, `<LexicalEntry><Lemma><feat att="writtenForm" val=%[1]q/><feat att="partOfSpeech" val="nn"/>`+
			`<feat att="paradigm" val="nn_2%[2]s_x"/></Lemma>`+
			`<WordForm><feat att="writtenForm" val=%[1]q/><feat att="msd" val="sg indef nom"/></WordForm></LexicalEntry>`+"\n",
			noun, strings.ToLower(gender[:1]))
		row("Hon", "PN|UTR|SIN|DEF|SUB")
		row("har", "VB|PRS|AKT")
		row(article, "DT|"+gender+"|SIN|IND")
		row(noun, "NN|"+gender+"|SIN|IND|NOM")
		row(".", "MAD")
		tagged.WriteString("\n")
		fmt.Fprintf(&text, "Hon har %s %s.\nHan har %[1]s %[2]s.\n", article, noun)
	}
	write("saldo/saldom.xml", "<Lexicon>\n"+lmf.String()+"</Lexicon>")
	write("tagged/talbanken-train.conllu", tagged.String())
	write("tagged/eukalyptus.conll", "1001\tHon\thon\tPO\t-.-.-\tPO.DEF.SIN.UTR.SUB.-\t0\tSB\t\t\n")
	write("text/toy.txt", text.String())
	return dir, write
}

func TestBuildLearnsAndRepeats(t *testing.T) {
	data, _ := toyData(t)
	outs := []string{t.TempDir(), t.TempDir()}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for i, out := range outs {
		runtime.GOMAXPROCS(1 + 2*i)
		if err := Models(data, out, nil, nil); err != nil {
			t.Fatal(err)
		}
	}
	for _, format := range modelset.Formats {
		first, _ := os.ReadFile(filepath.Join(outs[0], modelset.FileName(format)))
		second, _ := os.ReadFile(filepath.Join(outs[1], modelset.FileName(format)))
		if len(first) == 0 || !bytes.Equal(first, second) {
			t.Errorf("the two builds have different %s models", format.Kind)
		}
	}
	expectProofreading(t, outs[0])
}

// expectProofreading asks little, since the toy text gives the network only some hundred steps.
func expectProofreading(t *testing.T, dir string) {
	t.Helper()
	set, err := checker.LoadModels(dir)
	if err != nil {
		t.Fatal(err)
	}
	for text, wrong := range map[string]bool{
		"Hon har ett baberi. Han har en cabing. Hon har en dabing.":  false,
		"Hon har en baberi. Han har ett cabing. Hon har ett dabing.": true,
	} {
		if result, err := checker.New(set).Check(t.Context(), text, new(checker.Settings), nil); err != nil || len(result.Findings) > 0 != wrong {
			t.Errorf("%q got %v, %v", text, result.Findings, err)
		}
	}
}

func TestMalformedDataIsNamedWithItsLine(t *testing.T) {
	for name, c := range map[string]struct{ content, want string }{
		"saldo/saldom.xml":              {"<Lexicon>\n<LexicalEntry>\n</Lexicon>", "line 3"},
		"tagged/talbanken-train.conllu": {"# a\n1\tHus\t_\t_\tSUBST\t_\t0\troot\t_\t_\n", "line 2"},
		"tagged/eukalyptus.conll":       {"\n\n1001 Hus\n", "line 3"},
	} {
		data, write := toyData(t)
		write(name, c.content)
		out := filepath.Join(t.TempDir(), "models")
		err := Models(data, out, nil, nil)
		if err == nil || !strings.Contains(err.Error(), filepath.FromSlash(name)) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v", name, err)
		}
		if _, err := os.Stat(out); err == nil {
			t.Errorf("%s: a failed build wrote files", name)
		}
	}
}
