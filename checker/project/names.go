package project

import (
	"fmt"
	"slices"
	"strings"

	"svlint/checker/rules"
)

// RuleNames lists every name that a finding's rule can have.
func RuleNames() []string {
	names := make([]string, 0, len(rules.All)+1)
	for _, rule := range rules.All {
		names = append(names, rule.Name)
	}
	return append(names, CommentRule)
}

// CheckName returns nil if name is one of the valid names, and else an error that points to the nearest.
func CheckName(kind, name string, valid []string) error {
	if slices.Contains(valid, name) {
		return nil
	}
	best, distance := nearest(name, valid)
	if distance <= max(2, len(best)/2) {
		return fmt.Errorf("unknown %s %.60q: did you mean %q?", kind, name, best)
	}
	return fmt.Errorf("unknown %s %.60q: use one of %s", kind, name, strings.Join(valid, ", "))
}

// nearest returns the valid name that the fewest edits make of name, and their number.
func nearest(name string, valid []string) (best string, distance int) {
	const longest = 40
	name = strings.ToLower(name[:min(len(name), longest)])
	for i, candidate := range valid {
		if d := editDistance(name, candidate); i == 0 || d < distance || d == distance && len(candidate) > len(best) {
			best, distance = candidate, d
		}
	}
	return best, distance
}

func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
