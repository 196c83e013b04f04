package evaluate

import (
	"fmt"

	"svlint/models/modelset"
)

var parts = map[string]func(*Report, string, *modelset.Set) error{
	"gender":   (*Report).gender,
	"tagger":   (*Report).tagger,
	"rules":    (*Report).rules,
	"spelling": (*Report).spelling,
	"hunspell": (*Report).hunspell,
	"held-out": (*Report).heldOut,
}

// Measure measures the named parts, or all but held-out and hunspell if none is named.
func Measure(data string, set *modelset.Set, only []string) (*Report, error) {
	if len(only) == 0 {
		only = []string{"gender", "tagger", "rules", "spelling"}
	}
	report := new(Report)
	for _, name := range only {
		if parts[name] == nil {
			return nil, fmt.Errorf("there is no part named %q", name)
		}
		if err := parts[name](report, data, set); err != nil {
			return nil, err
		}
	}
	return report, nil
}
