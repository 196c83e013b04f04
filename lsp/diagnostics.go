package lsp

import (
	"context"
	"errors"

	"github.com/sourcegraph/jsonrpc2"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker"
	"svlint/checker/disk"
	"svlint/checker/finding"
	"svlint/checker/project"
	"svlint/checker/prose"
)

// advance takes one step toward every document being published, and reports whether there was one
// to take. Checking and publishing are two steps, so that an edit made meanwhile comes between.
func (s *server) advance(ctx context.Context) bool {
	var next *document
	for _, d := range s.documents {
		switch d.progress {
		case checked:
			s.publishFindings(d)
			return true
		case unchecked:
			next = d
		case published:
		}
	}
	if next != nil {
		s.check(ctx, next)
	}
	return next != nil
}

// current returns an open document with its findings up to date, or nil if it is not being checked.
func (s *server) current(ctx context.Context, uri protocol.DocumentUri) *document {
	d := s.documents[uri]
	if d != nil && d.progress == unchecked {
		// The diagnostics need this check even if the request is cancelled.
		s.check(context.WithoutCancel(ctx), d)
	}
	if d == nil || d.settings == nil {
		return nil
	}
	return d
}

var cannotCheck = finding.Text{English: "svlint cannot check %s: %s", Swedish: "svlint kan inte granska %s: %s"}

func (s *server) check(ctx context.Context, d *document) {
	if place := s.workspace.placeOf(d); place != "" && s.workspace.stamps.watch(place) {
		s.reload()
		s.workspace.stamps.watch(place)
	}
	d.progress, d.settings, d.result = checked, nil, checker.Result{}
	err := s.safely(func() error {
		settings, err := s.workspace.settingsOf(d)
		if settings == nil {
			return err
		}
		s.workspace.stamps.add(settings.WordLists...)
		if len(d.text.body) > disk.MaxFileSize {
			return errTooLarge
		}
		result, err := s.checker.Check(ctx, d.text.body, settings, &d.cache)
		if err == nil {
			d.settings, d.result = settings, result
		}
		return err
	})

	if broken, ok := errors.AsType[*project.ConfigError](err); ok {
		s.workspace.stamps.add(broken.Path)
		s.reportConfig(broken)
		return
	}
	// JSON is broken at every other keystroke, which the editor itself shows.
	if _, malformed := errors.AsType[*prose.SyntaxError](err); malformed {
		return
	}
	if err != nil && !d.failed {
		reason := err.Error()
		if fault, ok := errors.AsType[*jsonrpc2.Error](err); ok {
			reason = fault.Message
		}
		s.alert(cannotCheck.With(d.name(), reason))
	}
	if d.failed = err != nil; d.failed {
		d.cache = checker.Cache{}
	}
}

var brokenConfig = finding.Text{
	English: "svlint checks nothing here until this is mended: %v",
	Swedish: "svlint granskar inget här förrän detta är rättat: %v",
}

// reportConfig shows a broken file once as a message, and until it is mended as a diagnostic.
func (s *server) reportConfig(broken *project.ConfigError) {
	if s.brokenConfigs[broken.Path] {
		return
	}
	s.brokenConfigs[broken.Path] = true
	s.alert(brokenConfig.With(broken))
	line := protocol.UInteger(max(0, broken.Line-1))
	s.publish(uriOf(broken.Path), nil, protocol.Diagnostic{
		Range:    protocol.Range{Start: protocol.Position{Line: line}, End: protocol.Position{Line: line + 1}},
		Severity: new(protocol.DiagnosticSeverityError),
		Source:   new(serverName),
		Message:  broken.Message,
	})
}

func (s *server) publishFindings(d *document) {
	diagnostics := make([]protocol.Diagnostic, len(d.result.Findings))
	for i, f := range d.result.Findings {
		diagnostics[i] = s.diagnostic(d, f)
	}
	d.progress = published
	if s.brokenConfigs[d.path] {
		return // It is open itself, and its error is to stay.
	}
	s.publish(d.uri, &d.version, diagnostics...)
}

func (s *server) publish(uri protocol.DocumentUri, version *protocol.Integer, diagnostics ...protocol.Diagnostic) {
	params := protocol.PublishDiagnosticsParams{URI: uri, Diagnostics: diagnostics}
	if diagnostics == nil {
		params.Diagnostics = []protocol.Diagnostic{} // Neovim throws on null.
	}
	if version != nil && *version >= 0 {
		params.Version = new(protocol.UInteger(*version))
	}
	s.notify(protocol.ServerTextDocumentPublishDiagnostics, params)
}

var severities = [...]protocol.DiagnosticSeverity{
	finding.Info:    protocol.DiagnosticSeverityInformation,
	finding.Warning: protocol.DiagnosticSeverityWarning,
	finding.Error:   protocol.DiagnosticSeverityError,
}

func (s *server) diagnostic(d *document, f finding.Finding) protocol.Diagnostic {
	return protocol.Diagnostic{
		Range:    d.text.rangeOf(f.Span),
		Severity: &severities[f.Severity],
		Code:     &protocol.IntegerOrString{Value: f.Rule},
		Source:   new(serverName),
		Message:  f.Message.In(s.languageFor(d)),
	}
}

// languageFor returns the language of the messages about a checked document.
func (s *server) languageFor(d *document) finding.Language {
	if d.settings.HasLanguage {
		return d.settings.Language
	}
	return s.client.language
}
