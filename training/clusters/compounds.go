package clusters

import (
	"svlint/models/lexicon"
	"svlint/models/suc"
)

// compoundParts counts how many different nouns of the text each form begins and ends.
func compoundParts(words []word, lex *lexicon.Lexicon) (begins, ends map[string]int) {
	begins, ends = map[string]int{}, map[string]int{}
	for _, w := range words {
		splits := lex.Splits(w.spelling)
		if len(splits) > 0 && splits[0].Parts < lexicon.UnknownParts && lexicon.Any(splits[0].Readings, suc.Noun) {
			begins[w.spelling[:splits[0].At]]++
			ends[w.spelling[splits[0].At:]]++
		}
	}
	return begins, ends
}
