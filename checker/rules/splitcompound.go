package rules

import (
	"slices"
	"strings"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/models/lexicon"
	"svlint/models/sparse"
	"svlint/models/suc"
	"svlint/models/tagger"
	"svlint/models/wordtable"
)

var splitCompound = &Rule{
	Name:    "split-compound",
	Summary: finding.Text{English: "A compound is written as one word", Swedish: "En sammansättning skrivs som ett ord"},
	Explanation: finding.Text{
		English: "Nouns that together name one thing are joined, unlike in English. Two nouns can also stand side by side " +
			"with separate jobs (“en liter mjölk”, “ge användaren information”), and those are left alone.",
		Swedish: "Substantiv som tillsammans betecknar en sak skrivs ihop, till skillnad från i engelskan. Två substantiv kan också " +
			"stå bredvid varandra med olika uppgifter (”en liter mjölk”, ”ge användaren information”), och de lämnas i fred.",
	},
	Examples: []Example{
		{"Ange ditt användar namn.", "Ange ditt användarnamn."},
		{"Vi ses på järnvägs stationen.", "Vi ses på järnvägsstationen."},
	},
	suspect: func(found []Suspicion, s *phrase.Sentence) []Suspicion {
		for at := 1; at < len(s.Words); at++ {
			first, last := &s.Words[at-1], &s.Words[at]
			if last.AsNoun == 0 || !mayBeginCompound(first) || !mayEndCompound(last) || first.End == last.Start {
				continue
			}
			joined := join(first.Form, last.Form)
			frequency := s.Analyzer.Models.Usage.Of(wordtable.KeyOf(joined)).Frequency()
			if frequency == 0 && (!first.Tag.Is(suc.Noun) && first.Origin == tagger.Listed || !last.Tag.Is(suc.Noun)) {
				continue
			}
			listed := lexicon.Any(s.Analyzer.Models.Lexicon.Readings(joined), suc.Noun)
			// A count of two or three says little, since the judge's own training text was counted.
			known := bit(listed)<<4 | frequency*bit(frequency > 2)
			found = append(found, Suspicion{
				Pattern: splitPattern, First: at - 1, Last: at, Fixes: [][]Change{{{at - 1, at, joined}}}, reason: firstPart, cause: at - 1,
				clues: []uint32{known, bit(listed)<<1 | bit(frequency > 2), first.Profile.Frequency(), last.Profile.Frequency(),
					bit(first.Can(suc.Noun|suc.Compounding))<<2 | uint32(first.Origin), first.Suffix, first.ID,
					sparse.Mix(uint32(s.At(at-2).AsModifier), uint32(first.AsNoun)<<8|uint32(last.AsNoun))},
			})
		}
		return found
	},
}

var (
	splitPattern = &Pattern{"split compound", 3, never}
	firstPart    = finding.Text{English: "“%s” is the first part of a compound", Swedish: "”%s” är förled i en sammansättning"}
)

func mayBeginCompound(w *phrase.Word) bool {
	if len(w.Form) < 3 || w.Shape&^tagger.Capitalised != tagger.Letters || w.Determiner != nil {
		return false
	}
	return w.Can(suc.Noun|suc.Compounding) || w.Origin == tagger.Compound && w.Tag.Is(suc.Noun|suc.Singular|suc.Indefinite)
}

func mayEndCompound(w *phrase.Word) bool {
	return len(w.Form) >= 3 && w.Shape == tagger.Letters && w.Origin >= tagger.Compound && w.Determiner == nil &&
		slices.ContainsFunc(w.Readings, lexicon.EndsCompound)
}

// join drops one of three like letters: glass + skål.
func join(first, last string) string {
	if strings.HasSuffix(first, last[:1]+last[:1]) {
		return first + last[1:]
	}
	return first + last
}
