package project

import (
	"errors"
	"fmt"
	"path/filepath"

	"svlint/checker"
	"svlint/checker/markup"
	"svlint/checker/source"
)

// ConfigName is the name of the configuration file.
const ConfigName = "svlint.toml"

// A ConfigError is a fault in svlint.toml or in the baseline.
type ConfigError struct {
	Path    string
	Line    int // from 1, or 0 if the fault is the whole file's
	Message string
}

func (e *ConfigError) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %s", e.Path, e.Message)
	}
	return fmt.Sprintf("%s:%d: %s", e.Path, e.Line, e.Message)
}

// A config is one svlint.toml.
type config struct {
	dir              string
	base             Settings
	include, exclude globs
	overrides        []override
}

type override struct {
	paths    globs
	levels   map[string]checker.Level
	encoding string
	format   *markup.Format
}

// loadOwnFile reads one of svlint's own files and parses it. Its errors are ConfigErrors.
func loadOwnFile[T any](path string, limit int64, parse func(text string) (T, error)) (parsed T, err error) {
	var file source.File
	raw, err := readFile(path, limit)
	if err == nil {
		file, err = source.Decode(raw, "")
	}
	if err == nil {
		if parsed, err = parse(file.Text); err == nil {
			return parsed, nil
		}
	}
	fault := &ConfigError{Message: err.Error()}
	if misread, ok := errors.AsType[*source.EncodingError](err); ok {
		fault = &ConfigError{Line: misread.Line, Message: "not valid UTF-8: save the file as UTF-8"}
	}
	errors.As(err, &fault)
	fault.Path = path
	return parsed, fault
}

func loadConfig(path string) (*config, error) {
	c, err := loadOwnFile(path, maxConfigSize, parseConfig)
	if err == nil {
		c.dir, c.base.ConfigPath = filepath.Dir(path), path
	}
	return c, err
}

// settings returns the settings of a file, given by its absolute path.
func (c *config) settings(path string) *Settings {
	s := c.base
	s.Format = markup.ForPath(path)
	path = relative(c.dir, path)
	s.Excluded = c.exclude.match(path)
	for _, o := range c.overrides {
		if !o.paths.match(path) {
			continue
		}
		s.setLevels(o.levels)
		if o.encoding != "" {
			s.Encoding = o.encoding
		}
		if o.format != nil {
			s.Format = o.format
		}
	}
	return &s
}

// includes holds for a commit message too, which is no file of the project.
func (c *config) includes(path string) bool {
	return len(c.include) == 0 || markup.ForPath(path) == markup.Commit || c.include.match(relative(c.dir, path))
}

func (c *config) excludesFolder(dir string) bool {
	if len(c.exclude) == 0 {
		return false
	}
	// With --config the folders above the file are asked about too, and are no part of the project.
	rel := relative(c.dir, dir)
	return rel != "." && filepath.Base(rel) != ".." && c.exclude.match(rel)
}
