package lsp

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/project"
)

var prosePath = flag.String("prose", "", "a `file` of Swedish, a paragraph or sentence a line, for BenchmarkProtocol")

// BenchmarkProtocol measures the built program through its standard input and output.
func BenchmarkProtocol(b *testing.B) {
	if *prosePath == "" || runtime.GOOS != "linux" {
		b.Skip("needs -prose FILE, and Linux for its measure of memory")
	}
	raw, err := os.ReadFile(*prosePath)
	if err != nil {
		b.Fatal(err)
	}
	lines := typeset(string(raw))
	if len(lines) < 20_000 {
		b.Fatalf("%s makes %d lines, and 20,000 are needed", *prosePath, len(lines))
	}
	dir := b.TempDir()
	if out, err := exec.Command("go", "build", "-trimpath", "-o", dir, "../cmd/svlint").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	if err := project.Init(filepath.Join(dir, project.ConfigName)); err != nil {
		b.Fatal(err)
	}
	uri := uriIn(dir, "bok.md")

	b.Run("start", func(b *testing.B) {
		var times []time.Duration
		var cpu time.Duration
		for range 100 {
			began := time.Now()
			p := spawn(b, dir)
			p.open(uri, "markdown", strings.Join(lines[:500], "\n"))
			p.diagnostics(uri)
			times = append(times, time.Since(began))
			cpu += p.stop()
		}
		b.ReportMetric(milliseconds(cpu)/float64(len(times)), "cpu-ms/start")
		reportTimes(b, times)
	})
	for _, size := range []int{500, 10_000} {
		b.Run(fmt.Sprintf("edit-%d-lines", size), func(b *testing.B) {
			p := spawn(b, dir)
			times := p.typeIn(uri, lines[:size], 1000)
			b.ReportMetric(p.memory("VmHWM"), "peak-MiB")
			b.ReportMetric(milliseconds(p.stop())/float64(len(times)), "cpu-ms/edit")
			reportTimes(b, times)
		})
	}
	b.Run("10000-edits-200-files", func(b *testing.B) {
		p := spawn(b, dir)
		defer p.stop()
		p.open(uri, "markdown", strings.Join(lines[:500], "\n"))
		for file := range 200 {
			first := file * (len(lines) - 500) / 200
			p.typeIn(uriIn(dir, fmt.Sprintf("%d/kapitel.md", file)), lines[first:first+500], 50)
			if done := file + 1; done%50 == 0 {
				b.ReportMetric(p.memory("VmRSS"), fmt.Sprintf("MiB-after-%03d", done))
			}
		}
		b.ReportMetric(p.memory("VmHWM"), "peak-MiB")
	})
}

// typeset makes lines of Markdown: paragraphs wrapped at 80 columns, with headings and lists,
// and the article swapped in every twentieth "ett".
func typeset(prose string) (lines []string) {
	articles := 0
	for n, paragraph := range strings.Split(prose, "\n") {
		line := map[int]string{0: "## Avsnitt\n\n", 4: "- ", 5: "- "}[n%10]
		for word := range strings.FieldsSeq(paragraph) {
			if word == "ett" {
				if articles++; articles%20 == 0 {
					word = "en"
				}
			}
			if len(line)+len(word) > 80 {
				lines, line = append(lines, strings.Split(strings.TrimSpace(line), "\n")...), ""
			}
			line += word + " "
		}
		lines = append(lines, strings.Split(strings.TrimSpace(line)+"\n", "\n")...)
	}
	return lines
}

type process struct {
	*editor
	command *exec.Cmd
}

func spawn(b *testing.B, dir string) process {
	command := exec.CommandContext(b.Context(), filepath.Join(dir, "svlint"), "lsp")
	in, _ := command.StdinPipe()
	out, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		b.Fatal(err)
	}
	p := process{connect(b, out, in), command}
	p.call(protocol.MethodInitialize, object{"rootUri": uriOf(dir)}, nil)
	return p
}

// stop returns the CPU time that the server used.
func (p process) stop() time.Duration {
	p.call(protocol.MethodShutdown, nil, nil)
	p.notify(protocol.MethodExit, nil)
	receive(p.t, p.conn.DisconnectNotify())
	if err := p.command.Wait(); err != nil {
		p.t.Fatalf("the server ended with %v", err)
	}
	return p.command.ProcessState.UserTime() + p.command.ProcessState.SystemTime()
}

// typeIn opens a document, types sentences a key at a time on random lines, and closes it.
// It returns the time from each key to its diagnostics.
func (p process) typeIn(uri string, lines []string, keys int) (times []time.Duration) {
	p.open(uri, "markdown", strings.Join(lines, "\n"))
	p.diagnostics(uri)
	random := rand.New(rand.NewPCG(1, 1))
	for len(times) < keys {
		line := random.IntN(len(lines))
		for _, key := range " Nu har vi läst en beslut om att bygga fler vägar." {
			began := time.Now()
			p.send(uri, edit(span(line, 1<<20, line, 1<<20), string(key)))
			p.diagnostics(uri)
			times = append(times, time.Since(began))
		}
	}
	p.close(uri)
	return times
}

// memory returns a figure of the server's resident memory, with the program and its models, in MiB.
func (p process) memory(field string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.command.Process.Pid))
	_, rest, _ := strings.Cut(string(status), field+":")
	var kibibytes float64
	if _, unread := fmt.Sscan(rest, &kibibytes); unread != nil {
		p.t.Fatalf("no %s: %v", field, err)
	}
	return kibibytes / 1024
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func reportTimes(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(milliseconds(times[len(times)/2]), "p50-ms")
	b.ReportMetric(milliseconds(times[len(times)*95/100]), "p95-ms")
	b.ReportMetric(0, "ns/op")
}
