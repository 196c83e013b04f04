package evaluate

import (
	"math"
	"strings"
	"testing"
)

func TestCheckFloors(t *testing.T) {
	report := Report{Figures: []Figure{{Name: "found", Value: 90}, {Name: "empty", Value: math.NaN()}}}
	for floors, want := range map[string]string{
		"# comment\n\nfound >= 90 # ok\r\nfound <= 90": "",
		"found >= 90.1": "found is 90.00, and must be >= 90.1",
		"found <= 89":   "must be <= 89",
		"empty >= 0":    "empty is NaN",
		"\nfund >= 1":   "line 2: no figure is named fund",
		"found = 90":    "line 1: expected",
	} {
		if err := report.CheckFloors(floors); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", floors, err)
		}
	}
}
