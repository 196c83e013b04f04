package rules

import (
	"slices"
	"strings"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/swedish"
	"svlint/models/lexicon"
	"svlint/models/sparse"
	"svlint/models/suc"
	"svlint/models/tagger"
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
			if !mayBeginCompound(first) || !mayEndCompound(last) || first.End == last.Start {
				continue
			}
			joined := join(first.Form, last.Form)
			frequency := s.Analyzer.Frequency(joined)
			if standsApart(s, at-1, frequency) || frequency < 3 && !mayBeNewCompound(s, at-1) {
				continue
			}
			listed := slices.ContainsFunc(s.Analyzer.Models.Lexicon.Readings(joined), lexicon.EndsCompound)
			// A count of two or three says little, since the judge's own training text was counted.
			known := bit(listed)<<4 | frequency*bit(frequency > 2)
			found = append(found, Suspicion{
				Pattern: splitPattern(s, at-1, listed || frequency > 2), First: at - 1, Last: at, Fixes: [][]Change{{{at - 1, at, joined}}},
				reason: firstPart, cause: at - 1,
				clues: []uint32{known, bit(listed)<<1 | bit(frequency > 2), first.Profile.Frequency(), last.Profile.Frequency(),
					bit(first.Is(swedish.FirstPart))<<2 | uint32(first.Origin), first.Suffix, first.ID,
					first.Profile.Begins(), last.Profile.Ends(),
					first.Profile.Begins()*2 - first.Profile.Frequency(), last.Profile.Ends()*2 - last.Profile.Frequency(),
					first.Profile.Begins()/2<<4 | last.Profile.Ends()/2,
					sparse.Mix(uint32(s.At(at-2).AsModifier), uint32(first.AsNoun)<<8|uint32(last.AsNoun))},
			})
		}
		return found
	},
}

var (
	knownSplit       = &Pattern{"split compound", 3, never}
	newSplit         = &Pattern{"split new compound", 4.5, never}
	disagreeingSplit = &Pattern{"split compound that disagrees", 2, never}
	firstPart        = finding.Text{English: "“%s” is the first part of a compound", Swedish: "”%s” är förled i en sammansättning"}
)

func splitPattern(s *phrase.Sentence, first int, known bool) *Pattern {
	before := s.At(first - 1)
	switch {
	case known:
		return knownSplit
	case before.Modifies && !s.At(first).Tag.Is(suc.Genitive) && before.AsModifier != 0 &&
		before.AsModifier&s.At(first).AsNoun == 0 && before.AsModifier&s.At(first+1).AsNoun != 0:
		return disagreeingSplit // en system fil
	}
	return newSplit
}

func mayBeginCompound(w *phrase.Word) bool {
	return (w.Is(swedish.FirstPart) || w.Origin == tagger.Compound && w.Tag.Is(suc.Noun|suc.Singular|suc.Indefinite)) &&
		len(w.Form) >= 3 && w.Shape&^tagger.Capitalised == tagger.Letters && w.Determiner == nil && w.Pronoun == nil && !w.Can(suc.Cardinal)
}

// standsApart reports whether the two words make an ordinary phrase as they are, such as “en lång resa”.
func standsApart(s *phrase.Sentence, at int, joinedFrequency uint32) bool {
	first, last := &s.Words[at], &s.Words[at+1]
	if s.At(at+2).Shape == tagger.Digits || strings.HasSuffix(first.Form, "dags") && s.At(at-1).Form == "i" { // buss nummer 5, i fredags kväll
		return true
	}
	if first.Can(suc.Preposition) { // unless the second is seldom seen alone: under visning
		return joinedFrequency < last.Profile.Frequency()+3
	}
	return first.Tag.IsAny(suc.Adjective, suc.Participle) && first.AsModifier&last.AsNoun&phrase.Strong != 0 &&
		!last.Tag.Is(suc.Definite) && first.Origin == tagger.Listed
}

// mayBeNewCompound asks more of two words that the running text seldom or never joins.
func mayBeNewCompound(s *phrase.Sentence, at int) bool {
	first, last, before := &s.Words[at], &s.Words[at+1], s.At(at-1)
	switch {
	case first.Origin != tagger.Listed && first.Is(swedish.FirstPart) || first.Form == "jätte": // no word by itself, or seldom a noun
		return last.Tag.IsAny(suc.Noun, suc.Adjective)
	case !first.Tag.Is(suc.Noun) || !last.Tag.Is(suc.Noun) || first.Is(swedish.Collective): // en rad frågor
		return false
	case last.Tag.Is(suc.Definite) && !first.Tag.Is(suc.Genitive) && s.At(at+2).Part == phrase.FiniteVerb && at > 0:
		return false // den tid arbetet tar
	case len(s.Words) == 2 || isProper(s, at) || at == 0 && first.Can(suc.Verb): // a label, perhaps in English; Visar lista
		return !first.Can(suc.Noun|suc.Nominative) && !first.Can(suc.Verb)
	}
	// en variabels typ
	return !first.Tag.Is(suc.Genitive) || before.Determiner == nil || before.AsModifier&first.AsNoun == 0 || last.Tag.Is(suc.Definite)
}

func mayEndCompound(w *phrase.Word) bool {
	return (w.AsNoun != 0 || w.Part == phrase.Predicate || w.Modifies) && len(w.Form) >= 3 && w.Shape == tagger.Letters &&
		w.Origin >= tagger.Compound && w.Determiner == nil &&
		slices.ContainsFunc(w.Readings, lexicon.EndsCompound)
}

// join drops one of three like letters: glass + skål.
func join(first, last string) string {
	if strings.HasSuffix(first, last[:1]+last[:1]) {
		return first + last[1:]
	}
	return first + last
}
