package corpus

import (
	"fmt"
	"testing"
)

func TestNoLineIsInTwoParts(t *testing.T) {
	var lines []string
	for i := range 10_000 {
		lines = append(lines, fmt.Sprint("Rad ", i))
	}
	parts := Divide([]Text{{"original", lines}, {"copy", lines[7:]}})
	partOf := map[string]int{}
	for part, texts := range [][]Text{parts.Training, parts.Calibration, parts.Test} {
		if len(texts[0].Lines) < 200 {
			t.Errorf("part %d has only %d lines", part, len(texts[0].Lines))
		}
		for _, text := range texts {
			for _, line := range text.Lines {
				if other, seen := partOf[line]; seen && other != part {
					t.Fatalf("%q is in parts %d and %d", line, other, part)
				}
				partOf[line] = part
			}
		}
	}
	if len(partOf) != len(lines) {
		t.Errorf("%d of %d lines are left", len(partOf), len(lines))
	}
}
