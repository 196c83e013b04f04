// Package baseline reads and writes the list of findings that a project accepts for now.
package baseline

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"svlint/checker/disk"
	"svlint/checker/finding"
)

// Name is the name of the file.
const Name = "svlint.baseline"

const maxSize = 256 << 20

// A Baseline is the file as it was when it was read. It is safe for concurrent use.
type Baseline struct {
	// Dir is its folder, which its paths start from.
	Dir     string
	files   listing
	orphans func() *orphans
}

// Load reads the baseline in a folder.
func Load(dir string) (*Baseline, error) {
	files, err := disk.Load(filepath.Join(dir, Name), maxSize, parse)
	if err != nil {
		return nil, err
	}
	b := &Baseline{Dir: dir, files: files}
	b.orphans = sync.OnceValue(b.findOrphans)
	return b, nil
}

// Lists reports whether it has lines for a file, given by its absolute path.
func (b *Baseline) Lists(path string) bool { return b.files[disk.Relative(b.Dir, path)] != nil }

// ListsWithin reports whether it has lines for any file in a folder below its own.
func (b *Baseline) ListsWithin(dir string) bool {
	prefix := disk.Relative(b.Dir, dir) + "/"
	for path := range b.files {
		if strings.HasPrefix(path, prefix) {
			return true
		}
	}
	return false
}

// A Checked file is one whose findings are known.
type Checked struct {
	// Path is absolute.
	Path string
	// Findings are all of them, in order.
	Findings []finding.Finding
	// Ran tells whether a rule ran. The lines of one that did not are never stale.
	Ran func(rule string) bool
}

// A Match is what a baseline makes of a file's findings.
type Match struct {
	Reported, Accepted []finding.Finding
	// Stale are the file's lines that match no finding.
	Stale []Line
	// Former is the path that the baseline has for a renamed file, or empty.
	Former string
}

// A Line is a line of a baseline.
type Line struct {
	// Baseline is the path of the baseline, and Number counts its lines from 1.
	Baseline            string
	Number              int
	File, Rule, Context string
}

// Match compares one file with the baseline. Only a Run can tell a renamed file from a copy of it.
func (b *Baseline) Match(file Checked) Match { return b.match(file, nil) }

// match passes over the orphans that other files have claimed. Of equal findings the last are new.
func (b *Baseline) match(file Checked, claimed map[string]bool) (m Match) {
	name := disk.Relative(b.Dir, file.Path)
	if b.files[name] == nil && len(file.Findings) > 0 {
		m.Former = b.orphans().formerName(name, file, claimed)
	}
	name = cmp.Or(m.Former, name)
	lines, seen := b.files[name], map[finding.Fingerprint]int{}
	if lines == nil {
		return Match{Reported: file.Findings}
	}
	m.Reported, m.Accepted = partition(file.Findings, func(f *finding.Finding) bool {
		key := f.Fingerprint()
		seen[key]++
		return seen[key] <= len(lines[key])
	})
	m.Stale = slices.DeleteFunc(b.linesBeyond(name, seen), func(line Line) bool { return !file.Ran(line.Rule) })
	return m
}

// partition asks about each finding once, in order. It copies nothing if all are accepted, as they mostly are.
func partition(findings []finding.Finding, accepts func(*finding.Finding) bool) (reported, accepted []finding.Finding) {
	for i := range findings {
		switch {
		case !accepts(&findings[i]):
			reported = append(reported, findings[i])
		case reported == nil:
			accepted = findings[: i+1 : i+1]
		default:
			accepted = append(accepted, findings[i])
		}
	}
	return reported, accepted
}

// linesBeyond returns the lines of a file that are left when each finding seen has taken one.
func (b *Baseline) linesBeyond(name string, seen map[finding.Fingerprint]int) (left []Line) {
	for key, numbers := range b.files[name] {
		for _, number := range numbers[min(seen[key], len(numbers)):] {
			left = append(left, Line{filepath.Join(b.Dir, Name), number, name, key.Rule, key.Context})
		}
	}
	slices.SortFunc(left, func(a, b Line) int { return a.Number - b.Number })
	return left
}
