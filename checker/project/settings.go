// Package project decides which files are checked and how: it reads svlint.toml, and finds each file's settings.
package project

import (
	"maps"

	"svlint/checker"
	"svlint/checker/baseline"
	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/source"
)

// Settings say how one file is read, checked and reported. They may be copied, and the copy's fields set.
type Settings struct {
	// Format is nil if neither the file's name nor the configuration tells it. Vocabulary is never nil.
	checker.Settings
	// ConfigPath is the svlint.toml in force, or empty.
	ConfigPath string
	// WordLists are the files that it takes words from. They are not checked themselves.
	WordLists []string
	// Excluded tells that the configuration leaves the file out.
	Excluded bool
	// Baseline is the one that Accept asks, or nil.
	Baseline *baseline.Baseline
	// Encoding is a name for source.Decode.
	Encoding string
	// Language is that of the messages. HasLanguage tells that it was chosen.
	Language    finding.Language
	HasLanguage bool
}

var noVocabulary phrase.Vocabulary

// Defaults returns the settings of a file with no configuration.
func Defaults() *Settings {
	return &Settings{Settings: checker.Settings{Vocabulary: &noVocabulary}}
}

// Decode turns the file's bytes into text, by its byte order mark, the configuration or its own declaration.
func (s *Settings) Decode(raw []byte) (source.File, error) {
	if s.Format == nil {
		return source.Decode(raw, s.Encoding)
	}
	return source.DecodeDeclared(raw, s.Encoding, s.Format.DeclaredEncoding(raw))
}

// setLevels leaves the old map as it is, since other files share it.
func (s *Settings) setLevels(levels map[string]checker.Level) {
	if len(levels) == 0 {
		return
	}
	merged := make(map[string]checker.Level, len(s.Levels)+len(levels))
	maps.Copy(merged, s.Levels)
	maps.Copy(merged, levels)
	s.Levels = merged
}
