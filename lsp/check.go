package lsp

import (
	"context"
	"errors"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/project"
	"svlint/checker/prose"
	"svlint/checker/walk"
)

// advance takes one step toward every document being published, and reports whether there was one
// to take. Checking and publishing are two steps, so that an edit made meanwhile comes between.
func (s *server) advance(ctx context.Context) bool {
	var next *openDocument
	for _, d := range s.documents {
		switch {
		case d.progress == checked:
			s.publishDocument(d)
			return true
		case d.progress == unchecked && (next == nil || d.edited.After(next.edited)):
			next = d
		}
	}
	if next != nil {
		s.check(ctx, next)
	}
	return next != nil
}

// current returns an open document with its findings up to date, or nil if it is not being checked.
func (s *server) current(ctx context.Context, uri protocol.DocumentUri) *openDocument {
	d := s.documents[uri]
	if d != nil && d.progress == unchecked {
		// The diagnostics need this check even if the request is cancelled.
		s.check(context.WithoutCancel(ctx), d)
	}
	if d == nil || d.Settings == nil {
		return nil
	}
	return d
}

func (s *server) check(ctx context.Context, d *openDocument) {
	if s.workspace.SettingsChangedFor(d.Buffer) {
		s.reload()
		s.workspace.SettingsChangedFor(d.Buffer)
	}
	var file walk.File
	err := s.safely(func() error {
		if file = s.workspace.Find(d.Buffer, d.Text.Body); !file.Wanted() {
			return file.Err
		}
		return d.Check(ctx, file.Settings)
	})
	if err != nil || !file.Wanted() {
		d.Skip()
	}
	d.progress, d.status = checked, s.statusOf(d, file, err)

	broken, isConfig := errors.AsType[*project.ConfigError](err)
	// JSON is broken at every other keystroke, which the editor itself shows.
	_, isSyntax := errors.AsType[*prose.SyntaxError](err)
	failed := err != nil && !isConfig && !isSyntax
	if failed && !d.failed {
		s.alert(cannotCheck(s.nameOf(d), err))
	}
	d.failed = failed
	if isConfig && s.brokenConfigs[broken.Path] == nil {
		s.brokenConfigs[broken.Path] = broken
		s.alert(s.cannotRead(broken))
		s.publishFile(broken.Path)
	}
}
