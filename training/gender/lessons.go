package gender

import (
	"math/rand/v2"
	"slices"
	"strings"

	"svlint/models/gender"
	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/training/neural"
)

const (
	// Nouns whose suffix settles the matter are a third of all, and teach little.
	obviousShare = 0.15
	// Nouns are given another first part, so that the network learns to go by the last.
	recombinedShare = 0.25
)

// lessons are the nouns that a network learns from.
type lessons struct {
	nouns      []Noun
	lastParts  []string // for each noun; the noun itself unless it is a compound
	firstParts []string
}

// newLessons divides the nouns that end in another of them. No gender is taken
// from the lexicon, which knows the held-out nouns too.
func newLessons(nouns []Noun, lex *lexicon.Lexicon) *lessons {
	const shortestPart = 3
	known := map[Noun]bool{}
	for _, noun := range nouns {
		known[noun] = true
	}
	l := &lessons{nouns: nouns}
	for _, noun := range nouns {
		last := noun.Word
		for at := shortestPart; at+shortestPart <= len(noun.Word); at++ {
			if first := noun.Word[:at]; known[Noun{noun.Word[at:], noun.Gender}] && lexicon.Any(lex.Readings(first), suc.Compounding) {
				l.firstParts, last = append(l.firstParts, first), noun.Word[at:]
				break
			}
		}
		l.lastParts = append(l.lastParts, last)
	}
	return l
}

// draw returns the examples of one epoch.
func (l *lessons) draw(random *rand.Rand) []neural.Example {
	var examples []neural.Example
	for _, i := range random.Perm(len(l.nouns)) {
		word := l.nouns[i].Word
		if isObvious(word) && random.Float64() > obviousShare {
			continue
		}
		if len(l.firstParts) > 0 && random.Float64() < recombinedShare {
			word = l.firstParts[random.IntN(len(l.firstParts))] + l.lastParts[i]
		}
		examples = append(examples, neural.Example{Symbols: gender.Encode(nil, word), Target: l.nouns[i].Target()})
	}
	return examples
}

func isObvious(noun string) bool {
	return slices.ContainsFunc([]string{"het", "ning", "ande", "tion", "are"}, func(suffix string) bool {
		return strings.HasSuffix(noun, suffix)
	})
}
