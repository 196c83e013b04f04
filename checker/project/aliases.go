package project

import (
	"path/filepath"

	"svlint/checker"
	"svlint/checker/baseline"
	"svlint/checker/disk"
	"svlint/checker/finding"
	"svlint/checker/ignore"
)

// Other names for what other packages declare.
const (
	IgnoreNextLine = ignore.NextLine
	CommentRule    = ignore.Rule
	BaselineName   = baseline.Name
	MaxFileSize    = disk.MaxFileSize
)

// Other names for what other packages declare.
var (
	CommentRuleSummary     = ignore.Summary
	CommentRuleExplanation = ignore.Explanation
	RuleNames              = checker.RuleNames
	ReadFile               = disk.ReadFile
	ReplaceFile            = disk.ReplaceFile
)

func parseTOML(text string) (*node, string, error) {
	root, err := readTOML(text)
	return root, text, err
}

// A BaselineWriter is a baseline.Run that writes beside each file.
type BaselineWriter struct{ baseline.Run }

// NewBaselineWriter returns an empty one.
func (f *Finder) NewBaselineWriter([]string) *BaselineWriter { return new(BaselineWriter) }

// Accept accepts the findings of a file.
func (w *BaselineWriter) Accept(path string, findings []finding.Finding) error {
	w.Run.Accept(filepath.Dir(path), baseline.Checked{Path: path, Findings: findings, Ran: Defaults().Runs})
	return nil
}
