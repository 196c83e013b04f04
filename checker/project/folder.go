package project

import (
	"cmp"
	"path/filepath"
	"sync"

	"svlint/checker/baseline"
	"svlint/checker/disk"
	"svlint/checker/finding"
	"svlint/checker/git"
)

// A Folder holds what is in force in a folder. One that adds nothing shares its parent's. Its methods take absolute paths.
type Folder struct {
	// Excluded is inherited, so that an excluded folder's own svlint.toml cannot bring it back.
	Excluded bool
	// Err is the fault in its svlint.toml.
	Err error

	options     *Options
	config      *config
	baselineDir string
	baseline    func() (*baseline.Baseline, error)
}

// Folder returns what is in force in a folder, given by its absolute path.
func (f *Finder) Folder(dir string) *Folder {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.lookUp(dir)
}

// Settings returns the settings of a file in the folder. Their Excluded does not count Includes.
func (in *Folder) Settings(path string) (*Settings, error) {
	if in.Excluded {
		s := Defaults()
		s.Excluded = true
		return s, nil
	}
	if in.Err != nil {
		return nil, in.Err
	}
	s := in.config.settings(path)
	in.options.apply(s)
	if in.baseline != nil && !in.options.NoBaseline {
		b, err := in.baseline()
		if err != nil {
			return nil, err
		}
		s.Baseline = b
		s.Accept = func(findings []finding.Finding) (reported, accepted []finding.Finding) {
			match := b.Match(baseline.Checked{Path: path, Findings: findings, Ran: s.Runs})
			return match.Reported, match.Accepted
		}
	}
	return s, nil
}

// Includes reports whether the configuration's include lets in a file.
func (in *Folder) Includes(path string) bool { return in.config.includes(path) }

// Include returns the path of the configuration, and the patterns of its include.
func (in *Folder) Include() (config string, patterns []Pattern) {
	return in.config.base.ConfigPath, in.config.include
}

func (f *Finder) lookUp(dir string) *Folder {
	if known := f.folders[dir]; known != nil {
		return known
	}
	var in *Folder
	if parent := filepath.Dir(dir); parent != dir {
		in = f.lookUp(parent)
	} else {
		in = f.outermost()
	}
	if !in.Excluded && in.Err == nil && in.config.excludesFolder(dir) {
		in = &Folder{Excluded: true, options: in.options, config: in.config}
	}
	if path := filepath.Join(dir, ConfigName); f.options.Config == "" && disk.Exists(path) {
		own := *in
		own.config, own.Err = loadConfig(path)
		in = &own
	}
	if disk.Exists(filepath.Join(dir, baseline.Name)) {
		own := *in
		own.baselineDir, own.baseline = dir, sync.OnceValues(func() (*baseline.Baseline, error) { return baseline.Load(dir) })
		in = &own
	} else if in.baseline != nil && disk.Exists(filepath.Join(dir, git.Dir)) && !in.baselineCovers(dir) {
		own := *in
		own.baselineDir, own.baseline = "", nil
		in = &own
	}
	f.folders[dir] = in
	return in
}

// outermost returns what is in force above the root of the file system.
func (f *Finder) outermost() *Folder {
	if f.options.Config == "" {
		return &Folder{options: &f.options, config: &config{base: *Defaults()}}
	}
	path, lost := f.Abs(f.options.Config)
	c, err := loadConfig(path)
	return &Folder{options: &f.options, config: c, Err: cmp.Or(lost, err)}
}

// baselineCovers reports whether a baseline is meant for a repository below it: a submodule, or one of several
// that share an svlint.toml and have lines in it. Any other is a stray, which a fresh clone would not have.
func (in *Folder) baselineCovers(root string) bool {
	if isSubmodule(root, in.baselineDir) {
		return true
	}
	if !disk.Exists(filepath.Join(in.baselineDir, ConfigName)) {
		return false
	}
	b, err := in.baseline()
	return err != nil || b.ListsWithin(root)
}

// isSubmodule reports whether the repository at root is a submodule, at any depth, of the one that holds dir.
func isSubmodule(root, dir string) bool {
	for !disk.Holds(root, dir) {
		outer := git.Around(filepath.Dir(root))
		if outer == nil || !outer.HasSubmodule(root) {
			return false
		}
		root = outer.Root
	}
	return true
}
