package project

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"svlint/checker/finding"
)

// BaselineName is the name of the file that lists the findings which a project accepts for now.
const BaselineName = "svlint.baseline"

const (
	baselineVersion = "svlint baseline 1"
	baselinePreface = "# Findings that do not fail a check: file, rule and words. Write it again with svlint check --write-baseline.\n"
)

// A fingerprint tells a finding in a file from the others, wherever it stands.
type fingerprint struct{ rule, context string }

// A baseline counts the accepted findings of each file, by its path from the baseline's folder.
type baseline map[string]map[fingerprint]int

func (b baseline) add(path string, key fingerprint) {
	if b[path] == nil {
		b[path] = map[fingerprint]int{}
	}
	b[path][key]++
}

func parseBaseline(text string) (baseline, error) {
	b := baseline{}
	number, versioned := 0, false
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)) {
		number++
		// No field begins or ends in white space, so an editor that changes it does no harm.
		fields := strings.Fields(line)
		fault := func(format string, args ...any) error {
			return &ConfigError{Line: number, Message: fmt.Sprintf(format, args...)}
		}
		switch {
		case len(fields) == 0 || fields[0][0] == '#':
		case strings.HasPrefix(line, "<<<<<<<"):
			return nil, fault("a merge conflict: keep the lines of both sides, and remove the markers")
		case strings.Join(fields, " ") == baselineVersion:
			versioned = true
		case !versioned:
			return nil, fault("expected %q, the only format that this svlint reads", baselineVersion)
		default:
			path, err := url.PathUnescape(fields[0])
			if err != nil || len(fields) < 3 {
				return nil, fault("expected a file, a rule and the words of a finding")
			}
			b.add(norm.NFC.String(path), fingerprint{fields[1], norm.NFC.String(strings.Join(fields[2:], " "))})
		}
	}
	return b, nil
}

// String gives a line to each finding, sorted and with no positions or counts, so that Git can merge them.
// A blank line keeps the changes for one file from touching those for the next.
func (b baseline) String() string {
	var text strings.Builder
	text.WriteString(baselinePreface + baselineVersion + "\n")
	for _, path := range slices.Sorted(maps.Keys(b)) {
		lines, escaped := []string{"\n"}, escapePath(path)
		for key, count := range b[path] {
			lines = append(lines, slices.Repeat([]string{escaped + "\t" + key.rule + "\t" + key.context + "\n"}, count)...)
		}
		slices.Sort(lines)
		text.WriteString(strings.Join(lines, ""))
	}
	return text.String()
}

// escapePath escapes as in a URL, but only what could be taken for something else in a baseline.
func escapePath(path string) string {
	var escaped strings.Builder
	for _, char := range strings.Split(path, "") {
		if strings.ContainsAny(char, "%#<\ufffd") || strings.ContainsFunc(char, unicode.IsSpace) || strings.ContainsFunc(char, unicode.IsControl) {
			char = url.PathEscape(char)
		}
		escaped.WriteString(char)
	}
	return escaped.String()
}

// accepting returns a filter for the findings that a file's lines cover. Of equal ones the last are new.
func accepting(lines map[fingerprint]int) func([]finding.Finding) (reported, accepted []finding.Finding) {
	return func(findings []finding.Finding) (reported, accepted []finding.Finding) {
		used := map[fingerprint]int{}
		for _, f := range findings {
			key := fingerprint{f.Rule, f.Context}
			if used[key]++; used[key] <= lines[key] {
				accepted = append(accepted, f)
			} else {
				reported = append(reported, f)
			}
		}
		return reported, accepted
	}
}

// A BaselineWriter gathers the findings of a run into the baselines of their files.
type BaselineWriter struct {
	finder    *Finder
	named     []string
	baselines map[string]baseline // by folder
}

// NewBaselineWriter returns a writer for a run over the named paths.
func (f *Finder) NewBaselineWriter(named []string) *BaselineWriter {
	return &BaselineWriter{finder: f, named: named, baselines: map[string]baseline{}}
}

// Accept makes findings the only ones that the baseline accepts in a file.
func (w *BaselineWriter) Accept(path string, findings []finding.Finding) error {
	path, err := w.finder.absolute(path)
	if err != nil {
		return err
	}
	in := w.finder.folder(filepath.Dir(path))
	dir := in.baselineDir
	if dir == "" {
		dir = cmp.Or(holding(in.config.dir, path), repositoryRoot(filepath.Dir(path)), w.namedFolder(path))
	}
	b := w.baselines[dir]
	if b == nil {
		b = baseline{}
		if in.baseline != nil {
			if b, err = in.baseline(); err != nil {
				return err
			}
		}
		w.baselines[dir] = b
	}
	path = relative(dir, path)
	delete(b, path)
	for _, f := range findings {
		b.add(path, fingerprint{f.Rule, f.Context})
	}
	return nil
}

// namedFolder returns the working directory or else a named folder, if it holds the file; or else the file's own.
func (w *BaselineWriter) namedFolder(path string) string {
	for _, name := range slices.Concat([]string{"."}, w.named) {
		if dir, err := w.finder.absolute(name); err == nil && dir != path && holding(dir, path) != "" {
			return dir
		}
	}
	return filepath.Dir(path)
}

// holding returns dir if path lies in it, and else "".
func holding(dir, path string) string {
	if dir == "" || !filepath.IsLocal(relative(dir, path)) {
		return ""
	}
	return dir
}

// Write saves the baselines and returns their paths. Files outside the run keep their lines while they exist.
func (w *BaselineWriter) Write() (written []string, err error) {
	for _, dir := range slices.Sorted(maps.Keys(w.baselines)) {
		b := w.baselines[dir]
		maps.DeleteFunc(b, func(path string, _ map[fingerprint]int) bool {
			return !exists(filepath.Join(dir, path)) && !exists(filepath.Join(dir, norm.NFD.String(path)))
		})
		path := filepath.Join(dir, BaselineName)
		if err := saveBaseline(path, b.String()); err != nil {
			return written, &ConfigError{Path: path, Message: "cannot be written: " + err.Error()}
		}
		written = append(written, path)
	}
	return written, nil
}

func saveBaseline(path, content string) error {
	if !exists(path) {
		return createFile(path, content)
	}
	old, err := readFile(path, maxBaselineSize)
	if err != nil {
		return err
	}
	return ReplaceFile(path, old, []byte(content))
}
