//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/term"
)

// A terminal runs svlint as a person would, in a folder of its own.
type terminal struct {
	*testing.T
	dir      string
	command  *exec.Cmd
	keyboard *os.File
	mode     term.State
	output   chan string
	// unread is what has been shown since the last thing that was waited for.
	unread string
}

// among returns a terminal of 60 columns in a folder of files, given as names and contents.
func among(t *testing.T, files ...string) *terminal {
	t.Parallel()
	s := &terminal{T: t, dir: t.TempDir(), output: make(chan string, 1000)}
	for i := 0; i < len(files); i += 2 {
		s.write(files[i], files[i+1])
	}
	return s
}

func (s *terminal) run(args string) *terminal {
	keyboard, tty, err := pty.Open()
	s.must(err)
	defer tty.Close()
	s.must(pty.Setsize(keyboard, &pty.Winsize{Rows: 24, Cols: 60}))
	mode, err := term.GetState(int(tty.Fd()))
	s.must(err)
	s.keyboard, s.mode, s.command = keyboard, *mode, exec.CommandContext(s.Context(), "svlint", strings.Fields(args)...)
	s.command.Dir, s.command.Env = s.dir, append(os.Environ(), "NO_COLOR=1", "TERM=xterm")
	s.command.Stdin, s.command.Stdout, s.command.Stderr = tty, tty, tty
	s.command.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	s.must(s.command.Start())
	s.Cleanup(func() { keyboard.Close() })
	go func() {
		defer close(s.output)
		for buffer := make([]byte, 4096); ; {
			n, err := keyboard.Read(buffer)
			if s.output <- strings.ReplaceAll(string(buffer[:n]), "\r", ""); err != nil {
				return
			}
		}
	}()
	return s
}

func (s *terminal) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *terminal) write(name, content string) {
	s.must(os.WriteFile(filepath.Join(s.dir, name), []byte(content), 0o644))
}

func (s *terminal) holds(name, want string) {
	s.Helper()
	if got, err := os.ReadFile(filepath.Join(s.dir, name)); string(got) != want {
		s.Errorf("%s holds %q, not %q (%v)", name, got, want, err)
	}
}

// sees waits for a pattern, and returns all that was shown up to its end.
func (s *terminal) sees(pattern string) (shown string) {
	s.Helper()
	for {
		if at := regexp.MustCompile("(?s)" + pattern).FindStringIndex(s.unread); at != nil {
			shown, s.unread = s.unread[:at[1]], s.unread[at[1]:]
			return shown
		}
		select {
		case more, open := <-s.output:
			if s.unread += more; open {
				continue
			}
		case <-time.After(time.Minute):
		}
		s.Fatalf("no /%s/ in:\n%s", pattern, s.unread)
	}
}

// answers waits for the next question, which must match the pattern, and types some keys.
func (s *terminal) answers(pattern, keys string) {
	s.Helper()
	if question := s.sees(`q\]: `); !regexp.MustCompile("(?s)" + pattern).MatchString(question) {
		s.Fatalf("no /%s/ in:\n%s", pattern, question)
	}
	_, err := io.WriteString(s.keyboard, keys)
	s.must(err)
}

func (s *terminal) ends(pattern string, status int) {
	s.Helper()
	s.sees(pattern)
	if _ = s.command.Wait(); s.command.ProcessState.ExitCode() != status {
		s.Errorf("it ended with %v, not status %d", s.command.ProcessState, status)
	}
	if mode, err := term.GetState(int(s.keyboard.Fd())); err == nil && *mode != s.mode {
		s.Error("the terminal is left in another mode")
	}
	if left, _ := filepath.Glob(filepath.Join(s.dir, ".svlint*")); left != nil {
		s.Errorf("it left %v", left)
	}
}

// No fix in a heading is safe.
const (
	interactive = "check --fix --interactive"
	headings    = "# Vi har en hus\n\nVi har en bord.\n\n# Vi har en tak\n"
)

