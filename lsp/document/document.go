// Package document is a buffer that is open in the editor: its text, what is found in it, and which of that the writer is shown.
package document

import (
	"context"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker"
	"svlint/checker/disk"
	"svlint/checker/finding"
	"svlint/checker/project"
	"svlint/lsp/text"
	"svlint/lsp/workspace"
	"svlint/models/modelset"
)

// An Engine is shared by the open documents.
type Engine struct {
	*checker.Checker
	Models *modelset.Set
}

// A Document is a buffer that is open in the editor.
type Document struct {
	*workspace.Buffer
	Engine  *Engine
	Version protocol.Integer
	Text    text.Text
	// OutOfStep tells that a change may have been lost, so that the text is not fit to make edits from.
	OutOfStep bool

	// Settings are those of the last check, and nil if the document is not checked.
	Settings *project.Settings
	// Shown are its findings, less those that wait for the writer to move on.
	Shown []finding.Finding

	// dropped tells that the text was too large to keep.
	dropped bool
	cursor  text.Cursor
	// typing holds from an edit until the writer moves on.
	typing bool
	result checker.Result
	cache  checker.Cache
}

// Open returns a document that has yet to be checked.
func Open(engine *Engine, buffer *workspace.Buffer, version protocol.Integer, content text.Content, ends text.LineEnds) *Document {
	return &Document{Buffer: buffer, Engine: engine, Version: version, Text: text.New(content.Text, ends), dropped: content.TooLarge}
}

// Change makes a new version, which has yet to be checked.
func (d *Document) Change(version protocol.Integer, changes []text.Change) {
	for _, c := range changes {
		d.dropped = c.New.TooLarge || d.dropped && c.Range != nil
	}
	if d.dropped {
		changes = []text.Change{{}}
	}
	old := d.Text
	d.Version, d.Text, d.typing = version, old.Changed(changes), d.typing || len(changes) > 0
	d.cursor.Follow(changes, old, d.Text)
}

// Check brings the findings up to date.
func (d *Document) Check(ctx context.Context, settings *project.Settings) error {
	if d.dropped || len(d.Text.Body) > disk.MaxFileSize {
		return disk.TooLarge(disk.MaxFileSize)
	}
	result, err := d.Engine.Check(ctx, d.Text.Body, settings, &d.cache)
	if err == nil {
		d.Settings, d.result = settings, result
		d.Shown = d.settled(d.Shown)
	}
	return err
}

// Skip leaves the document unchecked.
func (d *Document) Skip() { d.Settings, d.Shown, d.result = nil, nil, checker.Result{} }

// Paragraphs counts the blocks of prose, and those of them that are skipped as not Swedish.
func (d *Document) Paragraphs() (all, skipped int) {
	return len(d.result.Document.Blocks), len(d.result.Skipped)
}

// TakesEdits reports whether the server's positions are sure to be the editor's.
func (d *Document) TakesEdits() bool { return !d.OutOfStep && d.Text.HasSureLines() }
