// Package suggest finds the name that was probably meant by a misspelt one.
package suggest

import "strings"

// Nearest returns the valid name that the fewest edits make of name, and their number.
func Nearest(name string, valid []string) (best string, distance int) {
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
