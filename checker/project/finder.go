package project

import (
	"cmp"
	"os"
	"path/filepath"
	"sync"

	"svlint/checker"
	"svlint/checker/finding"
)

// Options are choices for one run. They go before any configuration.
type Options struct {
	// Config is used for every file, in place of the nearest svlint.toml.
	Config string
	// Enable and Disable hold names from RuleNames.
	Enable, Disable []string
	// Language is that of the messages, unless nil.
	Language *finding.Language
	// NoBaseline reports what the baseline accepts too.
	NoBaseline bool
}

// A Finder finds files and their settings. It reads each svlint.toml and baseline once,
// and is safe for concurrent use.
type Finder struct {
	options Options
	workDir func() (string, error)
	// repository is the top of the Git work tree around the working directory, or empty.
	repository func() string

	mutex   sync.Mutex
	folders map[string]*folder
}

// A folder holds what is in force in a folder. One that adds nothing shares its parent's.
type folder struct {
	config *config
	err    error
	// excluded is inherited, so that an excluded folder's own svlint.toml cannot bring it back.
	excluded    bool
	baselineDir string
	baseline    func() (baseline, error)
}

// NewFinder returns a finder that has read nothing yet.
func NewFinder(options Options) *Finder {
	f := &Finder{options: options, workDir: sync.OnceValues(os.Getwd), folders: map[string]*folder{}}
	f.repository = sync.OnceValue(func() string {
		dir, _ := f.workDir()
		return repositoryRoot(dir)
	})
	return f
}

// Settings returns the settings of a file, which need not exist.
func (f *Finder) Settings(path string) (*Settings, error) {
	path, err := f.absolute(path)
	if err != nil {
		return nil, err
	}
	in := f.folder(filepath.Dir(path))
	s, err := f.settings(in, path)
	if err == nil && !s.Excluded {
		s.Excluded = !in.config.includes(path)
	}
	return s, err
}

// SettingsHere returns the settings of a text that has no name, in the working directory.
func (f *Finder) SettingsHere() (*Settings, error) {
	dir, err := f.workDir()
	if err != nil {
		return nil, err
	}
	in := f.folder(dir)
	if in.err != nil {
		return nil, in.err
	}
	s := in.config.base
	f.options.apply(&s)
	return &s, nil
}

// RepositoryPath returns a path as a code host knows it: from the top of the repository that svlint
// runs in, or else from the working directory. A path outside is made absolute.
func (f *Finder) RepositoryPath(path string) string {
	if abs, err := f.absolute(path); err == nil {
		dir, _ := f.workDir()
		if path, err = filepath.Rel(cmp.Or(f.repository(), dir), abs); err != nil || !filepath.IsLocal(path) {
			path = abs
		}
	}
	return filepath.ToSlash(path)
}

func (f *Finder) settings(in *folder, path string) (*Settings, error) {
	if in.excluded {
		s := Defaults()
		s.Excluded = true
		return s, nil
	}
	if in.err != nil {
		return nil, in.err
	}
	s := in.config.settings(path)
	f.options.apply(s)
	if in.baseline != nil && !f.options.NoBaseline {
		accepted, err := in.baseline()
		if err != nil {
			return nil, err
		}
		s.Accept = accepting(accepted[relative(in.baselineDir, path)])
	}
	return s, nil
}

func (o *Options) apply(s *Settings) {
	levels := map[string]checker.Level{}
	for _, name := range o.Enable {
		levels[name] = checker.Level{On: true, Severity: s.Levels[name].Severity}
	}
	for _, name := range o.Disable {
		levels[name] = checker.Level{}
	}
	s.setLevels(levels)
	s.Partial = len(o.Disable) > 0
	if o.Language != nil {
		s.Language, s.HasLanguage = *o.Language, true
	}
}

func (f *Finder) absolute(path string) (string, error) {
	if !filepath.IsLocal(path) {
		return filepath.Abs(path)
	}
	dir, err := f.workDir()
	return filepath.Join(dir, path), err
}

func (f *Finder) folder(dir string) *folder {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.lookUp(dir)
}

func (f *Finder) lookUp(dir string) *folder {
	if known := f.folders[dir]; known != nil {
		return known
	}
	var in *folder
	if parent := filepath.Dir(dir); parent != dir {
		in = f.lookUp(parent)
	} else {
		in = f.outermost()
	}
	if !in.excluded && in.err == nil && in.config.excludesFolder(dir) {
		in = &folder{config: in.config, excluded: true}
	}
	if path := filepath.Join(dir, ConfigName); f.options.Config == "" && exists(path) {
		own := *in
		own.config, own.err = loadConfig(path)
		in = &own
	}
	if path := filepath.Join(dir, BaselineName); exists(path) {
		own := *in
		own.baselineDir = dir
		own.baseline = sync.OnceValues(func() (baseline, error) { return loadOwnFile(path, maxBaselineSize, parseBaseline) })
		in = &own
	}
	f.folders[dir] = in
	return in
}

// outermost returns what is in force above the root of the file system.
func (f *Finder) outermost() *folder {
	if f.options.Config == "" {
		return &folder{config: &config{base: *Defaults()}}
	}
	path, lost := f.absolute(f.options.Config)
	c, err := loadConfig(path)
	return &folder{config: c, err: cmp.Or(lost, err)}
}
