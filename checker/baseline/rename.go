package baseline

import (
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"svlint/checker/disk"
	"svlint/checker/finding"
	"svlint/checker/git"
)

// orphans are the files that a baseline lists and that are gone, deleted or renamed.
// A rename is known by the findings and not from Git's history, which a shallow clone lacks.
type orphans struct {
	files listing
	// The lists of names are sorted.
	names         []string
	byEnding      map[string][]string
	byFingerprint map[finding.Fingerprint][]string
}

func (b *Baseline) findOrphans() *orphans {
	o := &orphans{files: b.files, byEnding: map[string][]string{}, byFingerprint: map[finding.Fingerprint][]string{}}
	repository := git.Around(b.Dir)
	for name := range b.files {
		path := filepath.Join(b.Dir, name)
		if disk.IsGone(path) && disk.IsGone(filepath.Join(b.Dir, norm.NFD.String(name))) && (repository == nil || !repository.MayOmit(path)) {
			o.names = append(o.names, name)
		}
	}
	slices.Sort(o.names)
	for _, name := range o.names {
		for ending := range endings(name) {
			o.byEnding[ending] = append(o.byEnding[ending], name)
		}
		for key := range b.files[name] {
			o.byFingerprint[key] = append(o.byFingerprint[key], name)
		}
	}
	return o
}

// endings yields a/b/c, b/c and c.
func endings(path string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for more := true; more && yield(path); {
			_, path, more = strings.Cut(path, "/")
		}
	}
}

// formerName returns the orphan that a file with no lines of its own has been, or "". One that was only moved
// needs a finding in common with it. One with another name must have at least half of its findings.
func (o *orphans) formerName(name string, file Checked, claimed map[string]bool) string {
	found := map[finding.Fingerprint]int{}
	var sharing [][]string
	for _, f := range file.Findings {
		key := f.Fingerprint()
		if found[key]++; found[key] == 1 && o.byFingerprint[key] != nil {
			sharing = append(sharing, o.byFingerprint[key])
		}
	}
	if sharing == nil {
		return ""
	}
	best := func(candidates []string, share float64) (former string) {
		most, fewestStale := 0, 0
		for _, candidate := range candidates {
			if claimed[candidate] {
				continue
			}
			common, all := o.files[candidate].overlap(found, file.Ran)
			if float64(common) >= share*float64(all) && (common > most || common == most && all-common < fewestStale) {
				former, most, fewestStale = candidate, common, all-common
			}
			if most == len(file.Findings) && fewestStale == 0 {
				break
			}
		}
		return former
	}
	for ending := range endings(name) {
		if former := best(o.byEnding[ending], 0); former != "" {
			return former
		}
	}
	// A rare finding tells more than one that every page has, and leads to fewer candidates.
	slices.SortStableFunc(sharing, func(a, b []string) int { return len(a) - len(b) })
	tried := map[string]bool{}
	for _, candidates := range sharing {
		candidates = slices.DeleteFunc(slices.Clone(candidates), func(candidate string) bool { return tried[candidate] })
		if former := best(candidates, 0.5); former != "" {
			return former
		}
		for _, candidate := range candidates {
			tried[candidate] = true
		}
	}
	return ""
}

// overlap counts the lines that the findings match, and all those of the rules that ran.
func (s section) overlap(found map[finding.Fingerprint]int, ran func(rule string) bool) (common, all int) {
	for key, numbers := range s {
		if ran(key.Rule) {
			common += min(found[key], len(numbers))
			all += len(numbers)
		}
	}
	return common, all
}
