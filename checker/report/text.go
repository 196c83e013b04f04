package report

import (
	"bufio"
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"svlint/checker/finding"
	"svlint/checker/source"
)

// textFormat is for people: each finding with an excerpt.
type textFormat struct {
	unframed
	Options
}

func (t textFormat) file(out *bufio.Writer, file *File) {
	for _, f := range file.Findings {
		out.WriteString(file.Show(f, file.lines, t.Options))
		out.WriteByte('\n')
	}
}

// conciseFormat has one line a finding.
type conciseFormat struct {
	unframed
	palette
}

func (c conciseFormat) file(out *bufio.Writer, file *File) {
	for i := range file.Findings {
		out.WriteString(file.headline(&file.Findings[i], c.palette))
	}
}

var severityLabels = [...]finding.Text{
	finding.Info:    {English: "info", Swedish: "upplysning"},
	finding.Warning: {English: "warning", Swedish: "varning"},
	finding.Error:   {English: "error", Swedish: "fel"},
}

func (f *File) headline(found *finding.Finding, colours palette) string {
	at := f.lines.Position(found.Start, source.CodePoints)
	place := atLineStart(visible(f.Path)) + ":" + strconv.Itoa(at.Line+1) + ":" + strconv.Itoa(at.Column+1) + ":"
	return defuse(colours.bold(place) + " " + colours.severity(found.Severity, severityLabels[found.Severity].In(f.Language)+":") + " " +
		visible(found.Message.In(f.Language)) + " " + colours.faint("["+found.Rule+"]") + "\n")
}

// The width of an excerpt when it goes to no terminal, and the least that it is given on one.
const defaultWidth, minWidth = 100, 30

// Show returns one finding as the text format has it, given the lines of the file's text.
func (f File) Show(found finding.Finding, lines *source.Mapper, options Options) string {
	f.lines = lines
	colours := palette(options.Colour)
	marks := marksOf(&found, f.Text, lines)
	digits := len(strconv.Itoa(marks[len(marks)-1].line + 1))
	// The last column is left empty, as some terminals go to the next line when it is filled.
	room := max(cmp.Or(options.Width, defaultWidth), minWidth) - len("  ") - digits - len(" | ") - 1
	var shown strings.Builder
	shown.WriteString(f.headline(&found, colours))
	for rows := 0; len(marks) > 0 && rows < maxRows; rows++ {
		var row []stretch
		number := marks[0].line + 1
		row, marks = excerpt(f.Text, lines, marks, room)
		var words, underline strings.Builder
		for _, s := range row {
			if s.marked {
				words.WriteString(colours.severity(found.Severity, s.text))
				underline.WriteString(colours.severity(found.Severity, strings.Repeat("^", max(1, cells(s.text)))))
			} else {
				words.WriteString(s.text)
				underline.WriteString(strings.Repeat(" ", cells(s.text)))
			}
		}
		fmt.Fprintf(&shown, "  %s %s\n  %s %s\n", colours.faint(fmt.Sprintf("%*d |", digits, number)), defuse(words.String()),
			colours.faint(strings.Repeat(" ", digits)+" |"), strings.TrimRight(underline.String(), " "))
	}
	return shown.String()
}
