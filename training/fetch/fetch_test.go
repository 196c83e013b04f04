package fetch

import (
	"context"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"svlint/models/suc"
	"svlint/training/corpus"
	"svlint/training/saldo"
)

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL + "/"
}

func filesIn(data string) (names []string) {
	_ = fs.WalkDir(os.DirFS(data), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	})
	return names
}

func TestWhatIsFetchedIsWhatTheReadersRead(t *testing.T) {
	local := serve(t, func(w http.ResponseWriter, r *http.Request) {
		switch path.Ext(r.URL.Path) {
		case ".bz2":
			http.ServeFile(w, r, "../corpus/testdata/suc.xml.bz2")
		case ".txt":
			_, _ = io.WriteString(w, "Det regnar.\n")
		case ".conllu":
			_, _ = io.WriteString(w, "1\tOch\toch\tCCONJ\tKN\t_\t0\troot\t_\t_\n")
		default:
			_, _ = io.WriteString(w, `<LexicalEntry><feat att="writtenForm" val="och"/><feat att="partOfSpeech" val="kn"/></LexicalEntry>`)
		}
	})
	var sources []Source
	for _, official := range Official {
		source := Source{Path: official.Path}
		for _, url := range official.URLs {
			source.URLs = append(source.URLs, local+path.Base(url))
		}
		sources = append(sources, source)
	}
	data := t.TempDir()
	if err := (Fetcher{Data: data, Patience: time.Minute}).Fetch(t.Context(), sources); err != nil {
		t.Fatal(err)
	}

	expect := func(what string, got, want int, err error) {
		if err != nil || got != want {
			t.Errorf("%s: got %d, %v; want %d", what, got, err, want)
		}
	}
	entries, err := saldo.Load(data)
	expect("SALDO", len(entries), 1, err)
	sentences, err := corpus.LoadSUC(data)
	expect("SUC", len(sentences), 2, err)
	for _, part := range []string{"train", "dev", "test"} {
		sentences, err = corpus.LoadTalbanken(data, part)
		expect(part, len(sentences), 1, err)
	}
	genres := 0
	err = corpus.LoadRows(data, "eukalyptus", func([]suc.Row) error { genres++; return nil })
	expect("Eukalyptus", genres, 5, err)
	texts, err := corpus.LoadTexts(data, "text")
	expect("running text", len(texts), 5, err)
}

func half(w http.ResponseWriter) {
	w.Header().Set("Content-Length", "8")
	_, _ = io.WriteString(w, "half")
	_ = http.NewResponseController(w).Flush()
}

func TestAFailureLeavesNoFileAndSparesTheOthers(t *testing.T) {
	for want, fail := range map[string]http.HandlerFunc{
		"status 404":     http.NotFound,
		"a web page":     func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<html>Log in") },
		"is empty":       func(http.ResponseWriter, *http.Request) {},
		"unexpected EOF": func(w http.ResponseWriter, _ *http.Request) { half(w) },
	} {
		good := serve(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "whole") })
		data := t.TempDir()
		err := Fetcher{Data: data, Patience: time.Minute}.Fetch(t.Context(), []Source{
			{"text/a.txt", []string{good, serve(t, fail)}},
			{"text/b.txt", []string{good}},
		})
		if err == nil || !strings.HasPrefix(err.Error(), "text/a.txt: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if files := filesIn(data); !slices.Equal(files, []string{"text/b.txt"}) {
			t.Errorf("%s: the folder holds %q", want, files)
		}
	}
}

func TestASilentServerIsGivenUp(t *testing.T) {
	url := serve(t, func(w http.ResponseWriter, r *http.Request) { half(w); <-r.Context().Done() })
	data := t.TempDir()
	err := Fetcher{Data: data, Patience: 50 * time.Millisecond}.Fetch(t.Context(), []Source{{"text/a.txt", []string{url}}})
	if err == nil || !strings.Contains(err.Error(), "sent nothing for 50ms") || filesIn(data) != nil {
		t.Errorf("got %v and the files %q", err, filesIn(data))
	}
}

func TestAnInterruptLeavesNoFile(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	url := serve(t, func(w http.ResponseWriter, r *http.Request) { half(w); interrupt(); <-r.Context().Done() })
	data := t.TempDir()
	err := Fetcher{Data: data, Patience: time.Minute}.Fetch(ctx, []Source{{"text/a.txt", []string{url}}, {"text/b.txt", []string{url}}})
	if err == nil || strings.Contains(err.Error(), "b.txt") || filesIn(data) != nil {
		t.Errorf("got %v and the files %q", err, filesIn(data))
	}
}

func TestAFileThatIsThereInAnyFormatIsKept(t *testing.T) {
	url := serve(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "whole") })
	fetcher := Fetcher{Data: t.TempDir(), Patience: time.Minute}
	err := fetcher.Fetch(t.Context(), []Source{{"text/a.txt.gz", []string{url}}, {"text/a.xml.bz2", []string{url}}})
	if files := filesIn(fetcher.Data); err != nil || !slices.Equal(files, []string{"text/a.txt.gz"}) {
		t.Errorf("got %v and the files %q", err, files)
	}
}
