// Package batch runs svlint check over many files. The cores examine a file each (examine.go), and
// one goroutine then takes the outcomes in order, to count and report them (run.go).
package batch

import (
	"fmt"

	"svlint/checker"
	"svlint/checker/console"
	"svlint/checker/finding"
	"svlint/checker/git"
	"svlint/checker/project"
	"svlint/checker/walk"
)

// A Check is a run of svlint check.
type Check struct {
	Checker *checker.Checker
	Finder  *project.Finder
	Console console.Console
	// Paths are files and folders, or "-" for standard input, which goes by StdinName if there is one.
	Paths     []string
	StdinName string
	// List, if set, is where some of the Paths come from. It need not hold any prose.
	List *walk.List
	// Changes, if set, limits the run to what has changed since a revision.
	Changes *git.Changes
	Mode    Mode
	// Format is one of report.Formats.
	Format  string
	Version string
	// FailOn is the mildest severity that fails the run, or zero for none.
	FailOn finding.Severity
	// Verbose lists what the summary counts, and Statistics counts the findings by rule.
	Verbose, Statistics bool
}

// StandardInput is the path that stands for standard input.
const StandardInput = "-"

// A Mode is what a Check does with its findings.
type Mode uint8

// The modes.
const (
	Report Mode = iota
	Fix
	// Review is Fix, and then asks at the Console about each finding that is left.
	Review
	Diff
	WriteBaseline
	PruneBaseline
	// ListWords counts the unknown words, and reports nothing else.
	ListWords
)

// Writes reports whether the mode may change files.
func (m Mode) Writes() bool { return m == Fix || m == Review || m.changesBaseline() }

func (m Mode) fixes() bool           { return m == Fix || m == Review || m == Diff }
func (m Mode) changesBaseline() bool { return m == WriteBaseline || m == PruneBaseline }

// A Status is the exit status of a job. As an error it is one that has been reported.
type Status int

func (s Status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// The statuses.
const (
	Clean       Status = 0
	Failing     Status = 1
	Incomplete  Status = 2
	Interrupted Status = 130
)
