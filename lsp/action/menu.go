// Package action offers the code actions, and carries out those that change svlint.toml.
package action

import (
	"context"
	"slices"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/finding"
	"svlint/lsp/document"
	"svlint/lsp/text"
)

// KindFixAll is the kind of the action that makes all safe fixes.
const KindFixAll = "source.fixAll.svlint"

// The commands that have the server send an edit.
const (
	CommandApplyEdit = "svlint.applyEdit"      // a workspace edit
	CommandFixAll    = "svlint.applySafeFixes" // an open document's URI
)

// maxFindings keeps the menu usable, and the request quick, when a whole document is selected.
const maxFindings = 20

var fixAllTitle = finding.Text{English: "Apply all of svlint's safe fixes", Swedish: "Gör alla svlints säkra rättelser"}

// Client is what an editor can do with actions.
type Client struct {
	// Literals tells that an action may hold its edit, and AppliesEdits that the server may send one when a command runs.
	Literals, AppliesEdits bool
	VersionedEdits         bool
}

// A Menu holds what the actions for a checked document are made from.
type Menu struct {
	Document *document.Document
	Client   Client
	Language finding.Language
	// Config is the svlint.toml that governs the document or would, or empty if there can be none.
	Config string
}

// A Request is the part of protocol.CodeActionParams that svlint reads.
type Request struct {
	TextDocument protocol.TextDocumentIdentifier
	Range        protocol.Range
	Context      struct {
		Only []protocol.CodeActionKind
		// Another server's diagnostics may be of any shape.
		Diagnostics []any
	}
}

// An Action is the part of protocol.CodeAction that svlint uses.
type Action struct {
	Title       string                  `json:"title"`
	Kind        protocol.CodeActionKind `json:"kind"`
	Diagnostics []document.Diagnostic   `json:"diagnostics,omitempty"`
	IsPreferred bool                    `json:"isPreferred,omitempty"`
	Edit        *protocol.WorkspaceEdit `json:"edit,omitempty"`
	Command     *protocol.Command       `json:"command,omitempty"`
}

// Actions answers a request: the fixes first, and then the ways to silence their findings.
func (m *Menu) Actions(ctx context.Context, r *Request) (any, error) {
	actions, only := []Action{}, r.Context.Only
	var findings []finding.Finding
	if len(only) == 0 || includes(only, protocol.CodeActionKindQuickFix) {
		findings = m.findingsFor(r)
	}
	for _, f := range findings {
		actions = append(actions, m.fixes(f)...)
	}
	fixAll := Action{Title: fixAllTitle.In(m.Language), Kind: KindFixAll}
	switch inMenu := len(only) == 0 && len(findings) > 0; {
	case inMenu && m.Client.AppliesEdits:
		// Editors ask at every move of the cursor, so the whole document is not fixed until that is chosen.
		if m.Document.HasSafeEdits() {
			fixAll.Command = &protocol.Command{Title: fixAll.Title, Command: CommandFixAll, Arguments: []any{m.Document.URI}}
			actions = append(actions, fixAll)
		}
	case inMenu || includes(only, KindFixAll):
		var err error
		if fixAll.Edit, err = m.FixAll(ctx); err != nil {
			return nil, err
		} else if fixAll.Edit != nil {
			actions = append(actions, fixAll)
		}
	}
	actions = append(actions, m.ignoreActions(findings)...)
	actions = append(actions, m.configActions(ctx, findings)...)
	// To a client that takes no edit from a command either, only a literal can be of use.
	if !m.Client.Literals && m.Client.AppliesEdits {
		return asCommands(actions), nil
	}
	return actions, nil
}

// FixAll returns the edit that makes the safe fixes, or nil if there are none.
func (m *Menu) FixAll(ctx context.Context) (*protocol.WorkspaceEdit, error) {
	edits, err := m.Document.SafeEdits(ctx)
	if err != nil || len(edits) == 0 {
		return nil, err
	}
	return m.edit(edits...), nil
}

// findingsFor returns the findings in the request's range. If there is none it returns
// those that the request lists, as Neovim does for the whole line, the nearest first.
func (m *Menu) findingsFor(r *Request) (findings []finding.Finding) {
	d := m.Document
	asked := d.Text.Span(r.Range)
	listedLines := map[protocol.UInteger]bool{}
	for _, diagnostic := range r.Context.Diagnostics {
		if line, ok := field(diagnostic, "range", "start", "line").(float64); ok && field(diagnostic, "source") == document.Source {
			listedLines[protocol.UInteger(line)] = true
		}
	}
	var listed []finding.Finding
	for _, f := range d.Shown {
		if text.Touch(f.Span, asked) {
			findings = append(findings, f)
		} else if len(listedLines) > 0 && listedLines[d.Text.Position(f.Start).Line] {
			listed = append(listed, f)
		}
	}
	if findings == nil {
		findings = listed
	}
	distance := func(f finding.Finding) int { return max(0, f.Start-asked.End, asked.Start+1-f.End) }
	slices.SortStableFunc(findings, func(a, b finding.Finding) int { return distance(a) - distance(b) })
	return findings[:min(len(findings), maxFindings)]
}

// field returns what decoded JSON has under some keys, or nil.
func field(value any, keys ...string) any {
	for _, key := range keys {
		object, _ := value.(map[string]any)
		value = object[key]
	}
	return value
}

// includes reports whether one of the kinds is the given one or a wider one, as "source" is.
func includes(kinds []protocol.CodeActionKind, kind protocol.CodeActionKind) bool {
	return slices.ContainsFunc(kinds, func(wide string) bool { return strings.HasPrefix(kind+".", wide+".") })
}

func (m *Menu) quickFix(f finding.Finding, title finding.Text) Action {
	return Action{Title: title.In(m.Language), Kind: protocol.CodeActionKindQuickFix, Diagnostics: document.Diagnostics(m.Document.Text, m.Language, f)}
}

func (m *Menu) fixes(f finding.Finding) []Action {
	actions := make([]Action, len(f.Fixes))
	for i, fix := range f.Fixes {
		actions[i] = m.quickFix(f, m.Document.Title(f, fix))
		actions[i].Edit, actions[i].IsPreferred = m.edit(fix.Edits...), i == 0
	}
	return actions
}

// edit ties the edits to the document's version where it can, so that a late one is refused.
func (m *Menu) edit(edits ...finding.Edit) *protocol.WorkspaceEdit {
	d := m.Document
	textEdits := make([]protocol.TextEdit, len(edits))
	for i, edit := range edits {
		textEdits[i] = protocol.TextEdit{Range: d.Text.Range(edit.Span), NewText: edit.NewText}
	}
	if !m.Client.VersionedEdits {
		return &protocol.WorkspaceEdit{Changes: map[protocol.DocumentUri][]protocol.TextEdit{d.URI: textEdits}}
	}
	var versioned protocol.TextDocumentEdit
	versioned.TextDocument.URI, versioned.TextDocument.Version = d.URI, new(d.Version)
	for _, edit := range textEdits {
		versioned.Edits = append(versioned.Edits, edit)
	}
	return &protocol.WorkspaceEdit{DocumentChanges: []any{versioned}}
}

func asCommands(actions []Action) []*protocol.Command {
	commands := make([]*protocol.Command, len(actions))
	for i, action := range actions {
		if commands[i] = action.Command; commands[i] == nil {
			commands[i] = &protocol.Command{Title: action.Title, Command: CommandApplyEdit, Arguments: []any{action.Edit}}
		}
	}
	return commands
}
