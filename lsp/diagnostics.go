package lsp

import (
	"errors"
	"path/filepath"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/project"
	"svlint/checker/prose"
	"svlint/checker/source"
	"svlint/lsp/document"
	"svlint/lsp/workspace"
)

// A file's diagnostics come from the first of these that it has: a fault in it as a
// configuration, the findings in its open buffer, and what the survey found on disk.

func (s *server) publishDocument(d *openDocument) {
	d.progress = published
	if s.client.showsStatus && d.status != d.told {
		d.told = d.status
		s.notify(methodStatus, d.status)
	}
	if s.faultIn(d.Path) == nil {
		s.publish(d.URI, &d.Version, document.Diagnostics(d.Text, s.client.languageFor(d.Settings), d.Shown...))
	}
}

// publishFile follows a change in what is known of a file on disk.
func (s *server) publishFile(path string) {
	diagnostics := s.faultIn(path)
	if diagnostics == nil && !s.isOpen(path) {
		diagnostics = s.survey.files[path].diagnostics
	}
	s.publish(workspace.URIOf(path), nil, diagnostics)
}

// giveWayTo takes back a file's diagnostics for a buffer that has its own under another URI, as a notebook's cell does.
func (s *server) giveWayTo(b *workspace.Buffer) {
	if _, surveyed := s.survey.files[b.File()]; surveyed && !b.IsFile() {
		s.publishFile(b.File())
	}
}

// publishClosed replaces a buffer's diagnostics with those of its file.
func (s *server) publishClosed(b *workspace.Buffer) {
	_, surveyed := s.survey.files[b.File()]
	hasOwn := surveyed || s.brokenConfigs[b.File()] != nil
	if !hasOwn || !b.IsFile() {
		s.publish(b.URI, nil, nil)
	}
	if hasOwn {
		s.publishFile(b.File())
	}
}

func (s *server) isOpen(path string) bool {
	for _, d := range s.documents {
		if d.File() == path {
			return true
		}
	}
	return false
}

// faultIn returns the diagnostic of a broken configuration, baseline or word list, or nil.
func (s *server) faultIn(path string) []document.Diagnostic {
	if broken := s.brokenConfigs[path]; broken != nil {
		return s.diagnosticOfError(broken.Path, broken)
	}
	if file := s.survey.files[path]; file.isConfig {
		return file.diagnostics
	}
	return nil
}

// diagnosticOfError underlines the line that an error names, or else the first.
func (s *server) diagnosticOfError(path string, err error) []document.Diagnostic {
	line, message := 1, cannotCheck(filepath.Base(path), err).In(s.client.language)
	if broken, ok := errors.AsType[*project.ConfigError](err); ok {
		line, message = max(1, broken.Line), broken.Message
	} else if misread, ok := errors.AsType[*source.EncodingError](err); ok {
		line = max(1, misread.Line)
	} else if malformed, ok := errors.AsType[*prose.SyntaxError](err); ok {
		line = max(1, malformed.Line)
	}
	return []document.Diagnostic{{
		Range:    protocol.Range{Start: protocol.Position{Line: protocol.UInteger(line - 1)}, End: protocol.Position{Line: protocol.UInteger(line)}},
		Severity: protocol.DiagnosticSeverityError,
		Source:   document.Source,
		Message:  message,
	}}
}

func (s *server) publish(uri protocol.DocumentUri, version *protocol.Integer, diagnostics []document.Diagnostic) {
	if diagnostics == nil {
		diagnostics = []document.Diagnostic{} // Neovim throws on null.
	}
	params := map[string]any{"uri": uri, "diagnostics": diagnostics}
	if version != nil && *version >= 0 {
		params["version"] = *version
	}
	s.notify(protocol.ServerTextDocumentPublishDiagnostics, params)
}
