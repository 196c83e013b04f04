package workspace

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/markup"
	"svlint/checker/markup/format"
	"svlint/checker/project"
	"svlint/checker/walk"
)

// A Buffer is what the editor calls an open document.
type Buffer struct {
	URI protocol.DocumentUri
	// Path is empty for a buffer that is no file.
	Path       string
	languageID string

	// found is what a walk makes of the buffer, or nil until that is known.
	// Finding a file reads what Git ignores, which is too slow for every keystroke.
	found *walk.File
}

// NewBuffer takes the editor's name for the buffer's language.
func NewBuffer(uri protocol.DocumentUri, languageID string) *Buffer {
	return &Buffer{URI: uri, Path: PathOf(uri), languageID: languageID}
}

// File returns the path of the file that the buffer is, or is a cell of, or "".
func (b *Buffer) File() string { return cmp.Or(b.Path, notebookOf(b.URI)) }

// IsFile reports whether the editor knows the buffer by the URI of its file.
func (b *Buffer) IsFile() bool { return b.Path != "" && strings.HasPrefix(b.URI, "file:") }

// IsCommitBox holds for the field in VS Code where a commit message is written.
func (b *Buffer) IsCommitBox() bool { return strings.HasPrefix(b.URI, commitBoxScheme+":") }

// Forget has the buffer's settings found again.
func (b *Buffer) Forget() { b.found = nil }

// Find returns what the command would make of a buffer with some text: its settings, or why it is not checked.
func (w *Workspace) Find(b *Buffer, text string) walk.File {
	if b.found == nil {
		b.found = new(w.find(b))
		w.stamps.add(namedByConfig(*b.found)...)
	}
	file := *b.found
	if file.Err != nil || file.Skip != walk.NotSkipped && file.Skip != walk.UnknownFormat {
		return file
	}
	file.Settings, file.Skip = new(*file.Settings), walk.NotSkipped
	if file.Settings.Format = b.format(file.Settings.Format); file.Settings.Format == nil {
		file.Skip = walk.UnknownFormat
	} else if b.Path != "" {
		file.Screen([]byte(text[:min(len(text), format.HeadSize)]))
	}
	return file
}

// namedByConfig returns the files that only a configuration tells of.
func namedByConfig(file walk.File) []string {
	if broken, ok := errors.AsType[*project.ConfigError](file.Err); ok {
		return []string{broken.Path}
	}
	if file.Settings == nil {
		return nil
	}
	return file.Settings.WordLists
}

func (w *Workspace) find(b *Buffer) walk.File {
	place := w.placeOf(b)
	if place == "" {
		return walk.File{Settings: project.Defaults()}
	}
	// No pattern leaves out a buffer with no file, or a message for Git under a name that only the editor knows.
	if b.File() == "" || b.format(nil) == markup.Commit && markup.ForPath(b.Path) == nil {
		settings, err := w.finder.Settings(place)
		return walk.File{Settings: settings, Err: err}
	}
	return walk.Find(w.finder, w.folderOf(place), place)
}

// ExpectRename is for when a file is opened. A finder works out only once what the baseline has lost.
func (w *Workspace) ExpectRename() { w.finder = project.NewFinder(project.Options{}) }

// format returns the buffer's format, given the one that the project has for its path, or nil.
// Editors call every file that they do not know plain text, so that says nothing about a file.
func (b *Buffer) format(ofPath *markup.Format) *markup.Format {
	ofEditor := markup.ForLanguageID(b.languageID)
	switch {
	case notebookOf(b.URI) != "" && ofEditor != markup.Markdown:
		return nil
	case b.Path == "":
		return cmp.Or(ofEditor, markup.Text)
	case ofPath == nil && filepath.Ext(b.Path) == "" && ofEditor != markup.Text:
		return ofEditor
	}
	return ofPath
}

// HasFormat reports whether a buffer that begins with head is of a format that svlint reads, excluded or not.
func (w *Workspace) HasFormat(b *Buffer, head string) bool {
	if b.Path == "" {
		return markup.ForLanguageID(b.languageID) != nil
	}
	ofPath := markup.ForPath(b.Path)
	if settings, err := w.finder.Settings(b.Path); err == nil {
		ofPath = cmp.Or(settings.Format, ofPath)
	}
	f := b.format(ofPath)
	return f != nil && f.For([]byte(head)) != nil
}
