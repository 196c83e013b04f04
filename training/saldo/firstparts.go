package saldo

import (
	"maps"
	"slices"
	"unicode/utf8"

	"svlint/models/lexicon"
	"svlint/models/suc"
)

const (
	shortestFirstPart = 4 // letters
	shortestLastPart  = 4
	leastCompounds    = 3
)

// firstParts finds the compounding forms that SALDO's tables lack and its own
// compounds show: hyresgäst, hyreshus and hyresvärd give hyres. Without it
// hyreslag could only be read as hyre + slag.
func firstParts(entries []Entry) []Entry {
	nouns, compounding := map[string]bool{}, map[string]bool{}
	for i := range entries {
		entry := &entries[i]
		if entry.PartOfSpeech == "nn" && entry.Source == lexicon.Saldo {
			nouns[entry.Lemma] = true
		}
		for _, form := range entry.Forms {
			if entry.Tag(form).Is(suc.Compounding) {
				compounding[form.Written] = true
			}
		}
	}
	counts := map[string]int{}
	for noun := range nouns {
		var unlisted []string
		for at := range noun {
			first, last := noun[:at], noun[at:]
			if !nouns[last] || utf8.RuneCountInString(last) < shortestLastPart-1 {
				continue
			}
			if compounding[first] {
				unlisted = nil
				break
			}
			if utf8.RuneCountInString(first) >= shortestFirstPart && utf8.RuneCountInString(last) >= shortestLastPart {
				unlisted = append(unlisted, first)
			}
		}
		for _, first := range unlisted {
			counts[first]++
		}
	}
	var found []Entry
	for _, first := range slices.Sorted(maps.Keys(counts)) {
		if counts[first] >= leastCompounds {
			found = append(found, Entry{Lemma: first, PartOfSpeech: "nn", Inherent: "v", Forms: []Form{{first, "ci"}}})
		}
	}
	return found
}
