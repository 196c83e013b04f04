package lsp

import (
	"errors"
	"fmt"

	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker"
	"svlint/checker/finding"
	"svlint/checker/project"
	"svlint/models/lexicon"
)

// The server itself writes svlint.toml. A workspace edit would leave the change in an unsaved buffer, where it has no effect.
const (
	commandTurnOff    = "svlint.turnOffRule" // an open document's URI, and the rule
	commandRecordNoun = "svlint.recordNoun"  // an open document's URI, the noun, and its article
	commandAddWord    = "svlint.addWord"     // an open document's URI, and the word
	commandApplyEdit  = "svlint.applyEdit"   // a workspace edit
)

var (
	turnedOff    = finding.Text{English: "svlint turned off %s in %s.", Swedish: "svlint stängde av %s i %s."}
	addedWord    = finding.Text{English: "svlint added “%s” to the words in %s.", Swedish: "svlint lade till ”%s” bland orden i %s."}
	recordedOne  = finding.Text{English: "svlint recorded “%s %s” in %s.", Swedish: "svlint lade till ”%s %s” i %s."}
	recordedBoth = finding.Text{
		English: "svlint recorded both “en %[1]s” and “ett %[1]s” in %[2]s, and accepts either.",
		Swedish: "svlint lade till både ”en %[1]s” och ”ett %[1]s” i %[2]s och godtar båda.",
	}
)

func (s *server) executeCommand(_ *glsp.Context, params *protocol.ExecuteCommandParams) (any, error) {
	args := make([]string, len(params.Arguments))
	for i, argument := range params.Arguments {
		args[i], _ = argument.(string)
	}
	switch {
	case params.Command == commandApplyEdit && len(args) == 1:
		return nil, s.conn.Request(protocol.ServerWorkspaceApplyEdit, map[string]any{"edit": params.Arguments[0]})
	case params.Command == commandTurnOff && len(args) == 2:
		return nil, s.turnOff(args[0], args[1])
	case params.Command == commandAddWord && len(args) == 2:
		return nil, s.addWord(args[0], args[1])
	case params.Command == commandRecordNoun && len(args) == 3 && genderOfArticle[args[2]] != 0:
		return nil, s.recordNoun(args[0], args[1], genderOfArticle[args[2]])
	}
	return nil, invalidParams("unknown command %q, or wrong arguments", params.Command)
}

func (s *server) turnOff(uri protocol.DocumentUri, rule string) error {
	if err := project.CheckName("rule", rule, checker.RuleNames()); err != nil {
		return invalidParams("%v", err)
	}
	d, path, err := s.configFor(uri)
	if err != nil {
		return err
	}
	return s.changeConfig(d, path, turnedOff.With(rule, path), func(config string) (string, error) { return project.TurnOff(config, rule) })
}

func (s *server) recordNoun(uri protocol.DocumentUri, noun string, added lexicon.Gender) error {
	if err := project.CheckWord(noun); err != nil {
		return invalidParams("%v", err)
	}
	d, path, err := s.configFor(uri)
	if err != nil {
		return err
	}
	genders, done := s.gendersWith(d, noun, added), recordedBoth.With(noun, path)
	if genders != lexicon.Either {
		done = recordedOne.With(genders, noun, path)
	}
	return s.changeConfig(d, path, done, func(config string) (string, error) { return project.RecordNoun(config, noun, genders) })
}

func (s *server) addWord(uri protocol.DocumentUri, word string) error {
	if err := project.CheckWord(word); err != nil {
		return invalidParams("%v", err)
	}
	d, path, err := s.configFor(uri)
	if err != nil {
		return err
	}
	return s.changeConfig(d, path, addedWord.With(word, path), func(config string) (string, error) { return project.AddWord(config, word) })
}

// configFor returns a checked document and the svlint.toml that governs it, or would.
func (s *server) configFor(uri protocol.DocumentUri) (*document, string, error) {
	s.reloadIfChanged()
	if d := s.current(s.request, uri); d != nil {
		if path := s.workspace.configOf(d); path != "" {
			return d, path, nil
		}
	}
	return nil, "", invalidParams("%s is not being checked in a project", uri)
}

// changeConfig rewrites an svlint.toml, and tells the user what was done.
func (s *server) changeConfig(d *document, path string, done finding.Text, rewrite func(string) (string, error)) error {
	if err := project.UpdateConfig(path, rewrite); err != nil {
		return errors.New(inert(fmt.Sprintf("%s: %v", path, err)))
	}
	s.show(protocol.MessageTypeInfo, done.In(s.languageFor(d)))
	s.reload()
	return nil
}
