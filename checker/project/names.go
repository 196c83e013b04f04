package project

import (
	"fmt"
	"slices"
	"strings"

	"svlint/checker/suggest"
)

// CheckName returns nil if name is one of the valid names, and else an error that points to the nearest.
func CheckName(kind, name string, valid []string) error {
	if slices.Contains(valid, name) {
		return nil
	}
	best, distance := suggest.Nearest(name, valid)
	if distance <= max(2, len(best)/2) {
		return fmt.Errorf("unknown %s %.60q: did you mean %q?", kind, name, best)
	}
	return fmt.Errorf("unknown %s %.60q: use one of %s", kind, name, strings.Join(valid, ", "))
}
