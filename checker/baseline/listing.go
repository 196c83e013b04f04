package baseline

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"svlint/checker/disk"
	"svlint/checker/finding"
)

const (
	version = "svlint baseline 1"
	preface = "# Findings that do not fail a check: file, rule and words. Write it again with svlint check --write-baseline.\n"
)

// A section has, for each accepted finding of one file, the numbers of its lines in the baseline.
type section map[finding.Fingerprint][]int

// A listing is the content of a baseline, by each file's path from the baseline's folder.
type listing map[string]section

func (l listing) add(path string, key finding.Fingerprint, number int) {
	if l[path] == nil {
		l[path] = section{}
	}
	l[path][key] = append(l[path][key], number)
}

func parse(text string) (listing, error) {
	l := listing{}
	number, versioned := 0, false
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)) {
		number++
		// No field begins or ends in white space, so an editor that changes it does no harm.
		fields := strings.Fields(line)
		fault := func(format string, args ...any) error {
			return &disk.FileError{Line: number, Message: fmt.Sprintf(format, args...)}
		}
		switch {
		case len(fields) == 0 || fields[0][0] == '#':
		case strings.HasPrefix(line, "<<<<<<<"):
			return nil, fault("a merge conflict: keep the lines of both sides, and remove the markers")
		case strings.Join(fields, " ") == version:
			versioned = true
		case !versioned:
			return nil, fault("expected %q, the only format that this svlint reads", version)
		default:
			path, err := url.PathUnescape(fields[0])
			if err != nil || len(fields) < 3 {
				return nil, fault("expected a file, a rule and the words of a finding")
			}
			l.add(norm.NFC.String(path), finding.Fingerprint{Rule: fields[1], Context: norm.NFC.String(strings.Join(fields[2:], " "))}, number)
		}
	}
	return l, nil
}

// String gives a line to each finding, sorted and with no positions or counts, so that Git can merge them.
// A blank line keeps the changes for one file from touching those for the next.
func (l listing) String() string {
	var text strings.Builder
	text.WriteString(preface + version + "\n")
	for _, path := range slices.Sorted(maps.Keys(l)) {
		lines, escaped := []string{"\n"}, escapePath(path)
		for key, numbers := range l[path] {
			lines = append(lines, slices.Repeat([]string{escaped + "\t" + key.Rule + "\t" + key.Context + "\n"}, len(numbers))...)
		}
		if len(lines) > 1 {
			slices.Sort(lines)
			text.WriteString(strings.Join(lines, ""))
		}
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
