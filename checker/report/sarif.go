package report

import (
	"bufio"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"svlint/checker/finding"
	"svlint/checker/rules"
)

// sarifFormat writes a SARIF 2.1.0 log.
type sarifFormat struct {
	version string
	results jsonArray
	written int
}

// maxResults is the most that GitHub takes in one run. Any more go into further runs.
const maxResults = 25_000

type sarifText struct {
	Text string `json:"text"`
}

type sarifRule struct {
	ID               string    `json:"id"`
	ShortDescription sarifText `json:"shortDescription"`
	FullDescription  sarifText `json:"fullDescription"`
	Help             sarifText `json:"help"`
}

type sarifResult struct {
	RuleID       string            `json:"ruleId"`
	Level        string            `json:"level"`
	Message      sarifText         `json:"message"`
	Locations    [1]sarifLocation  `json:"locations"`
	Fingerprints map[string]string `json:"partialFingerprints"`
	Fixes        []sarifFix        `json:"fixes,omitempty"`
}

type sarifLocation struct {
	Physical struct {
		Artifact sarifArtifact `json:"artifactLocation"`
		Region   sarifRegion   `json:"region"`
	} `json:"physicalLocation"`
}

type sarifArtifact struct {
	URI  string `json:"uri"`
	Base string `json:"uriBaseId,omitempty"`
}

type sarifRegion struct {
	Line      int `json:"startLine"`
	Column    int `json:"startColumn"`
	EndLine   int `json:"endLine"`
	EndColumn int `json:"endColumn"`
}

type sarifFix struct {
	Description sarifText      `json:"description"`
	Changes     [1]sarifChange `json:"artifactChanges"`
}

type sarifChange struct {
	Artifact     sarifArtifact      `json:"artifactLocation"`
	Replacements []sarifReplacement `json:"replacements"`
}

type sarifReplacement struct {
	Deleted  sarifRegion `json:"deletedRegion"`
	Inserted sarifText   `json:"insertedContent"`
}

var (
	sarifLevels = [...]string{finding.Info: "note", finding.Warning: "warning", finding.Error: "error"}
	// In a message, braces would make a placeholder and square brackets a link.
	sarifEscapes = strings.NewReplacer("{", "{{", "}", "}}", "[", `\[`, "]", `\]`, `\`, `\\`)
)

func sarifMessage(text string) sarifText { return sarifText{sarifEscapes.Replace(visible(text))} }

func (s *sarifFormat) begin(out *bufio.Writer) {
	out.WriteString(`{"$schema":"https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",`)
	out.WriteString(`"version":"2.1.0","runs":[{`)
	s.beginRun(out)
}

func (s *sarifFormat) beginRun(out *bufio.Writer) {
	var described []sarifRule
	for _, rule := range rules.All {
		explanation := sarifMessage(strings.Join(strings.Fields(rule.Explanation.English), " "))
		described = append(described, sarifRule{rule.Name, sarifMessage(rule.Summary.English), explanation, explanation})
	}
	out.WriteString(`"tool":{"driver":`)
	writeJSON(out, map[string]any{"name": "svlint", "version": s.version, "rules": described})
	out.WriteString(`},"columnKind":"unicodeCodePoints","newlineSequences":["\r\n","\n","\r"],` + "\n" + `"results":`)
	s.results = jsonArray{}
	s.results.begin(out)
}

func (s *sarifFormat) file(out *bufio.Writer, file *File) {
	artifact, lineHashes := artifactAt(file.RepositoryPath), lineHashes(file.Text, file.lines)
	for f, fingerprint := range file.fingerprints() {
		at := file.region(f.Span)
		result := sarifResult{
			RuleID: f.Rule, Level: sarifLevels[f.Severity], Message: sarifMessage(f.Message.In(file.Language)),
			Fingerprints: map[string]string{"svlint/v1": fingerprint, "primaryLocationLineHash": lineHashes[at.Line-1].String()},
		}
		result.Locations[0].Physical.Artifact, result.Locations[0].Physical.Region = artifact, sarifRegion(at)
		for _, fix := range f.Fixes {
			change := sarifChange{Artifact: artifact}
			for _, edit := range fix.Edits {
				change.Replacements = append(change.Replacements, sarifReplacement{sarifRegion(file.region(edit.Span)), sarifText{edit.NewText}})
			}
			result.Fixes = append(result.Fixes, sarifFix{sarifMessage(fix.Title.In(file.Language)), [1]sarifChange{change}})
		}
		if s.written > 0 && s.written%maxResults == 0 {
			// GitHub wants each run of one tool in a category of its own.
			fmt.Fprintf(out, "]},\n"+`{"automationDetails":{"id":"svlint-%d/"},`, s.written/maxResults+1)
			s.beginRun(out)
		}
		s.results.add(out, result)
		s.written++
	}
}

func (s *sarifFormat) end(out *bufio.Writer, ending *ending) {
	notifications := []map[string]any{}
	notify := func(level, message string) {
		notifications = append(notifications, map[string]any{"level": level, "message": sarifMessage(message)})
	}
	for _, problem := range ending.problems {
		notify("error", problem)
	}
	for _, warning := range ending.summary.Warnings {
		notify("warning", warning.In(ending.language))
	}
	for _, line := range ending.summary.account(ending.language) {
		notify("note", line)
	}
	// GitHub rejects a run that failed. That is right only if nothing was checked, as it would close every alert.
	successful := len(ending.problems) == 0 || ending.summary.Files > 0
	out.WriteString("],\n" + `"invocations":[`)
	writeJSON(out, map[string]any{"executionSuccessful": successful, "toolExecutionNotifications": notifications})
	out.WriteString("]}]}\n")
}

func artifactAt(path string) sarifArtifact {
	if filepath.IsAbs(path) {
		return sarifArtifact{URI: (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(path, "/")}).String()}
	}
	return sarifArtifact{URI: (&url.URL{Path: path}).String(), Base: "%SRCROOT%"}
}
