package review

import (
	"bufio"
	"context"
	"fmt"
	"strconv"
	"strings"

	"svlint/checker/finding"
	"svlint/checker/project"
	"svlint/checker/report"
)

// An action other than applyFix is the letter that chooses it, in both languages.
type action string

const (
	applyFix action = "fix"
	addWord  action = "a"
	skip     action = "s"
	nextFile action = "n"
	stop     action = "q"
)

type choice struct {
	action action
	fix    int
}

var (
	addTitle   = finding.Text{English: "Add “%s” to the project's words", Swedish: "Lägg till ”%s” bland projektets ord"}
	othersText = finding.Text{English: "  s  Skip (or just Enter)    n  Next file    q  Quit", Swedish: "  s  Hoppa över (eller bara Retur)    n  Nästa fil    q  Sluta"}
	promptText = finding.Text{English: "%d left in this file. Your choice [%s]: ", Swedish: "%d kvar i filen. Ditt val [%s]: "}
)

// ask shows a finding and what can be done about it, until it gets an answer that it knows.
func (v *visit) ask(ctx context.Context, f *finding.Finding, waiting int) choice {
	out, language := v.Console.Out, v.Settings.Language
	file := report.File{Path: v.Path, Text: v.Content.Text, Language: language}
	fmt.Fprint(out, file.Show(*f, v.lines, report.Options{Colour: out.Colour, Width: out.Width}))
	var keys []string
	choices := map[string]choice{"": {action: skip}}
	offer := func(key string, c choice, title finding.Text) {
		keys, choices[key] = append(keys, key), c
		if title != (finding.Text{}) {
			fmt.Fprintf(out, "  %s  %s\n", key, report.Printable(title.In(language)))
		}
	}
	for i, fix := range f.Fixes {
		offer(strconv.Itoa(i+1), choice{applyFix, i}, fix.Title)
	}
	if f.Word != nil && project.CheckWord(f.Word.Written) == nil {
		offer(string(addWord), choice{action: addWord}, addTitle.With(f.Word.Written))
	}
	for _, other := range []action{skip, nextFile, stop} {
		offer(string(other), choice{action: other}, finding.Text{})
	}
	fmt.Fprintln(out, othersText.In(language))
	for {
		fmt.Fprint(out, promptText.With(waiting, strings.Join(keys, ",")).In(language))
		answer, answered := v.readLine(ctx)
		if !answered {
			fmt.Fprint(out, "\n\n")
			return choice{action: stop}
		}
		if c, known := choices[strings.ToLower(strings.TrimSpace(answer))]; known {
			fmt.Fprintln(out)
			return c
		}
	}
}

// readLine leaves the terminal in its usual mode, so there is nothing to restore however svlint ends.
func (s *Session) readLine(ctx context.Context) (line string, ok bool) {
	if s.answers == nil {
		s.answers = bufio.NewReader(s.Console.In)
	}
	read := make(chan string, 1)
	go func() {
		defer close(read)
		if line, err := s.answers.ReadString('\n'); err == nil {
			read <- line
		}
	}()
	select {
	case line, ok = <-read:
	case <-ctx.Done():
	}
	return line, ok
}
