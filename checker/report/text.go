package report

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// textFormat is for people: each finding with its line, and its words underlined.
type textFormat struct {
	unframed
	palette
}

func (t textFormat) file(out *bufio.Writer, file *File) {
	path := atLineStart(visible(file.Path))
	for _, f := range file.Findings {
		at := file.region(f.Span)
		start, end := file.lines.Line(at.Line - 1)
		wordsEnd := max(f.Start, min(f.End, end))
		before := shown(tail(strings.TrimLeft(file.Text[max(start, f.Start-8*excerptReach):f.Start], " \t")))
		words, after := shown(head(file.Text[f.Start:wordsEnd])), shown(head(file.Text[wordsEnd:max(wordsEnd, end)]))
		number := strconv.Itoa(at.Line)
		out.WriteString(defuse(fmt.Sprintf("%s %s %s %s\n  %s %s%s%s\n  %s %s%s\n\n",
			t.bold(path+":"+number+":"+strconv.Itoa(at.Column)+":"), t.severity(f.Severity, f.Severity.String()+":"),
			visible(f.Message.In(file.Language)), t.faint("["+f.Rule+"]"),
			t.faint(number+" |"), before, t.severity(f.Severity, words), after,
			t.faint(strings.Repeat(" ", len(number))+" |"),
			strings.Repeat(" ", cells(before)), t.severity(f.Severity, strings.Repeat("^", max(1, cells(words)))))))
	}
}

// excerptReach is how many characters of a long line are shown on either side of a finding.
const excerptReach = 34

func head(text string) string {
	count := 0
	for i := range text {
		if count++; count > excerptReach {
			return text[:i] + "…"
		}
	}
	return text
}

func tail(text string) string {
	start := len(text)
	for range excerptReach {
		_, size := utf8.DecodeLastRuneInString(text[:start])
		start -= size
	}
	if start == 0 {
		return text
	}
	return "…" + text[start:]
}

// shown leaves out soft hyphens, which some terminals give a cell and others do not.
func shown(text string) string { return visible(strings.ReplaceAll(text, "\u00ad", "")) }

// cells returns how wide text is on a terminal.
func cells(text string) (n int) {
	for _, r := range text {
		switch {
		case r <= unicode.MaxLatin1:
			n++
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		case width.LookupRune(r).Kind() == width.EastAsianWide, width.LookupRune(r).Kind() == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}
