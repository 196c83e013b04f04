package walk

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"svlint/checker/disk"
	"svlint/checker/project"
)

// A List holds paths that a program has gathered, such as the files that a pull request changes.
type List struct {
	// Paths exist. Missing ones are taken for deleted files.
	Paths, Missing []string
	// Unmatched are the patterns that match nothing, and the missing paths that look like folders.
	Unmatched []string
	// OneFolder tells that the list is a single folder, which is surely meant to hold prose.
	OneFolder bool
}

// ParseList reads a path or a pattern from each line.
func ParseList(finder *project.Finder, text string) *List {
	l := new(List)
	var entries []string
	for line := range strings.Lines(text) {
		entries = append(entries, entriesOf(strings.TrimSpace(line))...)
	}
	for _, entry := range entries {
		switch info, err := os.Stat(entry); {
		case entry == "-" && err == nil:
			l.Paths = append(l.Paths, "./-")
		case err == nil || !disk.IsGone(entry) && !isPattern(entry):
			l.Paths = append(l.Paths, entry)
			l.OneFolder = len(entries) == 1 && err == nil && info.IsDir()
		case isPattern(entry):
			if !l.expand(finder, path.Clean(filepath.ToSlash(entry))) {
				l.Unmatched = append(l.Unmatched, entry)
			}
		case filepath.Ext(entry) == "":
			l.Unmatched = append(l.Unmatched, entry)
		default:
			l.Missing = append(l.Missing, entry)
		}
	}
	return l
}

// entriesOf keeps a line that is written in another way from passing for a deleted file.
func entriesOf(line string) []string {
	if line == "" {
		return nil
	}
	if disk.Exists(line) {
		return []string{line}
	}
	// Git puts a name with å in quotes, with octal escapes.
	if name, err := strconv.Unquote(line); err == nil && line[0] == '"' && name != "" {
		return []string{name}
	}
	words := strings.Fields(line)
	for _, word := range words {
		if disk.Exists(word) {
			return words
		}
	}
	return []string{line}
}

func isPattern(entry string) bool { return strings.ContainsAny(entry, "*?[{") }

// expand adds the files that a pattern matches, of those that a walk meets: no ignored files and no links.
func (l *List) expand(finder *project.Finder, pattern string) (matched bool) {
	base, _ := doublestar.SplitPattern(pattern)
	for file := range (&Walk{Finder: finder}).Files([]string{filepath.FromSlash(base)}) {
		matches, _ := doublestar.Match(pattern+"/**", filepath.ToSlash(file.Path))
		switch {
		case errors.Is(file.Err, ErrNoFiles), errors.Is(file.Err, fs.ErrNotExist), file.Skip == Symlink:
		case file.Skip == UnknownFormat && filepath.Ext(file.Path) == "": // once named, it would be plain text
		case matches || file.Err != nil:
			l.Paths, matched = append(l.Paths, file.Path), true
		}
	}
	return matched
}
