package lsp

import (
	"context"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/finding"
	"svlint/checker/project"
)

const kindFixAll = "source.fixAll.svlint"

// maxFindingsInMenu keeps the menu usable, and the request quick, when a whole document is selected.
const maxFindingsInMenu = 20

var (
	fixAllTitle  = finding.Text{English: "Apply all of svlint's safe fixes", Swedish: "Gör alla svlints säkra rättningar"}
	ignoreTitle  = finding.Text{English: "Ignore %s on this line", Swedish: "Ignorera %s på den här raden"}
	turnOffTitle = finding.Text{English: "Turn off %s in svlint.toml", Swedish: "Stäng av %s i svlint.toml"}
	recordTitle  = finding.Text{English: "Record “%s %s” in svlint.toml", Swedish: "Lägg till ”%s %s” i svlint.toml"}
)

func (s *server) codeActions(ctx context.Context, params *protocol.CodeActionParams) ([]protocol.CodeAction, error) {
	actions := []protocol.CodeAction{}
	d := s.current(ctx, params.TextDocument.URI)
	if d == nil {
		return actions, nil
	}
	findings := findingsAsked(d, params)
	only := params.Context.Only
	if len(only) == 0 || includes(only, protocol.CodeActionKindQuickFix) {
		// Every correction comes before any way of silencing one.
		for _, f := range findings {
			actions = append(actions, s.fixes(d, f)...)
		}
		actions = append(actions, s.silencers(d, findings)...)
	}
	// Editors ask at every move of the cursor, so the whole document is fixed only when it may be wanted.
	if includes(only, kindFixAll) || len(only) == 0 && len(findings) > 0 {
		edits, err := s.safeEdits(ctx, d)
		if err != nil {
			return nil, err
		}
		if len(edits) > 0 {
			actions = append(actions, protocol.CodeAction{
				Title: fixAllTitle.In(s.languageFor(d)),
				Kind:  new(kindFixAll),
				Edit:  s.workspaceEdit(d, edits...),
			})
		}
	}
	return actions, nil
}

// includes reports whether one of the kinds is the given one or a wider one, as "source" is.
func includes(kinds []protocol.CodeActionKind, kind protocol.CodeActionKind) bool {
	return slices.ContainsFunc(kinds, func(wide string) bool { return strings.HasPrefix(kind+".", wide+".") })
}

// findingsAsked returns the findings that touch the request's range or that it lists.
func findingsAsked(d *document, params *protocol.CodeActionParams) []finding.Finding {
	listed := map[finding.Span]bool{}
	for _, diagnostic := range params.Context.Diagnostics {
		listed[d.text.spanOf(diagnostic.Range)] = true
	}
	asked := d.text.spanOf(params.Range)
	var findings []finding.Finding
	for _, f := range d.result.Findings {
		if f.Start <= asked.End && asked.Start <= f.End || listed[f.Span] {
			if findings = append(findings, f); len(findings) == maxFindingsInMenu {
				break
			}
		}
	}
	return findings
}

func (s *server) quickFix(d *document, f finding.Finding, title finding.Text) protocol.CodeAction {
	return protocol.CodeAction{
		Title:       title.In(s.languageFor(d)),
		Kind:        new(protocol.CodeActionKindQuickFix),
		Diagnostics: []protocol.Diagnostic{s.diagnostic(d, f)},
	}
}

func (s *server) fixes(d *document, f finding.Finding) []protocol.CodeAction {
	actions := make([]protocol.CodeAction, len(f.Fixes))
	for i, fix := range f.Fixes {
		actions[i] = s.quickFix(d, f, fix.Title)
		actions[i].Edit = s.workspaceEdit(d, fix.Edits...)
		actions[i].IsPreferred = new(i == 0)
	}
	return actions
}

// silencers returns the actions for a writer who disagrees with the findings, narrowest first.
func (s *server) silencers(d *document, findings []finding.Finding) (actions []protocol.CodeAction) {
	hasProject := s.workspace.configOf(d) != ""
	offerCommand := func(f finding.Finding, title finding.Text, name string, arguments ...any) {
		action := s.quickFix(d, f, title)
		action.Command = &protocol.Command{Title: action.Title, Command: name, Arguments: append([]any{d.uri}, arguments...)}
		if hasProject && !slices.ContainsFunc(actions, func(a protocol.CodeAction) bool { return a.Title == action.Title }) {
			actions = append(actions, action)
		}
	}
	for _, f := range findings {
		if f.Noun != nil {
			article := "en"
			if f.Noun.Neuter {
				article = "ett"
			}
			offerCommand(f, recordTitle.With(article, f.Noun.Lemma), commandRecordNoun, f.Noun.Lemma, article)
		}
	}
	seen := map[string]bool{project.CommentRule: true}
	for _, f := range findings {
		// Placing a comment parses the document, so it is done for each rule's first finding only.
		if seen[f.Rule] {
			continue
		}
		seen[f.Rule] = true
		if edit, ok := d.settings.Format.IgnoreEdit(d.text.body, f.Start, project.IgnoreNextLine+" "+f.Rule); ok {
			action := s.quickFix(d, f, ignoreTitle.With(f.Rule))
			action.Edit = s.workspaceEdit(d, edit)
			actions = append(actions, action)
		}
		offerCommand(f, turnOffTitle.With(f.Rule), commandTurnOff, f.Rule)
	}
	return actions
}

// safeEdits returns the edits that make the document what "svlint check --fix" would.
func (s *server) safeEdits(ctx context.Context, d *document) ([]finding.Edit, error) {
	fixed, _, err := s.checker.Fix(ctx, d.text.body, d.settings, &d.cache)
	if err != nil {
		return nil, err
	}
	var edits []finding.Edit
	// Whole lines, since a finer difference could fall between a CR and its LF, where no position is.
	for _, edit := range udiff.Lines(d.text.body, fixed) {
		edits = append(edits, finding.Edit{Span: finding.Span{Start: edit.Start, End: edit.End}, NewText: edit.New})
	}
	return edits, nil
}

// workspaceEdit ties the edits to the document's version where it can, so that a late one is refused.
func (s *server) workspaceEdit(d *document, edits ...finding.Edit) *protocol.WorkspaceEdit {
	textEdits := make([]protocol.TextEdit, len(edits))
	for i, edit := range edits {
		textEdits[i] = protocol.TextEdit{Range: d.text.rangeOf(edit.Span), NewText: edit.NewText}
	}
	if !s.client.versionedEdits {
		return &protocol.WorkspaceEdit{Changes: map[protocol.DocumentUri][]protocol.TextEdit{d.uri: textEdits}}
	}
	var versioned protocol.TextDocumentEdit
	versioned.TextDocument.URI, versioned.TextDocument.Version = d.uri, new(d.version)
	for _, edit := range textEdits {
		versioned.Edits = append(versioned.Edits, edit)
	}
	return &protocol.WorkspaceEdit{DocumentChanges: []any{versioned}}
}
