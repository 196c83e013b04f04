package report

import (
	"bufio"
	"encoding/json"
	"fmt"
	"path/filepath"
	"unicode/utf8"
)

// jsonFormat is svlint's own format for programs: one array, a finding a line.
type jsonFormat struct{ jsonArray }

type jsonFinding struct {
	Path string `json:"path"`
	region
	Rule     string    `json:"rule"`
	Severity string    `json:"severity"`
	Message  string    `json:"message"`
	Fixes    []jsonFix `json:"fixes"`
}

type jsonFix struct {
	Title string     `json:"title"`
	Safe  bool       `json:"safe"`
	Edits []jsonEdit `json:"edits"`
}

type jsonEdit struct {
	region
	NewText string `json:"newText"`
}

func (j *jsonFormat) file(out *bufio.Writer, file *File) {
	for _, f := range file.Findings {
		fixes := make([]jsonFix, len(f.Fixes))
		for i, fix := range f.Fixes {
			fixes[i] = jsonFix{Title: fix.Title.In(file.Language), Safe: fix.Safe}
			for _, edit := range fix.Edits {
				fixes[i].Edits = append(fixes[i].Edits, jsonEdit{file.region(edit.Span), edit.NewText})
			}
		}
		j.add(out, jsonFinding{filepath.ToSlash(file.Path), file.region(f.Span), f.Rule, f.Severity.String(), f.Message.In(file.Language), fixes})
	}
}

// A jsonArray is written an element at a time.
type jsonArray struct{ started bool }

func (a *jsonArray) begin(out *bufio.Writer) { out.WriteByte('[') }

func (a *jsonArray) add(out *bufio.Writer, element any) {
	if a.started {
		out.WriteString(",\n")
	}
	a.started = true
	writeJSON(out, element)
}

func (a *jsonArray) end(out *bufio.Writer, _ *ending) { out.WriteString("]\n") }

// writeJSON also escapes what JSON allows as it is, but a terminal or a CI service would obey.
func writeJSON(out *bufio.Writer, value any) {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err) // the reports hold only strings, numbers and booleans
	}
	done := 0
	for i, c := range encoded {
		if c != '#' && c <= '~' {
			continue
		}
		if r, size := utf8.DecodeRune(encoded[i:]); r == '#' || steers(r) {
			fmt.Fprintf(out, `%s\u%04x`, encoded[done:i], r)
			done = i + size
		}
	}
	out.Write(encoded[done:])
}
