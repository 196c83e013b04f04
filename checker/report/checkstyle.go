package report

import (
	"bufio"
	"fmt"
	"html"
	"strings"
)

// checkstyleFormat writes the XML of Checkstyle, which Jenkins and reviewdog read.
type checkstyleFormat struct{}

func (checkstyleFormat) begin(out *bufio.Writer) {
	out.WriteString("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<checkstyle version=\"4.3\">\n")
}

func (checkstyleFormat) file(out *bufio.Writer, file *File) {
	fmt.Fprintf(out, "<file name=\"%s\">\n", attribute(file.Path))
	for _, f := range file.Findings {
		at := file.region(f.Span)
		fmt.Fprintf(out, "<error line=\"%d\" column=\"%d\" severity=\"%s\" message=\"%s\" source=\"svlint.%s\"/>\n",
			at.Line, at.Column, f.Severity, attribute(f.Message.In(file.Language)), f.Rule)
	}
	out.WriteString("</file>\n")
}

func (checkstyleFormat) end(out *bufio.Writer, _ *ending) { out.WriteString("</checkstyle>\n") }

// xmlNonCharacters are those that XML forbids and Printable lets through.
var xmlNonCharacters = strings.NewReplacer("\ufffe", "\ufffd", "\uffff", "\ufffd")

func attribute(text string) string {
	return html.EscapeString(xmlNonCharacters.Replace(Printable(text)))
}
