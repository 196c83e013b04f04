package rules

import (
	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/models/sparse"
	"svlint/models/wordtable"
)

// A Pattern is a kind of suspicion that the judge has learnt by itself.
type Pattern struct {
	Name string
	// report and sure are the judge's log odds from which a suspicion is
	// reported, and from which it is an error with a safe fix.
	report, sure float32
}

// never is the threshold of a pattern whose fixes are right less than 99 times in 100.
const never = 1000

// A Change gives the words from First to Last a new normalised text.
type Change struct {
	First, Last int
	Text        string
}

func change(at int, text string) Change { return Change{at, at, text} }

// A Suspicion is a possible error that has not been judged yet.
type Suspicion struct {
	Rule *Rule
	// Pattern is nil when there is nothing to judge.
	Pattern *Pattern
	// First and Last are the outermost words that the error involves.
	First, Last int
	// Fixes has at least one member. A change to the empty text stands for a form that does not exist.
	Fixes [][]Change

	// clues are what the rule knows that the judge cannot see in the words.
	clues []uint32
	// guess tells that the suspicion rests on a model and not on the lexicon.
	guess bool
	// reason is a format for the message. Its arguments are the word at cause and the first fix in its surroundings.
	reason finding.Text
	cause  int
	noun   *finding.Noun
}

// Suspect appends the suspicions of the enabled rules.
func Suspect(found []Suspicion, s *phrase.Sentence, enabled Set) []Suspicion {
	for i, rule := range All {
		if enabled&(1<<i) == 0 || rule.needs != 0 && s.Lists&rule.needs == 0 {
			continue
		}
		before := len(found)
		found = rule.suspect(found, s)
		for i := before; i < len(found); i++ {
			found[i].Rule = rule
		}
	}
	return found
}

// Features describes the suspicion to the judge.
func (c *Suspicion) Features(buffer []uint32, s *phrase.Sentence) []uint32 {
	f := phrase.NewFeatures(buffer, wordtable.KeyOf(c.Pattern.Name).Short())
	first, last := s.At(c.First), s.At(c.Last)
	f.AddSurroundings(s, c.First, c.Last)
	f.AddWord(first)
	f.AddWord(last)
	var between uint32
	for at := c.First + 1; at < c.Last; at++ {
		between = sparse.Mix(between, uint32(s.Words[at].Tag.Class()))
	}
	f.Add(between, uint32(min(c.Last-c.First, 6)), uint32(first.Shape)<<8|uint32(last.Shape), uint32(last.Origin),
		sparse.Mix(s.At(c.First-1).Identity(), first.Identity()), sparse.Mix(first.Identity(), last.Identity()),
		sparse.Mix(uint32(first.Tag), uint32(last.Tag)))
	f.Add(c.clues...)
	return f.List
}

func bit(b bool) uint32 {
	if b {
		return 1
	}
	return 0
}
