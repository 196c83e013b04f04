package speller

import (
	"slices"
	"strings"
	"sync"
)

// Edits has the cost of each slip that turns a word into what is typed.
type Edits struct {
	// Replace is by the letter meant and the letter typed, and Swap by the two letters as they are meant.
	Replace, Swap [Letters][Letters]uint8
	// Drop is by the letter before and the letter left out.
	Drop [Letters][Letters]uint8
	// An added letter costs the lesser of AddAfter, by the letter before it, and AddBefore, by the one after it.
	AddAfter, AddBefore [Letters][Letters]uint8
}

// soundGroups are the ways to spell one sound, where they differ by more than a letter.
var soundGroups = []string{
	"sj sk skj stj sch sh ch", "tion sion ssion sjon schon shon tjon", "xion ktion", "sch ge", "sj g", "sch g", "sj j", "sch j",
	"tj k kj ch", "sj k", "sh k", "j g dj gj hj lj", "x ks cks gs", "ck kk", "ng gn ngn", "f ph", "kv qu", "k ch", "ss c", "ts z",
	"å aa", "ä ae", "ö oe", "ej ay", "aj i", "ä ai", "o ou", "å au", "ör eur",
}

// A respelling is letters that are typed for others with the same sound.
type respelling struct{ typed, meant []byte }

// respellings is by the first letter typed.
var respellings = sync.OnceValue(func() *[Letters][]respelling {
	var all [Letters][]respelling
	for _, group := range soundGroups {
		spellings := encoded(group)
		for i, typed := range spellings {
			for j, meant := range spellings {
				if i != j && len(typed)+len(meant) > 2 {
					all[typed[0]] = append(all[typed[0]], respelling{typed, meant})
				}
			}
		}
	}
	return &all
})

// SoundsAlike reports whether the typed form differs from the one meant only in which consonants are
// doubled, or in a lost accent. Some such spellings are those of the neighbouring languages, and do not count.
func SoundsAlike(typed, meant string) bool {
	if strings.Contains(typed, "kk") || strings.HasPrefix(meant, typed) {
		return false
	}
	return single(typed) == single(strings.ReplaceAll(meant, "é", "e"))
}

func single(form string) string {
	letters := []rune(strings.ReplaceAll(form, "ck", "k"))
	return string(slices.CompactFunc(letters, func(a, b rune) bool { return a == b && !strings.ContainsRune(vowels, a) }))
}
