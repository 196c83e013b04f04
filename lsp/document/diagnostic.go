package document

import (
	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/finding"
	"svlint/lsp/text"
)

// Source is what svlint calls itself in a diagnostic.
const Source = "svlint"

var severities = [...]protocol.DiagnosticSeverity{
	finding.Info:    protocol.DiagnosticSeverityInformation,
	finding.Warning: protocol.DiagnosticSeverityWarning,
	finding.Error:   protocol.DiagnosticSeverityError,
}

// A Diagnostic is the part of protocol.Diagnostic that svlint uses, with a code that is plain text.
type Diagnostic struct {
	Range    protocol.Range              `json:"range"`
	Severity protocol.DiagnosticSeverity `json:"severity"`
	Code     string                      `json:"code,omitempty"`
	Source   string                      `json:"source"`
	Message  string                      `json:"message"`
}

// Diagnostics returns the findings in a text as the protocol has them.
func Diagnostics(t text.Text, language finding.Language, findings ...finding.Finding) []Diagnostic {
	diagnostics := make([]Diagnostic, len(findings))
	for i, f := range findings {
		diagnostics[i] = Diagnostic{t.Range(f.Span), severities[f.Severity], f.Rule, Source, f.Message.In(language)}
	}
	return diagnostics
}
