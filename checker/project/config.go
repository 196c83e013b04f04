package project

import (
	"cmp"
	"path/filepath"
	"slices"

	"svlint/checker"
	"svlint/checker/disk"
	"svlint/checker/markup"
)

// ConfigName is the name of the configuration file.
const ConfigName = "svlint.toml"

const maxConfigSize = 1 << 20

// A ConfigError is a fault in svlint.toml or in the baseline.
type ConfigError = disk.FileError

// A config is one svlint.toml.
type config struct {
	dir              string
	base             Settings
	include, exclude globs
	overrides        []override
	// comments and latex are nil unless they are set.
	comments *bool
	latex    *markup.Format
}

type override struct {
	paths    globs
	levels   map[string]checker.Level
	encoding string
	format   *markup.Format
	comments *bool
}

func loadConfig(path string) (*config, error) {
	c, err := disk.Load(path, maxConfigSize, parseConfig)
	if err == nil {
		c.dir, c.base.ConfigPath = filepath.Dir(path), path
		err = c.loadWordLists()
	}
	return c, err
}

// UpdateConfig changes the text of an svlint.toml, and loses nothing to another writer. A missing one starts as Init writes it.
func UpdateConfig(path string, change func(text string) (string, error)) error {
	return disk.Update(path, maxConfigSize, initialConfig(), change)
}

// settings returns the settings of a file, given by its absolute path.
func (c *config) settings(path string) *Settings {
	s := c.base
	relative, comments := disk.Relative(c.dir, path), c.comments
	s.Excluded = slices.Contains(s.WordLists, path) || c.exclude.match(relative)
	for _, o := range c.overrides {
		if !o.paths.match(relative) {
			continue
		}
		s.setLevels(o.levels)
		if o.encoding != "" {
			s.Encoding = o.encoding
		}
		s.Format, comments = cmp.Or(o.format, s.Format), cmp.Or(o.comments, comments)
	}
	if s.Format == nil {
		s.Format = c.formatOf(path, comments != nil && *comments)
	}
	if s.Format == markup.LaTeX {
		s.Format = cmp.Or(c.latex, s.Format)
	}
	return &s
}

// includes holds for a commit message too, which is no file of the project.
func (c *config) includes(path string) bool {
	return len(c.include) == 0 || markup.ForPath(path) == markup.Commit || c.include.match(disk.Relative(c.dir, path))
}

func (c *config) excludesFolder(dir string) bool {
	if len(c.exclude) == 0 {
		return false
	}
	// With --config the folders above the file are asked about too, and are no part of the project.
	rel := disk.Relative(c.dir, dir)
	return rel != "." && filepath.Base(rel) != ".." && c.exclude.match(rel)
}
