package project

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"golang.org/x/text/unicode/norm"
)

// A Pattern is one of the patterns in a configuration.
type Pattern struct {
	// Text is as it is written.
	Text string
	glob string
}

// Matches takes a path from the configuration's folder, as disk.Relative gives it.
func (p Pattern) Matches(path string) bool { return doublestar.MatchUnvalidated(p.glob, path) }

type globs []Pattern

// maxAlternatives bounds the braces in a pattern, as each pair multiplies the time to match it.
const maxAlternatives = 8

// parseGlob reads a pattern as .gitignore would: one with no slash inside matches at any depth,
// and one that matches a folder matches all that is in it.
func parseGlob(pattern string) (string, error) {
	switch {
	case strings.HasPrefix(pattern, "!"):
		return "", fmt.Errorf("pattern %.60q: a pattern cannot be negated; use include and exclude", pattern)
	case strings.Contains(pattern, `\`):
		return "", fmt.Errorf("pattern %.60q: write / between folders, on every system", pattern)
	case strings.TrimSpace(pattern) == "" || !doublestar.ValidatePattern(pattern):
		return "", fmt.Errorf("%.60q is not a valid pattern", pattern)
	case strings.Count(pattern, "{") > maxAlternatives:
		return "", fmt.Errorf("pattern %.60q has more than %d pairs of braces", pattern, maxAlternatives)
	}
	if pattern != "." && !strings.Contains(strings.TrimSuffix(pattern, "/"), "/") {
		pattern = "**/" + pattern
	}
	return norm.NFC.String(strings.TrimPrefix(path.Join(pattern, "**"), "/")), nil
}

func (g globs) match(path string) bool {
	return slices.ContainsFunc(g, func(p Pattern) bool { return p.Matches(path) })
}
