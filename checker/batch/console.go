package batch

import (
	"fmt"
	"io"
	"os"

	"github.com/mattn/go-isatty"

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
	Terminal, Colour bool
}

// ColourModes are the answers to when colour is used.
var ColourModes = []string{"auto", "always", "never"}

// NewConsole returns the streams of the process, given one of ColourModes.
func NewConsole(colour string) Console {
	stream := func(file *os.File) Stream {
		terminal := isatty.IsTerminal(file.Fd()) || isatty.IsCygwinTerminal(file.Fd())
		terminal = terminal && os.Getenv("TERM") != "dumb"
		return Stream{file, terminal, colour == "always" || colour == "auto" && terminal && os.Getenv("NO_COLOR") == ""}
	}
	return Console{os.Stdin, stream(os.Stdin).Terminal, stream(os.Stdout), stream(os.Stderr)}
}

// Complain prints an error.
func (c Console) Complain(err error) {
	fmt.Fprintf(c.Err, "svlint: %s\n", report.Printable(err.Error()))
}

// writeText writes a user's own text: byte for byte to a program, and made harmless to a terminal.
func (s Stream) writeText(text []byte) error {
	if s.Terminal {
		text = []byte(report.PrintableLines(string(text)))
	}
	_, err := s.Write(text)
	return err
}
