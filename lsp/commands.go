package lsp

import (
	"context"
	"errors"
	"fmt"

	"svlint/checker/project"
	"svlint/checker/source"
	"svlint/models/lexicon"
)

// The server itself writes svlint.toml. A workspace edit would leave the change in an unsaved
// buffer, where it has no effect. Each command's first argument is the URI of an open document.
const (
	commandTurnOff    = "svlint.turnOffRule" // and the rule
	commandRecordNoun = "svlint.recordNoun"  // and the noun, and its article
)

type commandParams struct {
	Command   string
	Arguments []string
}

var genderOfArticle = map[string]lexicon.Gender{"en": lexicon.Common, "ett": lexicon.Neuter}

func (s *server) executeCommand(ctx context.Context, params *commandParams) (any, error) {
	var rewrite func(config string) (string, error)
	switch args := params.Arguments; {
	case params.Command == commandTurnOff && len(args) == 2:
		if err := project.CheckName("rule", args[1], project.RuleNames()); err != nil {
			return nil, invalidParams("%v", err)
		}
		rewrite = func(config string) (string, error) { return project.TurnOff(config, args[1]) }
	case params.Command == commandRecordNoun && len(args) == 3 && genderOfArticle[args[2]] != 0:
		rewrite = func(config string) (string, error) {
			return project.RecordNoun(config, args[1], genderOfArticle[args[2]])
		}
	default:
		return nil, invalidParams("unknown command %q, or wrong arguments", params.Command)
	}

	s.reloadIfChanged()
	defer s.reloadIfChanged()
	d := s.current(ctx, params.Arguments[0])
	var path string
	if d != nil {
		path = s.workspace.configOf(d)
	}
	if path == "" {
		return nil, invalidParams("%s is not being checked in a project", params.Arguments[0])
	}
	if err := changeConfig(path, d.settings.ConfigPath == "", rewrite); err != nil {
		return nil, errors.New(inert(fmt.Sprintf("%s: %v", path, err)))
	}
	return nil, nil
}

// changeConfig changes the file's text and keeps its encoding. A new one starts as "svlint init" writes it.
func changeConfig(path string, isNew bool, rewrite func(string) (string, error)) error {
	if isNew {
		if err := project.Init(path); err != nil {
			return err
		}
	}
	old, err := project.ReadFile(path)
	if err != nil {
		return err
	}
	file, err := source.Decode(old, "")
	if err != nil {
		return err
	}
	text, err := rewrite(file.Text)
	if err != nil {
		return err
	}
	updated, err := file.Encode(text)
	if err != nil {
		return err
	}
	return project.ReplaceFile(path, old, updated)
}