func TestInteractiveAppliesSafeFixesAndAsksAboutTheRest(t *testing.T) {
	s := among(t, "a.md", headings, "b.md", headings, "c.md", headings).run(interactive)
	s.answers(`a.md:1:10: error: .*\^\^\n  1  Change to “ett”\n.*2 left`, "7\n")
	s.answers(`\[1,s,n,q\]`, "s\n")
	s.answers(`a.md:5:10.*1 left`, "1\n")
	s.answers(`b.md:1:10`, "n\n")
	s.answers(`c.md:1:10`, "\n")
	s.answers(`c.md:5:10`, "Q\n")
	s.ends(`Checked 3 files: 5 errors.\nFixed 4 findings`, 1)
	s.holds("a.md", "# Vi har en hus\n\nVi har ett bord.\n\n# Vi har ett tak\n")
	s.holds("c.md", "# Vi har en hus\n\nVi har ett bord.\n\n# Vi har en tak\n")
}

func TestInteractiveChecksAgainAfterAFix(t *testing.T) {
	s := among(t, "a.md", "# Vi behöver en anvädarkonto\n").run(interactive)
	s.answers(`\[spelling\].*1 left`, "1\n")
	s.answers(`\[en-ett\]`, "1\n")
	s.ends(`Fixed 2 findings`, 0)
	s.holds("a.md", "# Vi behöver ett användarkonto\n")
}

func TestInteractiveAddsAWordForAllFiles(t *testing.T) {
	const text = "# Vi behöver en ny anvädarlista\n"
	s := among(t, "a.md", text, "b.md", text, "svlint.toml", "words = []\r\n").run(interactive + " --message-language sv")
	s.answers(`fel: .*  a  Lägg till ”anvädarlista”`, "a\n")
	s.ends(`Lade till ”anvädarlista” .*Granskade 2 filer: inget att anmärka`, 0)
	s.holds("svlint.toml", "words = [\"anvädarlista\"]\r\n")
	s.holds("b.md", text)
}

func TestInteractiveKeepsEncodingModeAndLinks(t *testing.T) {
	utf16 := func(ascii string) string { return "\xff\xfe" + strings.Join(strings.Split(ascii, ""), "\x00") + "\x00" }
	s := among(t, "real.md", utf16("# Vi har en hus\r\n\r\nSlut"))
	s.must(os.Chmod(filepath.Join(s.dir, "real.md"), 0o751))
	s.must(os.Symlink("real.md", filepath.Join(s.dir, "link.md")))
	s.run("check --fix -i link.md")
	s.answers(`link.md:1:10`, "1\n")
	s.ends(`Fixed 1 finding`, 0)
	s.holds("real.md", utf16("# Vi har ett hus\r\n\r\nSlut"))
	if info, err := os.Stat(filepath.Join(s.dir, "real.md")); err != nil || info.Mode() != 0o751 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestInteractiveOverwritesNothingThatChangedMeanwhile(t *testing.T) {
	s := among(t, "a.md", "# Vi har en hus\n").run(interactive)
	s.sees(`1 left`)
	s.write("a.md", "Ny rad.\n\n# Vi har en hus\n")
	s.answers(``, "1\n")
	s.answers(`The fix was not made.*a.md has changed on disk.*a.md:3:10`, "1\n")
	s.ends(`Fixed 1 finding`, 0)
	s.holds("a.md", "Ny rad.\n\n# Vi har ett hus\n")
}

func TestInteractiveLosesNothingHoweverItEnds(t *testing.T) {
	for _, end := range []struct {
		name, key, last string
		status          int
	}{{"Ctrl-C", "\x03", "interrupted", 130}, {"Ctrl-D", "\x04", "Fixed 2 findings", 1}} {
		t.Run(end.name, func(t *testing.T) {
			s := among(t, "a.md", headings).run(interactive)
			s.answers(`a.md:1:10`, "1\n")
			s.answers(`a.md:5:10`, end.key)
			s.ends(end.last, end.status)
			s.holds("a.md", "# Vi har ett hus\n\nVi har ett bord.\n\n# Vi har en tak\n")
		})
	}
}

func TestExcerptsFillTheTerminal(t *testing.T) {
	s := among(t, "a.txt", strings.Repeat("Det regnar i dag. ", 9)+"Vi har en hus."+strings.Repeat(" Det regnar i dag.", 9)).run("check")
	s.ends(`\n  1 \| ….{51}…\n`, 1)
}

func TestGenderNamesItsSourceToAPerson(t *testing.T) {
	s := among(t).run("gender hus router")
	s.ends(`ett hus  \(listed in SALDO\)\n.* router  \(in another dictionary`, 0)
}
