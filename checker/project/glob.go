package project

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"golang.org/x/text/unicode/norm"
)

// globs are patterns for paths relative to a configuration's folder.
type globs []string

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
	return slices.ContainsFunc(g, func(pattern string) bool { return doublestar.MatchUnvalidated(pattern, path) })
}

// relative returns path as seen from dir, written the same way on every system.
func relative(dir, path string) string {
	if rel, err := filepath.Rel(dir, path); err == nil {
		path = rel
	}
	return norm.NFC.String(filepath.ToSlash(path))
}
