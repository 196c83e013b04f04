package lsp

import (
	"slices"
	"strings"

	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/finding"
	"svlint/checker/ignore"
	"svlint/checker/project"
	"svlint/checker/rules"
)

const kindFixAll = "source.fixAll.svlint"

// maxFindingsInMenu keeps the menu usable, and the request quick, when a whole document is selected.
const maxFindingsInMenu = 20

var (
	fixAllTitle  = finding.Text{English: "Apply all of svlint's safe fixes", Swedish: "Gör alla svlints säkra rättningar"}
	ignoreTitle  = finding.Text{English: "Ignore %s on this line", Swedish: "Ignorera %s på den här raden"}
	turnOffTitle = finding.Text{English: "Turn off %s in svlint.toml", Swedish: "Stäng av %s i svlint.toml"}
	addWordTitle = finding.Text{English: "Add “%s” to the project's words", Swedish: "Lägg till ”%s” bland projektets ord"}
	recordTitle  = finding.Text{English: "Record “%s %s” in svlint.toml", Swedish: "Lägg till ”%s %s” i svlint.toml"}
)

func (s *server) codeActions(_ *glsp.Context, params *protocol.CodeActionParams) (any, error) {
	actions := []protocol.CodeAction{}
	d := s.current(s.request, params.TextDocument.URI)
	if d == nil || !d.takesEdits() {
		return actions, nil
	}
	only := params.Context.Only
	var findings []finding.Finding
	if len(only) == 0 || includes(only, protocol.CodeActionKindQuickFix) {
		findings = findingsAsked(d, params)
	}
	// Every correction comes before any way of silencing one.
	for _, f := range findings {
		actions = append(actions, s.fixes(d, f)...)
	}
	// Editors ask at every move of the cursor, so the whole document is fixed only when it may be wanted.
	if includes(only, kindFixAll) || len(only) == 0 && len(findings) > 0 {
		edits, err := s.safeEdits(d)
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
	actions = append(actions, s.ignoreActions(d, findings)...)
	actions = append(actions, s.configActions(d, findings)...)
	if s.client.commandsOnly {
		return asCommands(actions), nil
	}
	return actions, nil
}

func asCommands(actions []protocol.CodeAction) []*protocol.Command {
	commands := make([]*protocol.Command, len(actions))
	for i, action := range actions {
		if commands[i] = action.Command; commands[i] == nil {
			commands[i] = &protocol.Command{Title: action.Title, Command: commandApplyEdit, Arguments: []any{action.Edit}}
		}
	}
	return commands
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
		if touches(f.Span, asked) || listed[f.Span] {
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

// firstOfEachRule leaves out the findings about the whole document, which are to be fixed and not silenced.
func firstOfEachRule(findings []finding.Finding) (first []finding.Finding) {
	seen := map[string]bool{}
	for _, f := range findings {
		if !seen[f.Rule] && !rules.Named(f.Rule).Unsilenced {
			seen[f.Rule], first = true, append(first, f)
		}
	}
	return first
}

// ignoreActions offers a comment above the finding's line or else on it, where the format has room for one.
func (s *server) ignoreActions(d *document, findings []finding.Finding) (actions []protocol.CodeAction) {
	// What the commit box holds is committed as it stands, comments and all.
	if strings.HasPrefix(d.uri, commitBoxScheme+":") {
		return nil
	}
	// Placing a comment parses the document, so it is not done for every finding.
	for _, f := range firstOfEachRule(findings) {
		edit, ok := d.settings.Format.IgnoreEdit(d.text.body, f.Start, ignore.NextLine+" "+f.Rule)
		if !ok {
			edit, ok = d.settings.Format.IgnoreLineEdit(d.text.body, f.Start, ignore.Line+" "+f.Rule)
		}
		if ok {
			action := s.quickFix(d, f, ignoreTitle.With(f.Rule))
			action.Edit = s.workspaceEdit(d, edit)
			actions = append(actions, action)
		}
	}
	return actions
}

// configActions offers changes to svlint.toml. Recording a noun comes last, since it names the wrong words and could be taken for a fix.
func (s *server) configActions(d *document, findings []finding.Finding) (actions []protocol.CodeAction) {
	if len(findings) == 0 || s.workspace.configOf(d) == "" {
		return nil
	}
	offer := func(f finding.Finding, title finding.Text, command string, arguments ...any) {
		action := s.quickFix(d, f, title)
		action.Command = &protocol.Command{Title: action.Title, Command: command, Arguments: append([]any{d.uri}, arguments...)}
		actions = append(actions, action)
	}
	added := map[string]bool{}
	for _, f := range findings {
		if f.Word != nil && !added[f.Word.Written] && project.CheckWord(f.Word.Written) == nil {
			added[f.Word.Written] = true
			offer(f, addWordTitle.With(f.Word.Written), commandAddWord, f.Word.Written)
		}
	}
	for _, f := range firstOfEachRule(findings) {
		offer(f, turnOffTitle.With(f.Rule), commandTurnOff, f.Rule)
	}
	offered := map[finding.Noun]bool{}
	for _, f := range findings {
		if f.Noun != nil && !offered[*f.Noun] && s.recordingClears(d, f) {
			offered[*f.Noun] = true
			article := genderWritten(f.Noun).String()
			offer(f, recordTitle.With(article, f.Noun.Lemma), commandRecordNoun, f.Noun.Lemma, article)
		}
	}
	return actions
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
