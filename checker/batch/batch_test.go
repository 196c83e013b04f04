package batch

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"svlint/checker"
	"svlint/checker/project"
	"svlint/models"
)

func TestPropertyInOrderKeepsOrderAndLittleElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const lookAhead = 3
		var read, working atomic.Int64
		endless := func(yield func(int64) bool) {
			for yield(read.Add(1)) {
			}
		}
		work := func(n int64) int64 {
			working.Add(1)
			defer working.Add(-1)
			time.Sleep(time.Duration(n * 7919 % 100))
			return n
		}
		var want int64
		for got := range inOrder(endless, lookAhead, work) {
			if want++; got != want || read.Load() > got+int64(runtime.GOMAXPROCS(0)*lookAhead+1) {
				t.Fatalf("got %d as number %d, with %d read", got, want, read.Load())
			}
			if got == 500 {
				break
			}
		}
		if working.Load() != 0 {
			t.Error("work goes on after the loop")
		}
	})
}

func TestProgressShowsOnlyInALongRunAndMakesWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var screen strings.Builder
		terminal := Stream{Writer: &screen, Terminal: true}
		console := Console{Out: terminal, Err: terminal}
		var p progress
		p.share(&console)
		p.start()
		p.files.Add(7)
		fmt.Fprint(console.Out, "early\n")
		time.Sleep(progressDelay + progressInterval/2)
		fmt.Fprint(console.Out, "la")
		time.Sleep(progressInterval)
		fmt.Fprint(console.Out, "te\n")
		time.Sleep(progressInterval)
		p.stop()
		time.Sleep(time.Second)
		want := "early\n\rChecked 7 files in 0.5 s…\x1b[K\r\x1b[Klate\n\rChecked 7 files in 0.7 s…\x1b[K\r\x1b[K"
		if screen.String() != want {
			t.Errorf("got %q, want %q", screen.String(), want)
		}
	})
}

func TestDiff(t *testing.T) {
	const before = "a\n1\n2\n3\n4\n5\n6\n7\nb\nc\n8\nd"
	const last = "-d\n\\ No newline at end of file\n+D\n\\ No newline at end of file\n"
	for after, want := range map[string]string{
		"A\n1\n2\n3\n4\n5\n6\n7\nB\nc\n8\nD": "@@ -1,4 +1,4 @@\n-a\n+A\n 1\n 2\n 3\n@@ -6,7 +6,7 @@\n 5\n 6\n 7\n-b\n+B\n c\n 8\n" + last,
		"a1\n2\n3\n4\n5\n6\n7\nb\nc\n8\nD":   "@@ -1,5 +1,4 @@\n-a\n-1\n+a1\n 2\n 3\n 4\n@@ -9,4 +8,4 @@\n b\n c\n 8\n" + last,
	} {
		if got := string(newPatcher(nil, "").text("x\ny", change{before, after})); got != `--- "a/x\012y"`+"\n"+`+++ "b/x\012y"`+"\n"+want {
			t.Errorf("%q gave\n%s", after, got)
		}
	}
}

var shared = checker.New(models.Embedded())

func tag(text string) (string, error) {
	var out strings.Builder
	console := Console{In: iotest.HalfReader(strings.NewReader(text)), Out: Stream{Writer: &out}}
	err := Tag(shared, project.NewFinder(project.Options{}), console, standardInput)
	return out.String(), err
}

func TestTaggingTheOutputAgainChangesNothing(t *testing.T) {
	once, err := tag(strings.Repeat("Hen läser sin bok. Vi såg dem i går.\n\n", 4000))
	if err != nil || strings.Count(once, "# text = Vi såg dem i går.\n") != 4000 {
		t.Fatalf("%v, %.200s", err, once)
	}
	for _, lineEnd := range []string{"\n", "\r\n"} {
		want := strings.ReplaceAll(once, "\n", lineEnd)
		if twice, err := tag("\ufeff" + strings.ReplaceAll(want, "|", "")); err != nil || twice != want {
			t.Errorf("%v, %.200s", err, twice)
		}
	}
	if _, err := tag(once + "1\tbok\n"); err == nil || !strings.Contains(err.Error(), fmt.Sprintf("line %d:", strings.Count(once, "\n")+1)) {
		t.Errorf("a broken last line gave %v", err)
	}
}

// FuzzCoNLLU wants an error, or the same rows with nothing changed but tags.
func FuzzCoNLLU(f *testing.F) {
	f.Add("2-3\tx\t_\t_\t_\t_\t_\t_\t_\t_\r\n\n# a\n1\t\t\t\t\t\t\t\t\t")
	f.Fuzz(func(t *testing.T, text string) {
		text = "1\tEtt\t_\t_\t_\t_\t_\t_\t_\t_\n" + text
		untagged := func(text string) (rows []string) {
			for line := range strings.Lines(text) {
				if columns := strings.Split(line, "\t"); len(columns) == 10 {
					line = strings.Join(slices.Delete(columns, 4, 5), "\t")
				}
				rows = append(rows, line)
			}
			return rows
		}
		if got, err := tag(text); err == nil && !slices.Equal(untagged(got), untagged(text)) {
			t.Errorf("got %q", got)
		}
	})
}
