package action

import (
	"errors"

	"svlint/checker"
	"svlint/checker/finding"
	"svlint/checker/project"
	"svlint/lsp/document"
	"svlint/models/lexicon"
)

// The commands that change svlint.toml. The first argument is an open document's URI.
// The server writes the file itself: a workspace edit would leave the change in an unsaved buffer, where it has no effect.
const (
	CommandTurnOff    = "svlint.turnOffRule" // and the rule
	CommandRecordNoun = "svlint.recordNoun"  // and the noun, and its article
	CommandAddWord    = "svlint.addWord"     // and the word
)

var (
	turnedOff    = finding.Text{English: "svlint turned off %s in %s.", Swedish: "svlint stängde av %s i %s."}
	addedWord    = finding.Text{English: "svlint added “%s” to the words in %s.", Swedish: "svlint lade till ”%s” bland orden i %s."}
	recordedOne  = finding.Text{English: "svlint added “%s %s” to the nouns in %s.", Swedish: "svlint lade till ”%s %s” bland substantiven i %s."}
	recordedBoth = finding.Text{
		English: "svlint now accepts both “en %[1]s” and “ett %[1]s”, as recorded in %[2]s.",
		Swedish: "svlint godtar nu både ”en %[1]s” och ”ett %[1]s”, enligt %[2]s.",
	}
)

// A ConfigChange is what a command does to svlint.toml.
type ConfigChange struct {
	Rewrite func(config string) (string, error)
	// Done tells the user about it.
	Done finding.Text
}

// ChangeFor returns the change that a command asks for in a document's svlint.toml, which messages call name.
// The arguments are those after the URI.
func ChangeFor(d *document.Document, name, command string, arguments []string) (*ConfigChange, error) {
	switch {
	case command == CommandTurnOff && len(arguments) == 1:
		rule := arguments[0]
		rewrite := func(config string) (string, error) { return project.TurnOff(config, rule) }
		return &ConfigChange{rewrite, turnedOff.With(rule, name)}, project.CheckName("rule", rule, checker.RuleNames())

	case command == CommandAddWord && len(arguments) == 1:
		word := arguments[0]
		rewrite := func(config string) (string, error) { return project.AddWord(config, word) }
		return &ConfigChange{rewrite, addedWord.With(word, name)}, project.CheckWord(word)

	case command == CommandRecordNoun && len(arguments) == 2 && genderOfArticle[arguments[1]] != 0:
		noun := arguments[0]
		if err := project.CheckWord(noun); err != nil {
			return nil, err
		}
		genders, done := gendersWith(d, noun, genderOfArticle[arguments[1]]), recordedBoth.With(noun, name)
		if genders != lexicon.Either {
			done = recordedOne.With(genders, noun, name)
		}
		return &ConfigChange{func(config string) (string, error) { return project.RecordNoun(config, noun, genders) }, done}, nil
	}
	return nil, errors.New("no such command, or wrong arguments")
}
