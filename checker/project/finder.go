package project

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"svlint/checker"
	"svlint/checker/disk"
	"svlint/checker/finding"
	"svlint/checker/git"
	"svlint/checker/markup"
)

// Options are choices for one run. They override any configuration.
type Options struct {
	// Config is used for every file, in place of the nearest svlint.toml.
	Config string
	// Enable, Disable and Only hold names from checker.RuleNames. Only, unless empty, turns off all others.
	Enable, Disable, Only []string
	// Language is that of the messages, unless nil.
	Language *finding.Language
	// NoBaseline reports what the baseline accepts too.
	NoBaseline bool
}

func (o *Options) apply(s *Settings) {
	if o.Language != nil {
		s.Language, s.HasLanguage = *o.Language, true
	}
	if len(o.Enable)+len(o.Disable)+len(o.Only) == 0 {
		return
	}
	levels := map[string]checker.Level{}
	if len(o.Only) > 0 {
		for _, name := range checker.RuleNames() {
			levels[name] = checker.Level{}
		}
	}
	for _, name := range slices.Concat(o.Only, o.Enable) {
		levels[name] = checker.Level{On: true, Severity: s.Levels[name].Severity}
	}
	for _, name := range o.Disable {
		levels[name] = checker.Level{}
	}
	s.setLevels(levels)
	s.Partial = o.partial()
}

func (o *Options) partial() bool { return len(o.Disable)+len(o.Only) > 0 }

// A Finder finds the settings of files. It reads each svlint.toml and baseline once, and is safe for concurrent use.
type Finder struct {
	options Options
	workDir func() (string, error)
	// repository is the top of the Git work tree around the working directory, or empty.
	repository func() string

	mutex   sync.Mutex
	folders map[string]*Folder
}

// NewFinder returns a finder that has read nothing yet.
func NewFinder(options Options) *Finder {
	f := &Finder{options: options, workDir: sync.OnceValues(os.Getwd), folders: map[string]*Folder{}}
	f.repository = sync.OnceValue(func() string {
		dir, _ := f.workDir()
		return git.Root(dir)
	})
	return f
}

// Fresh returns a finder with the same options, which reads each file anew.
func (f *Finder) Fresh() *Finder { return NewFinder(f.options) }

// Settings returns the settings of a file, which need not exist.
func (f *Finder) Settings(path string) (*Settings, error) {
	path, err := f.Abs(path)
	if err != nil {
		return nil, err
	}
	// Git keeps the commit message of a linked worktree or a submodule in another repository's folder.
	if markup.ForPath(path) == markup.Commit {
		dir, _ := f.workDir()
		if root := git.WorkTreeOf(filepath.Dir(path), dir); root != "" {
			path = filepath.Join(root, git.Dir, filepath.Base(path))
		}
	}
	in := f.Folder(filepath.Dir(path))
	s, err := in.Settings(path)
	if err == nil && !s.Excluded {
		s.Excluded = !in.Includes(path)
	}
	return s, err
}

// SettingsHere returns the settings of a text that has no name, in the working directory.
func (f *Finder) SettingsHere() (*Settings, error) {
	dir, err := f.workDir()
	if err != nil {
		return nil, err
	}
	in := f.Folder(dir)
	if in.Err != nil {
		return nil, in.Err
	}
	s := in.config.base
	f.options.apply(&s)
	return &s, nil
}

// Language returns that of the messages which are about no file.
func (f *Finder) Language() finding.Language {
	if settings, err := f.SettingsHere(); err == nil {
		return settings.Language
	}
	return *cmp.Or(f.options.Language, new(finding.English))
}

// Partial reports whether the options turn off a rule.
func (f *Finder) Partial() bool { return f.options.partial() }

// Abs is filepath.Abs, but asks the system for the working directory only once.
func (f *Finder) Abs(path string) (string, error) {
	if !filepath.IsLocal(path) {
		return filepath.Abs(path)
	}
	dir, err := f.workDir()
	return filepath.Join(dir, path), err
}

// RepositoryPath returns a path as a code host knows it: from the top of the repository that svlint
// runs in, or else from the working directory. A path outside is made absolute.
func (f *Finder) RepositoryPath(path string) string {
	if abs, err := f.Abs(path); err == nil {
		dir, _ := f.workDir()
		if path, err = filepath.Rel(cmp.Or(f.repository(), dir), abs); err != nil || !filepath.IsLocal(path) {
			path = abs
		}
	}
	return filepath.ToSlash(path)
}

// ConfigFor returns the svlint.toml of a file's settings, or else the place for a new one.
func (f *Finder) ConfigFor(path string, settings *Settings, named []string) string {
	abs, _ := f.Abs(path) // its settings were found from this path
	return cmp.Or(settings.ConfigPath, filepath.Join(f.Home(abs, named), ConfigName))
}

// Home returns the folder for a new baseline or svlint.toml for a file, given by its absolute path: that of its
// svlint.toml, but never one above its repository; or else the working directory, a named folder or its own.
func (f *Finder) Home(path string, named []string) string {
	in := f.Folder(filepath.Dir(path))
	root := git.Root(filepath.Dir(path))
	if dir := in.config.dir; disk.Holds(dir, path) && (root == "" || disk.Holds(root, dir) || isSubmodule(root, dir)) {
		return dir
	}
	if root != "" {
		return root
	}
	for _, name := range append([]string{"."}, named...) {
		if dir, err := f.Abs(name); err == nil && dir != path && disk.Holds(dir, path) {
			return dir
		}
	}
	return filepath.Dir(path)
}
