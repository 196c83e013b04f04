// Package console knows the standard streams, and what a terminal can show.
package console

import (
	"fmt"
	"io"
	"os"

	"github.com/mattn/go-isatty"
	"golang.org/x/term"

	"svlint/checker/report"
)

// A Console is the standard streams of a job.
type Console struct {
	In io.Reader
	// Typed tells that In is a terminal.
	Typed    bool
	Out, Err Stream
}

// A Stream is an output, and what it can show.
type Stream struct {
	io.Writer
	// Terminal tells that a person reads it, and Redraws that its lines can be written over.
	Terminal, Redraws bool
	Colour            bool
	// Width is a terminal's number of columns, or 0.
	Width int
}

// ColourModes are the answers to when colour is used.
var ColourModes = []string{"auto", "always", "never"}

// New returns the streams of the process, given one of ColourModes.
func New(colour string) Console {
	stream := func(file *os.File) Stream {
		s := Stream{Writer: file, Terminal: isTerminal(file)}
		s.Redraws = s.Terminal && os.Getenv("TERM") != "dumb"
		s.Colour = colour == "always" || colour == "auto" && s.Redraws && os.Getenv("NO_COLOR") == ""
		s.Width, _, _ = term.GetSize(int(file.Fd()))
		return s
	}
	return Console{os.Stdin, isTerminal(os.Stdin), stream(os.Stdout), stream(os.Stderr)}
}

func isTerminal(file *os.File) bool {
	return isatty.IsTerminal(file.Fd()) || isatty.IsCygwinTerminal(file.Fd())
}

// Complain prints an error.
func (c Console) Complain(message string) {
	fmt.Fprintf(c.Err, "svlint: %s\n", report.Printable(message))
}

// WriteText writes a user's own text: byte for byte to a program, and made harmless to a terminal.
func (s Stream) WriteText(text []byte) error {
	if s.Terminal {
		text = []byte(report.PrintableLines(string(text)))
	}
	_, err := s.Write(text)
	return err
}
