package lsp

import (
	"context"
	"errors"
	"fmt"

	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/project"
	"svlint/lsp/action"
	"svlint/lsp/hover"
	"svlint/lsp/transport"
	"svlint/lsp/workspace"
)

func (s *server) hover(_ *glsp.Context, params *protocol.HoverParams) (*protocol.Hover, error) {
	d := s.current(s.message.Context, params.TextDocument.URI)
	if d == nil {
		return nil, nil
	}
	return hover.At(d.Document, params.Position, s.client.languageFor(d.Settings), s.client.markdownHover), nil
}

func (s *server) codeActions(ctx context.Context, params *action.Request) (any, error) {
	d := s.current(ctx, params.TextDocument.URI)
	if d == nil {
		return []action.Action{}, nil
	}
	// VS Code asks for all kinds wherever the cursor goes, which is the only sign that the protocol gives of it.
	if len(params.Context.Only) == 0 && !d.IsTypingAt(d.Text.Span(params.Range)) {
		d.moveOn()
	}
	if !d.TakesEdits() {
		return []action.Action{}, nil
	}
	return s.menuFor(d).Actions(ctx, params)
}

func (s *server) menuFor(d *openDocument) *action.Menu {
	return &action.Menu{
		Document: d.Document, Client: s.client.actions,
		Language: s.client.languageFor(d.Settings), Config: s.workspace.ConfigOf(d.Buffer, d.Settings),
	}
}

// hasFormat lets Neovim attach by asking, so that it needs no list of formats and leaves other buffers' keys alone.
func (s *server) hasFormat(_ context.Context, params *documentParams) (any, error) {
	item := params.TextDocument
	return s.workspace.HasFormat(workspace.NewBuffer(item.URI, item.LanguageID), item.Text.Text), nil
}

// The commands that turn the survey on and off. They take no arguments.
const (
	commandCheckWorkspace = "svlint.checkWorkspace"
	commandCheckOpenFiles = "svlint.checkOpenFiles"
)

var commands = []string{
	commandCheckWorkspace, commandCheckOpenFiles, action.CommandApplyEdit, action.CommandFixAll,
	action.CommandTurnOff, action.CommandRecordNoun, action.CommandAddWord,
}

func (s *server) executeCommand(_ *glsp.Context, params *protocol.ExecuteCommandParams) (any, error) {
	return nil, s.execute(s.message, params)
}

func (s *server) execute(m transport.Message, params *protocol.ExecuteCommandParams) error {
	switch {
	case params.Command == commandCheckWorkspace:
		return s.checkWorkspace(m)
	case params.Command == commandCheckOpenFiles:
		s.stopSurvey()
		return nil
	case len(params.Arguments) == 0:
		return transport.InvalidParams("%s: no such command, or no arguments", params.Command)
	case params.Command == action.CommandApplyEdit:
		return s.applyEdit(params.Arguments[0])
	}
	arguments := make([]string, len(params.Arguments))
	for i, argument := range params.Arguments {
		arguments[i], _ = argument.(string)
	}
	s.reloadIfChanged()
	d := s.current(m.Context, arguments[0])
	switch {
	case d == nil:
		return transport.InvalidParams("%s is not being checked", inert(arguments[0]))
	case params.Command == action.CommandFixAll:
		return s.fixAll(m.Context, d)
	}
	return s.changeConfig(d, params.Command, arguments[1:])
}

func (s *server) fixAll(ctx context.Context, d *openDocument) error {
	edit, err := s.menuFor(d).FixAll(ctx)
	if edit == nil || !d.TakesEdits() {
		return err
	}
	return s.applyEdit(edit)
}

func (s *server) applyEdit(edit any) error {
	return s.conn.Request(protocol.ServerWorkspaceApplyEdit, map[string]any{"edit": edit})
}

// changeConfig rewrites a document's svlint.toml, and tells the user what was done.
func (s *server) changeConfig(d *openDocument, command string, arguments []string) error {
	menu := s.menuFor(d)
	if menu.Config == "" {
		return transport.InvalidParams("%s belongs to no project", inert(d.URI))
	}
	name := s.workspace.Name(menu.Config)
	change, err := action.ChangeFor(d.Document, name, command, arguments)
	if err != nil {
		return transport.InvalidParams("%s: %v", command, err)
	}
	if err := project.UpdateConfig(menu.Config, change.Rewrite); err != nil {
		return errors.New(inert(fmt.Sprintf("svlint cannot change %s: %v", name, err)))
	}
	s.show(protocol.MessageTypeInfo, change.Done.In(menu.Language))
	s.reload()
	return nil
}
