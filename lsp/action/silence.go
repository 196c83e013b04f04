package action

import (
	"context"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/finding"
	"svlint/checker/ignore"
	"svlint/checker/project"
	"svlint/checker/rules"
)

var (
	ignoreTitle  = finding.Text{English: "Ignore %s on this line", Swedish: "Ignorera %s på den här raden"}
	turnOffTitle = finding.Text{English: "Turn off %s in svlint.toml", Swedish: "Stäng av %s i svlint.toml"}
	addWordTitle = finding.Text{English: "Add “%s” to the project's words", Swedish: "Lägg till ”%s” bland projektets ord"}
	recordTitle  = finding.Text{English: "Accept “%s %s” in this project", Swedish: "Godta ”%s %s” i det här projektet"}
)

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
func (m *Menu) ignoreActions(findings []finding.Finding) (actions []Action) {
	d := m.Document
	// What the commit box holds is committed as it stands, comments and all.
	if d.IsCommitBox() {
		return nil
	}
	// Placing a comment parses the document, so it is not done for every finding.
	for _, f := range firstOfEachRule(findings) {
		edit, ok := d.Settings.Format.IgnoreEdit(d.Text.Body, f.Start, ignore.NextLine+" "+f.Rule)
		if !ok {
			edit, ok = d.Settings.Format.IgnoreLineEdit(d.Text.Body, f.Start, ignore.Line+" "+f.Rule)
		}
		if ok {
			action := m.quickFix(f, ignoreTitle.With(f.Rule))
			action.Edit = m.edit(edit)
			actions = append(actions, action)
		}
	}
	return actions
}

// configActions offers changes to svlint.toml. Recording a noun comes last, since it names the wrong words and could be taken for a fix.
func (m *Menu) configActions(ctx context.Context, findings []finding.Finding) (actions []Action) {
	if m.Config == "" {
		return nil
	}
	offer := func(f finding.Finding, title finding.Text, command string, arguments ...any) {
		action := m.quickFix(f, title)
		action.Command = &protocol.Command{Title: action.Title, Command: command, Arguments: append([]any{m.Document.URI}, arguments...)}
		actions = append(actions, action)
	}
	added := map[string]bool{}
	for _, f := range findings {
		if f.Word != nil && !added[f.Word.Written] && project.CheckWord(f.Word.Written) == nil {
			added[f.Word.Written] = true
			offer(f, addWordTitle.With(f.Word.Written), CommandAddWord, f.Word.Written)
		}
	}
	for _, f := range firstOfEachRule(findings) {
		offer(f, turnOffTitle.With(f.Rule), CommandTurnOff, f.Rule)
	}
	offered := map[finding.Noun]bool{}
	for _, f := range findings {
		if f.Noun != nil && !offered[*f.Noun] && recordingClears(ctx, m.Document, f) {
			offered[*f.Noun] = true
			article := genderWritten(f.Noun).String()
			offer(f, recordTitle.With(article, f.Noun.Lemma), CommandRecordNoun, f.Noun.Lemma, article)
		}
	}
	return actions
}
