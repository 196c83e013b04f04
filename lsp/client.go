package lsp

import (
	"errors"
	"os"
	"slices"
	"strings"
	"syscall"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/finding"
	"svlint/checker/project"
	"svlint/lsp/action"
	"svlint/lsp/text"
)

// client is what the server remembers of the editor.
type client struct {
	language      finding.Language
	lineEnds      text.LineEnds
	actions       action.Client
	markdownHover bool
	showsStatus   bool
	// process is the editor's, or 0 if it is not watched.
	process int
}

// initializeParams is the part of protocol.InitializeParams that svlint reads. The whole of it
// is protocol 3.16, and a later client's capability of another shape would fail the handshake.
type initializeParams struct {
	ProcessID             int
	ClientInfo            struct{ Name string }
	Locale                string
	RootURI               protocol.DocumentUri
	WorkspaceFolders      []protocol.WorkspaceFolder
	InitializationOptions any
	Capabilities          struct {
		Workspace struct {
			ApplyEdit     any
			WorkspaceEdit struct{ DocumentChanges bool }
		}
		TextDocument struct {
			Hover      protocol.HoverClientCapabilities
			CodeAction struct{ CodeActionLiteralSupport any }
		}
	}
}

// hasOption reports whether one of the initializationOptions is true. Lua sends a list when there are none.
func (p *initializeParams) hasOption(name string) bool {
	options, _ := p.InitializationOptions.(map[string]any)
	return options[name] == true
}

// editorsOfLFLines show a lone CR within its line, and count lines so, whatever the protocol says.
var editorsOfLFLines = []string{"neovim", "helix", "eglot"}

func newClient(params *initializeParams) client {
	can := &params.Capabilities
	c := client{
		language: languageOf(params.Locale),
		actions: action.Client{
			Literals:       can.TextDocument.CodeAction.CodeActionLiteralSupport != nil,
			AppliesEdits:   can.Workspace.ApplyEdit == true,
			VersionedEdits: can.Workspace.WorkspaceEdit.DocumentChanges,
		},
		markdownHover: slices.Contains(can.TextDocument.Hover.ContentFormat, protocol.MarkupKindMarkdown),
		showsStatus:   params.hasOption("status"),
	}
	if slices.Contains(editorsOfLFLines, strings.ToLower(params.ClientInfo.Name)) {
		c.lineEnds = text.OnlyLF
	}
	// From within a container the editor's process cannot be seen, even at the start.
	if params.ProcessID > 0 && isRunning(params.ProcessID) {
		c.process = params.ProcessID
	}
	return c
}

// languageFor returns the language of the messages about a file with some settings, which may be nil.
func (c client) languageFor(settings *project.Settings) finding.Language {
	if settings != nil && settings.HasLanguage {
		return settings.Language
	}
	return c.language
}

// hasDied notices an editor whose pipes some other process keeps open.
func (c client) hasDied() bool { return c.process != 0 && !isRunning(c.process) }

func isRunning(id int) bool {
	process, err := os.FindProcess(id) // This is the test on Windows, and the null signal is elsewhere.
	if err != nil {
		return false
	}
	defer func() { _ = process.Release() }()
	return !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}

// languageOf reads a locale such as "sv", "sv-FI" or "sv_SE.UTF-8".
func languageOf(locale string) finding.Language {
	if end := strings.IndexAny(locale, "-_."); end >= 0 {
		locale = locale[:end]
	}
	if strings.EqualFold(locale, "sv") {
		return finding.Swedish
	}
	return finding.English
}
