package console

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestProgressShowsOnlyInALongRunAndMakesWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var screen strings.Builder
		terminal := Stream{Writer: &screen, Terminal: true, Redraws: true}
		console := Console{Out: terminal, Err: terminal}
		var p Progress
		p.Share(&console)
		p.Start(func(files int64, seconds float64) string {
			return fmt.Sprintf("Checked %d files in %.1f s…", files, seconds)
		})
		p.Files.Add(7)
		fmt.Fprint(console.Out, "early\n")
		time.Sleep(progressDelay + progressInterval/2)
		fmt.Fprint(console.Out, "la")
		time.Sleep(progressInterval)
		fmt.Fprint(console.Out, "te\n")
		time.Sleep(progressInterval)
		p.Stop()
		time.Sleep(time.Second)
		want := "early\n\rChecked 7 files in 0.5 s…\x1b[K\r\x1b[Klate\n\rChecked 7 files in 0.7 s…\x1b[K\r\x1b[K"
		if screen.String() != want {
			t.Errorf("got %q, want %q", screen.String(), want)
		}
	})
}
