package lsp

import (
	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

func (s *server) didChangeFolders(_ *glsp.Context, params *protocol.DidChangeWorkspaceFoldersParams) error {
	if s.workspace.ChangeFolders(params.Event) {
		s.reload()
	}
	return nil
}

func (s *server) didChangeFiles() error {
	s.reloadIfChanged()
	s.survey.hurry()
	return nil
}

func (s *server) reloadIfChanged() {
	if s.workspace.SettingsChanged() {
		s.reload()
	}
}

// reload has the projects' files read, and every document checked, again.
func (s *server) reload() {
	s.workspace.Forget()
	for path := range s.brokenConfigs {
		delete(s.brokenConfigs, path)
		s.publishFile(path)
	}
	for _, d := range s.documents {
		d.Forget()
		d.progress = unchecked
	}
	s.survey.hurry()
}
