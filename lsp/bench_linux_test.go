package lsp

import (
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	protocol "github.com/tliron/glsp/protocol_3_16"
	"golang.org/x/sys/unix"

	"svlint/checker/project"
	"svlint/checker/token"
	"svlint/lsp/action"
)

var prosePath = flag.String("prose", "", "a `file` of correct Swedish, a paragraph or sentence a line, for the benchmarks")

func readProse(b *testing.B) string {
	if *prosePath == "" {
		b.Skip("needs -prose FILE")
	}
	raw, err := os.ReadFile(*prosePath)
	must(b, err)
	return string(raw)
}

// BenchmarkFlashes types a thousand sentences, drawn at random, and counts those that flash a finding.
func BenchmarkFlashes(b *testing.B) {
	var sentences []string
	for line := range strings.Lines(readProse(b)) {
		for words := range token.Sentences(line, new([]token.Token)) {
			if sentence := line[words[0].Start:words[len(words)-1].End]; len(words) > 4 && strings.TrimRight(sentence, ".!?") != sentence {
				sentences = append(sentences, sentence)
			}
		}
	}
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(sentences), func(i, j int) { sentences[i], sentences[j] = sentences[j], sentences[i] })
	sentences = sentences[:min(len(sentences), 1000)]
	for _, in := range surroundings {
		b.Run(in.name, func(b *testing.B) {
			flashing := start(b, object{}).flashing(in.text, in.keys, sentences)
			b.ReportMetric(100*float64(len(flashing))/float64(len(sentences)), "%")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkProtocol measures the built program through its standard input and output.
func BenchmarkProtocol(b *testing.B) {
	lines := typeset(readProse(b))
	if len(lines) < 20_000 {
		b.Fatalf("%s makes %d lines, and 20,000 are needed", *prosePath, len(lines))
	}
	program, dir := filepath.Join(b.TempDir(), "svlint"), b.TempDir()
	if out, err := exec.Command("go", "build", "-trimpath", "-o", program, "../cmd/svlint").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	must(b, project.Init(filepath.Join(dir, project.ConfigName)))
	uri := uriIn(dir, "bok.md")
	run := func(name string, measure func(*process)) {
		b.Run(name, func(b *testing.B) {
			p := spawn(b, program, dir)
			measure(p)
			p.report()
		})
	}

	for _, size := range []int{500, 10_000} {
		text := strings.Join(lines[:size], "\n")
		b.Run(fmt.Sprintf("start-%d-lines", size), func(b *testing.B) {
			var all timings
			for range 20 {
				began := time.Now()
				p := spawn(b, program, dir)
				p.open(uri, "markdown", text)
				p.diagnostics(uri)
				all.add(p.out.lastRead().Sub(began), p.cpu())
				p.stop()
			}
			all.report(b)
		})
		run(fmt.Sprintf("edit-%d-lines", size), func(p *process) { p.timeKeys(uri, lines[:size], 1000) })
		for _, request := range requests {
			run(fmt.Sprintf("%s-%d-lines", request.name, size), func(p *process) {
				p.open(uri, "markdown", text)
				findings := p.diagnostics(uri)
				for i := range 100 {
					p.time(func() { request.send(p.editor, uri, findings[i%len(findings)].Range) })
				}
			})
		}
	}
	run("edit-10000-lines-of-one-paragraph", func(p *process) {
		p.timeKeys(uri, slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return len(line) < 60 || line[0] == '-' })[:10_000], 200)
	})
	run("edit-10000-lines-with-an-error-in-each", func(p *process) {
		p.timeKeys(uri, slices.Repeat([]string{"- Vi har en hus."}, 10_000), 100)
	})
	run("10000-edits-200-files", func(p *process) {
		p.open(uri, "markdown", strings.Join(lines[:500], "\n"))
		for file := range 200 {
			first := file * (len(lines) - 500) / 200
			p.timeKeys(uriIn(dir, fmt.Sprintf("%d/kapitel.md", file)), lines[first:first+500], 50)
		}
	})
	run("refuse-70-MiB", func(p *process) {
		p.time(func() {
			p.open(uri, "markdown", strings.Repeat(lines[2]+"\n", 70<<20/(len(lines[2])+1)))
			p.diagnostics(uri)
		})
	})

	written := 0
	for _, files := range []int{100, 10_000} {
		run(fmt.Sprintf("workspace-%d-files", files), func(p *process) {
			writeChapters(p.b, dir, lines, &written, files)
			p.time(p.checkWorkspace)
		})
		run(fmt.Sprintf("save-among-%d-files", files), func(p *process) {
			writeChapters(p.b, dir, lines, &written, files)
			p.checkWorkspace()
			for i := range 20 {
				write(p.b, filepath.Join(dir, "bok.md"), strings.Repeat("\n", i)+wrongArticle)
				p.time(func() {
					p.notify(protocol.MethodTextDocumentDidSave, object{})
					p.await(func(published publication) bool { return published.URI == uri })
				})
			}
			must(p.b, os.Remove(filepath.Join(dir, "bok.md")))
		})
	}
	run("edit-500-lines-while-10000-files-are-checked", func(p *process) {
		writeChapters(p.b, dir, lines, &written, 10_000)
		p.notify(protocol.MethodWorkspaceExecuteCommand, object{"command": commandCheckWorkspace})
		for len(p.alerts) == 0 {
			p.keyInterval = 10 * time.Millisecond
			p.timeKeys(uri, lines[:500], 50)
		}
	})
}

// requests are made at a finding.
var requests = []struct {
	name string
	send func(e *editor, uri string, at protocol.Range)
}{
	{"hover", func(e *editor, uri string, at protocol.Range) {
		e.call(protocol.MethodTextDocumentHover, object{"textDocument": object{"uri": uri}, "position": at.Start}, nil)
	}},
	{"actions", func(e *editor, uri string, at protocol.Range) { e.actions(uri, at) }},
	{"fix-all", func(e *editor, uri string, at protocol.Range) { e.actions(uri, at, action.KindFixAll) }},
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

// writeChapters adds files of 30 lines, 50 to a folder, until there are so many.
func writeChapters(b *testing.B, dir string, lines []string, written *int, files int) {
	for ; *written < files; *written++ {
		first := *written * 30 % (len(lines) - 30)
		write(b, filepath.Join(dir, fmt.Sprintf("del-%d/%d.md", *written/50, *written)), strings.Join(lines[first:first+30], "\n"))
	}
}

// A process is the built server, and the times that it has taken.
type process struct {
	*editor
	timings
	b           *testing.B
	command     *exec.Cmd
	out         *timedReader
	keyInterval time.Duration
}

// A timedReader keeps the time that the client takes to decode an answer out of the server's.
type timedReader struct {
	io.Reader
	last atomic.Pointer[time.Time]
}

func (r *timedReader) Read(p []byte) (int, error) {
	defer func() { r.last.Store(new(time.Now())) }()
	return r.Reader.Read(p)
}

func (r *timedReader) lastRead() time.Time { return *r.last.Load() }

func spawn(b *testing.B, program, dir string) *process {
	command := exec.CommandContext(b.Context(), program, "lsp")
	in, _ := command.StdinPipe()
	out, _ := command.StdoutPipe()
	must(b, command.Start())
	p := &process{b: b, command: command, out: &timedReader{Reader: out}}
	p.editor = connect(b, p.out, in)
	p.call(protocol.MethodInitialize, object{"rootUri": uriOf(dir), "capabilities": likeVSCode}, nil)
	return p
}

func (p *process) stop() {
	p.call(protocol.MethodShutdown, nil, nil)
	p.notify(protocol.MethodExit, nil)
	receive(p.t, p.conn.DisconnectNotify())
	must(p.b, p.command.Wait())
}

// cpu returns the time that all of the server's threads have run.
func (p *process) cpu() time.Duration {
	var used unix.Timespec
	must(p.b, unix.ClockGettime(int32(^p.command.Process.Pid<<3|2), &used)) // as clock_getcpuclockid has it
	return time.Duration(used.Nano())
}

func (p *process) time(exchange func()) {
	began, used := time.Now(), p.cpu()
	exchange()
	p.add(p.out.lastRead().Sub(began), p.cpu()-used)
}

// timeKeys opens a document, types sentences a key at a time on random lines, and closes it.
func (p *process) timeKeys(uri string, lines []string, keys int) {
	const sentence = " Nu har vi läst en beslut om att bygga fler vägar."
	p.open(uri, "markdown", strings.Join(lines, "\n"))
	p.diagnostics(uri)
	random := rand.New(rand.NewPCG(1, 1))
	for range keys / len([]rune(sentence)) {
		line := random.IntN(len(lines))
		for _, key := range sentence {
			time.Sleep(p.keyInterval)
			p.time(func() {
				p.send(uri, edit(span(line, 1<<20, line, 1<<20), string(key)))
				p.diagnostics(uri)
			})
		}
	}
	p.close(uri)
}

func (p *process) checkWorkspace() {
	p.notify(protocol.MethodWorkspaceExecuteCommand, object{"command": commandCheckWorkspace})
	for {
		select {
		case <-p.publications:
		case <-p.alerts:
			return
		}
	}
}

// report gives the times, and the memory at its peak and after a second's rest.
func (p *process) report() {
	p.timings.report(p.b)
	time.Sleep(time.Second)
	p.b.ReportMetric(p.memory("VmHWM"), "peak-MiB")
	p.b.ReportMetric(p.memory("VmRSS"), "rest-MiB")
	p.stop()
}

// memory returns a figure of the server's resident memory, with the program and its models, in MiB.
func (p *process) memory(field string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.command.Process.Pid))
	_, rest, _ := strings.Cut(string(status), field+":")
	var kibibytes float64
	if _, unread := fmt.Sscan(rest, &kibibytes); unread != nil {
		p.t.Fatalf("no %s: %v", field, err)
	}
	return kibibytes / 1024
}

// timings are by the clock and in the server's CPU time.
type timings struct{ wall, cpu []time.Duration }

func (t *timings) add(wall, cpu time.Duration) {
	t.wall, t.cpu = append(t.wall, wall), append(t.cpu, cpu)
}

func (t *timings) report(b *testing.B) {
	for unit, times := range map[string][]time.Duration{"ms": t.wall, "cpu-ms": t.cpu} {
		slices.Sort(times)
		b.ReportMetric(times[len(times)/2].Seconds()*1000, "p50-"+unit)
		b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-"+unit)
	}
	b.ReportMetric(0, "ns/op")
}
