package lsp

import (
	"context"
	"errors"
	"slices"
	"time"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/finding"
	"svlint/checker/project"
	"svlint/lsp/document"
	"svlint/lsp/text"
	"svlint/lsp/transport"
	"svlint/lsp/workspace"
)

// A survey keeps the diagnostics of the workspace's files on disk. Its passes run in the background. The zero value is off.
type survey struct {
	// disk belongs to the pass under way, if there is one.
	disk *workspace.Survey
	// files are those that have diagnostics.
	files map[string]surveyedFile

	// reports and cancel are nil between passes.
	reports chan workspace.Report
	cancel  context.CancelFunc
	ended   time.Time
	// read counts the bytes that the pass has checked.
	read int
	// hurried has the next pass begin at once.
	hurried bool
	// waiting are the commands that wait for a whole pass. The one under way answers the first few.
	waiting  []transport.Message
	answered int
}

type surveyedFile struct {
	diagnostics []document.Diagnostic
	// failed tells that they are an error and not findings, and isConfig that it is in the project's settings.
	failed, isConfig bool
}

func (v *survey) hurry() { v.hurried = true }

func (s *server) startSurvey() {
	if s.survey.disk == nil {
		s.survey = survey{disk: workspace.NewSurvey(s.Models), files: map[string]surveyedFile{}}
	}
	s.survey.hurry()
}

// checkWorkspace turns the survey on, and replies when it is up to date.
func (s *server) checkWorkspace(m transport.Message) error {
	s.startSurvey()
	s.survey.waiting = append(s.survey.waiting, m)
	return errLater
}

func (s *server) stopSurvey() {
	stopped := s.survey
	s.survey = survey{}
	if stopped.cancel != nil {
		stopped.cancel()
	}
	for _, m := range stopped.waiting {
		s.reply(m, nil, nil)
	}
	for path, file := range stopped.files {
		if file.isConfig || !s.isOpen(path) {
			s.publishFile(path)
		}
	}
}

// surveyReports begins a pass if one is due, and returns the reports of the one under way, or nil.
func (s *server) surveyReports(ctx context.Context) <-chan workspace.Report {
	v := &s.survey
	if v.disk == nil || v.reports != nil || !v.hurried && time.Since(v.ended) < max(tick/2, v.disk.Rest()) {
		return v.reports
	}
	ctx, v.cancel = context.WithCancel(ctx)
	v.reports, v.hurried, v.answered = make(chan workspace.Report), false, len(v.waiting)
	pass, reports := v.disk.Pass(ctx, s.workspace.Folders()), v.reports
	go func() {
		defer close(reports)
		// The pass stands still while the server has an open document to see to.
		for report := range pass {
			select {
			case reports <- report:
			case <-ctx.Done():
				return
			}
		}
	}()
	return reports
}

func (s *server) takeReport(report workspace.Report) {
	s.survey.read += len(report.Text)
	var file surveyedFile
	if report.Err != nil {
		_, isConfig := errors.AsType[*project.ConfigError](report.Err)
		file = surveyedFile{s.diagnosticOfError(report.Path, report.Err), true, isConfig}
	} else if len(report.Findings) > 0 {
		file.diagnostics = document.Diagnostics(text.New(report.Text, s.client.lineEnds), s.client.languageFor(report.Settings), report.Findings...)
	}
	before := s.survey.files[report.Path]
	if s.survey.files[report.Path] = file; file.diagnostics == nil {
		delete(s.survey.files, report.Path)
	}
	if !slices.Equal(file.diagnostics, before.diagnostics) && (file.isConfig || before.isConfig || !s.isOpen(report.Path)) {
		s.publishFile(report.Path)
	}
}

func (s *server) endPass() {
	v := &s.survey
	v.cancel()
	s.hasGarbage = s.hasGarbage || v.read > largeText
	v.reports, v.cancel, v.read, v.ended = nil, nil, 0, time.Now()
	if v.answered > 0 {
		s.show(protocol.MessageTypeInfo, v.summary().In(s.client.language))
	}
	for _, m := range v.waiting[:v.answered] {
		s.reply(m, nil, nil)
	}
	v.waiting = v.waiting[v.answered:]
}

func (v *survey) summary() finding.Text {
	var findings, failures int
	for _, file := range v.files {
		if file.failed {
			failures++
		} else {
			findings += len(file.diagnostics)
		}
	}
	summary := checkedFiles.With(counted(v.disk.Checked(), oneFile, manyFiles), counted(findings, oneFinding, manyFindings))
	if failures > 0 {
		return alsoFailed.With(summary, counted(failures, oneFile, manyFiles))
	}
	return summary
}

var (
	checkedFiles = finding.Text{English: "svlint checked %s: %s.", Swedish: "svlint granskade %s: %s."}
	alsoFailed   = finding.Text{English: "%s %s could not be read.", Swedish: "%s %s gick inte att läsa."}
	oneFile      = finding.Text{English: "%d file", Swedish: "%d fil"}
	manyFiles    = finding.Text{English: "%d files", Swedish: "%d filer"}
	oneFinding   = finding.Text{English: "%d finding", Swedish: "%d anmärkning"}
	manyFindings = finding.Text{English: "%d findings", Swedish: "%d anmärkningar"}
)

func counted(n int, one, many finding.Text) finding.Text {
	if n == 1 {
		return one.With(n)
	}
	return many.With(n)
}
