package vocabulary

import (
	"slices"
	"strings"
)

// A slip of the finger seldom recurs in several forms of a word. A wrong idea
// of its spelling does: a letter too many or too few, the wrong vowel, or another spelling of the same sound.

// spellings has, for each key, the highest frequency of the known words that give it.
type spellings struct{ whole, shortened, vowelless map[string]float64 }

func (v *vocabulary) newSpellings() spellings {
	s := spellings{map[string]float64{}, map[string]float64{}, map[string]float64{}}
	for form := range v.cells {
		frequency := v.frequency(form)
		if frequency == 0 || !v.known(form) {
			continue
		}
		note := func(frequencies map[string]float64, keys ...string) {
			for _, key := range keys {
				frequencies[key] = max(frequencies[key], frequency)
			}
		}
		whole, shortened, vowelless := keysOf(form)
		note(s.whole, whole)
		note(s.shortened, shortened...)
		note(s.vowelless, vowelless...)
	}
	return s
}

// resemblesAnother reports whether the word may be a misspelling of one with more than this frequency.
func (s spellings) resemblesAnother(word string, frequency float64) bool {
	has := func(frequencies map[string]float64, keys ...string) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return frequencies[key] > frequency })
	}
	whole, shortened, vowelless := keysOf(word)
	return has(s.whole, whole) || has(s.whole, shortened...) || has(s.shortened, whole) || has(s.vowelless, vowelless...)
}

// soundAlikes are the spellings that writers mix up, and those from before 1906.
var soundAlikes = strings.NewReplacer("hv", "v", "fv", "v", "dt", "t", "ck", "k", "ph", "f", "th", "t", "tie", "sie", "tio", "sio", "sch", "sh", "ch", "sh",
	"ä", "e", "é", "e", "å", "o", "c", "k", "q", "k", "w", "v", "z", "s")

// keysOf returns the word's sound, which has no doubled letters, that with each letter gone, and with each vowel hidden.
func keysOf(word string) (whole string, shortened, vowelless []string) {
	const longWord = 9 // letters
	letters := slices.Compact([]rune(soundAlikes.Replace(word)))
	for i, letter := range letters {
		if i == len(letters)-1 && len(letters) >= longWord-1 {
			break // the last letter inflects: modulära is no slip for moduler
		}
		before, after := string(letters[:i]), string(letters[i+1:])
		shortened = append(shortened, before+after)
		if len(letters) >= longWord && i+2 < len(letters) { // a swallowed syllable: borglig
			shortened = append(shortened, before+string(letters[i+2:]))
		}
		if strings.ContainsRune("aeiouyö", letter) {
			vowelless = append(vowelless, before+"*"+after)
		}
	}
	return string(letters), shortened, vowelless
}
