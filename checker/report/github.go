package report

import (
	"bufio"
	"fmt"
	"strings"

	"svlint/checker/finding"
)

// githubFormat writes the workflow commands that GitHub Actions shows as annotations.
type githubFormat struct{ unframed }

var (
	githubLevels   = [...]string{finding.Info: "notice", finding.Warning: "warning", finding.Error: "error"}
	githubProperty = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
)

func (githubFormat) file(out *bufio.Writer, file *File) {
	path := Printable(file.RepositoryPath)
	for _, f := range file.Findings {
		at := file.region(f.Span)
		fmt.Fprintf(out, "::%s file=%s,line=%d,endLine=%d,", githubLevels[f.Severity], githubProperty.Replace(path), at.Line, at.EndLine)
		// An annotation over several lines may have no columns.
		if at.Line == at.EndLine {
			fmt.Fprintf(out, "col=%d,endColumn=%d,", at.Column, at.EndColumn)
		}
		// The log shows only the message, and GitHub only the first annotations, so the message gives the place too.
		message := fmt.Sprintf("%s:%d:%d: %s", path, at.Line, at.Column, Printable(f.Message.In(file.Language)))
		fmt.Fprintf(out, "title=svlint (%s)::%s\n", f.Rule, strings.ReplaceAll(message, "%", "%25"))
	}
}

// end annotates the run itself, since nobody opens the log of a green check.
func (githubFormat) end(out *bufio.Writer, ending *ending) {
	for _, warning := range ending.summary.Warnings {
		fmt.Fprintf(out, "::warning title=svlint::%s\n", strings.ReplaceAll(Printable(warning.In(ending.language)), "%", "%25"))
	}
}
