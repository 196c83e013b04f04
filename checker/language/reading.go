package language

import (
	"math/bits"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A set holds languages: bit i is profiles[i].
type set uint16

const swedish set = 1

// A reading is what a block's own words say about its language.
type reading struct {
	// lead is how much more speaks for Swedish than for any other language. It is negative if less does.
	lead      int
	likeliest set
	// possible are the languages that at least as much speaks for as for Swedish.
	possible set
}

const (
	// wordWeight is what a common word counts for each of its languages. A telling spelling counts 1.
	wordWeight = 2
	// certain is a lead for Swedish after which the rest of the block is not read.
	certain = 5 * wordWeight
	// Combining accents begin with this byte.
	combiningLead = 0xcc
	softHyphen    = "\u00ad"
)

func read(text string, headStart int) reading {
	if strings.IndexByte(text, combiningLead) >= 0 || strings.IndexByte(text, softHyphen[1]) >= 0 {
		text = norm.NFC.String(strings.ReplaceAll(text, softHyphen, ""))
	}
	t := tables()
	scores := [len(profiles)]int{headStart}
	rival := 0
	for at := 0; at < len(text) && scores[0]-rival < certain; {
		key, spelt, end := t.word(text, at)
		languages, weight := t.words[t.slot(key)].languages, wordWeight
		if languages == 0 {
			languages, weight = spelt, 1
		}
		if languages != 0 && languages&swedish == 0 && isName(text, at, end) {
			languages = 0
		}
		for ; languages != 0; languages &= languages - 1 {
			i := bits.TrailingZeros16(uint16(languages))
			if scores[i] += weight; i > 0 {
				rival = max(rival, scores[i])
			}
		}
		at = end + 1
	}
	r := reading{lead: scores[0] - rival}
	for i, score := range scores {
		if score >= scores[0] {
			r.possible |= 1 << i
		}
		if score == max(scores[0], rival) {
			r.likeliest |= 1 << i
		}
	}
	return r
}

// isName reports whether a word is a name or part of one, which is spelt as in its own language:
// it has a capital within a sentence, or is joined to something, as in "drag-and-drop" and "example.org".
func isName(text string, start, end int) bool {
	joins := func(c byte) bool { return c == '-' || c == '.' || c == '/' || c == '_' || c == ':' || '0' <= c && c <= '9' }
	capital := 'A' <= text[start] && text[start] <= 'Z'
	return start > 0 && joins(text[start-1]) || end+1 < len(text) && joins(text[end]) && text[end+1] > ' ' ||
		capital && start > 1 && text[start-2] != '.'
}
