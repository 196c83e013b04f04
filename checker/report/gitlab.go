package report

import (
	"bufio"

	"svlint/checker/finding"
)

// gitlabFormat writes a GitLab Code Quality report.
type gitlabFormat struct{ jsonArray }

type gitlabIssue struct {
	Description string `json:"description"`
	CheckName   string `json:"check_name"`
	Fingerprint string `json:"fingerprint"`
	Severity    string `json:"severity"`
	Location    struct {
		Path  string `json:"path"`
		Lines struct {
			Begin int `json:"begin"`
			End   int `json:"end"`
		} `json:"lines"`
	} `json:"location"`
}

var gitlabSeverities = [...]string{finding.Info: "info", finding.Warning: "minor", finding.Error: "major"}

func (g *gitlabFormat) file(out *bufio.Writer, file *File) {
	for f, fingerprint := range file.fingerprints() {
		issue := gitlabIssue{
			Description: visible(f.Message.In(file.Language)),
			CheckName:   f.Rule, Fingerprint: fingerprint, Severity: gitlabSeverities[f.Severity],
		}
		at := file.region(f.Span)
		issue.Location.Path, issue.Location.Lines.Begin, issue.Location.Lines.End = file.RepositoryPath, at.Line, at.EndLine
		g.add(out, issue)
	}
}
