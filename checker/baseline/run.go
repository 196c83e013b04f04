package baseline

import (
	"maps"
	"path/filepath"
	"slices"

	"svlint/checker/disk"
	"svlint/checker/finding"
)

// A Run compares files with their baselines one at a time, so that an orphan's lines go to one file only,
// and gathers the changes to make. The zero value is ready.
type Run struct {
	folders map[string]*folder
}

type folder struct {
	// baseline is nil where none exists yet.
	baseline *Baseline
	claimed  map[string]bool
	// changes are made to the file as it is when it is written, which another run may have changed.
	changes []func(listing)
}

func (r *Run) folder(dir string) *folder {
	if r.folders == nil {
		r.folders = map[string]*folder{}
	}
	if r.folders[dir] == nil {
		r.folders[dir] = &folder{claimed: map[string]bool{}}
	}
	return r.folders[dir]
}

// Match compares a file with its baseline. If it has been renamed, Write gives its lines the new name.
func (r *Run) Match(b *Baseline, file Checked) Match {
	in := r.folder(b.Dir)
	in.baseline = b
	m := b.match(file, in.claimed)
	if former, name := m.Former, disk.Relative(b.Dir, file.Path); former != "" {
		in.claimed[former] = true
		in.changes = append(in.changes, func(l listing) {
			if l[name] == nil {
				l[name] = l[former]
			}
			delete(l, former)
		})
	}
	return m
}

// Accept has Write make a file's findings the only ones in the baseline of a folder, for the rules that ran.
func (r *Run) Accept(dir string, file Checked) {
	name, ran, keys := disk.Relative(dir, file.Path), file.Ran, make([]finding.Fingerprint, len(file.Findings))
	for i, f := range file.Findings {
		keys[i] = f.Fingerprint()
	}
	in := r.folder(dir)
	in.changes = append(in.changes, func(l listing) {
		maps.DeleteFunc(l[name], func(key finding.Fingerprint, _ []int) bool { return ran(key.Rule) })
		for _, key := range keys {
			l.add(name, key, 0)
		}
	})
}

// Prune has Write remove stale lines from a baseline.
func (r *Run) Prune(b *Baseline, path string, stale []Line) {
	name, in := disk.Relative(b.Dir, path), r.folder(b.Dir)
	allowed := map[finding.Fingerprint]int{}
	for _, line := range stale {
		key := finding.Fingerprint{Rule: line.Rule, Context: line.Context}
		if _, counted := allowed[key]; !counted {
			allowed[key] = len(b.files[line.File][key])
		}
		allowed[key]--
	}
	in.changes = append(in.changes, func(l listing) {
		for key, n := range allowed {
			if numbers := l[name][key]; len(numbers) > n {
				l[name][key] = numbers[:n]
			}
		}
	})
}

// Baselines returns those that Match has been given, in the order of their folders.
func (r *Run) Baselines() (list []*Baseline) {
	for _, dir := range slices.Sorted(maps.Keys(r.folders)) {
		if b := r.folders[dir].baseline; b != nil {
			list = append(list, b)
		}
	}
	return list
}

// Orphaned returns a baseline's lines for the files that are gone, and that no file has claimed so far.
func (r *Run) Orphaned(b *Baseline) (lines []Line) {
	for _, name := range b.orphans().names {
		if !r.folder(b.Dir).claimed[name] {
			lines = append(lines, b.linesBeyond(name, nil)...)
		}
	}
	return lines
}

// DropOrphaned has Write remove the Orphaned lines, and returns them.
func (r *Run) DropOrphaned(b *Baseline) []Line {
	lines, in := r.Orphaned(b), r.folder(b.Dir)
	in.changes = append(in.changes, func(l listing) {
		for _, line := range lines {
			delete(l, line.File)
		}
	})
	return lines
}

var notWritten = finding.Text{English: "%s: cannot be written: %s", Swedish: "%s: går inte att skriva: %s"}

// Write makes the changes, and returns the paths of the baselines.
func (r *Run) Write() (written []string, err error) {
	for _, dir := range slices.Sorted(maps.Keys(r.folders)) {
		path := filepath.Join(dir, Name)
		if err := disk.Update(path, maxSize, "", r.folders[dir].apply); err != nil {
			return written, finding.Problem(notWritten.With(path, finding.Explain(err)))
		}
		written = append(written, path)
	}
	return written, nil
}

func (f *folder) apply(text string) (string, error) {
	l, err := parse(text)
	if err != nil {
		return "", err
	}
	for _, change := range f.changes {
		change(l)
	}
	return l.String(), nil
}
