package language

import (
	"math/bits"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A set holds languages: bit i is profiles[i].
type set uint16

const (
	swedish set = 1
	english set = 2
	// foreignLetter is no language, but marks a word with one of foreignLetters.
	foreignLetter set = 1 << 15
)

// The evidence of a block is what its own words say about its language.
type evidence struct {
	// lead is how much more speaks for Swedish than for any other language. It is negative if less does.
	lead int
	// score is how much speaks for Swedish.
	score     int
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

// weigh goes through a text until its language is certain. The head start goes to Swedish, if anything speaks for it.
func weigh(text string, headStart int) evidence {
	if strings.IndexByte(text, combiningLead) >= 0 || strings.IndexByte(text, softHyphen[1]) >= 0 {
		text = norm.NFC.String(strings.ReplaceAll(text, softHyphen, ""))
	}
	var words, names tally
	for t, at := tables(), 0; at < len(text) && words.lead() < certain; at++ {
		key, spelt, end := t.word(text, at)
		if end == at {
			continue
		}
		languages, weight := t.languagesOf(key), wordWeight
		switch {
		case languages != 0:
		case spelt&foreignLetter != 0:
			languages = spelt &^ (swedish | foreignLetter)
			if isCapital(text[at]) {
				weight = 1
			}
		case spelt != 0 || end-at <= 3:
			languages, weight = spelt, 1
		default:
			languages, weight = t.languagesOf(endingKey(key)), 1
		}
		// Words in another script count as names do: only where nothing speaks for Swedish.
		if languages&swedish == 0 && languages != 0 && (t.codes[text[at]] == otherScript || isName(text, at, end)) {
			names.add(languages, 1)
		} else {
			words.add(languages, weight)
		}
		at = end
	}
	if words.scores[0] > 0 {
		words.add(swedish, headStart)
		return words.evidence()
	}
	// Nothing speaks for Swedish, as in an English title. Then names count too, and in a fragment
	// any sign is enough.
	for i := 1; i < len(profiles); i++ {
		words.add(1<<i, names.scores[i])
	}
	// Where Swedish is declared, what has been left untranslated is English.
	if words.rival == 1 && strings.TrimRight(text, ".!?") == text && (headStart == 0 || words.evidence().likeliest&english != 0) {
		words.add(words.evidence().likeliest, 1)
	}
	return words.evidence()
}

// A tally holds what speaks for each language.
type tally struct {
	scores [len(profiles)]int
	rival  int // the highest score but that of Swedish
}

func (t *tally) add(languages set, weight int) {
	for ; languages != 0; languages &= languages - 1 {
		i := bits.TrailingZeros16(uint16(languages))
		t.scores[i] += weight
		if i > 0 {
			t.rival = max(t.rival, t.scores[i])
		}
	}
}

func (t *tally) lead() int { return t.scores[0] - t.rival }

func (t *tally) evidence() evidence {
	e := evidence{lead: t.lead(), score: t.scores[0]}
	for i, score := range t.scores {
		if score >= t.scores[0] {
			e.possible |= 1 << i
		}
		if score == max(t.scores[0], t.rival) {
			e.likeliest |= 1 << i
		}
	}
	return e
}

// isName reports whether a word is a name or part of one, which is spelt as in its own language:
// it has a capital within a sentence, or is joined to something, as in "drag-and-drop" and "example.org".
func isName(text string, start, end int) bool {
	joins := func(c byte) bool {
		return c == '-' || c == '.' || c == '/' || c == '_' || c == ':' || '0' <= c && c <= '9'
	}
	isJoined := start > 0 && joins(text[start-1]) || end+1 < len(text) && joins(text[end]) && text[end+1] > ' '
	beginsSentence := start <= 1 || text[start-2] == '.'
	return isJoined || isCapital(text[start]) && !beginsSentence
}

func isCapital(c byte) bool { return 'A' <= c && c <= 'Z' }
