package rules

import (
	"slices"
	"strings"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/checker/token"
	"svlint/models/detector"
	"svlint/models/lexicon"
	"svlint/models/speller"
	"svlint/models/suc"
	"svlint/models/tagger"
)

var splitCompound = &rule.Rule{
	Name:    "split-compound",
	Summary: finding.Text{English: "A compound is written as one word", Swedish: "En sammansättning skrivs som ett ord"},
	Explanation: finding.Text{
		English: "Nouns that together name one thing are joined, unlike in English. Two nouns can also stand side by side " +
			"with separate jobs (“en liter mjölk”, “ge användaren information”), and those are left alone. " +
			"A name, an initialism or code is joined with a hyphen.",
		Swedish: "Substantiv som tillsammans betecknar en sak skrivs ihop, till skillnad från i engelskan. Två substantiv kan också " +
			"stå bredvid varandra med olika uppgifter (”en liter mjölk”, ”ge användaren information”), och då påtalas de inte. " +
			"Namn, initialförkortningar och kod binds med bindestreck.",
	},
	Examples: []rule.Example{
		{Wrong: "Ange ditt användar namn.", Right: "Ange ditt användarnamn."},
		{Wrong: "Vi ses på järnvägs stationen.", Right: "Vi ses på järnvägsstationen."},
		{Wrong: "Ladda upp din PDF fil här.", Right: "Ladda upp din PDF-fil här."},
	},
	Needs: swedish.Unlisted,
	CheckEvery: func(p *rule.Pass) {
		for at := range len(p.Words) - 1 {
			if isBrokenWord(p, at) {
				p.Propose(rule.Proposal{First: at, Last: at + 1, Reason: oneWord, Cites: []int{at, at + 1}, Fixes: []rule.Fix{p.Join(at, "")}})
			}
		}
	},
	Classes: []*rule.Class{splitWord, boundFirstPart, lostHyphen, looseInitialism},
	CheckDoubtful: func(p *rule.Pass) {
		for at := range len(p.Words) - 1 {
			first, last := p.At(at), p.At(at+1)
			if !p.Marked(at, splitWord) && !p.Marked(at, lostHyphen) || !mayJoin(first, last) || mayBeOwner(p, at) ||
				isForeign(p.At(at+2)) || // the words are part of a foreign name: VLC media player
				first.Form == "utan" { // inte för oss utan för dem
				continue
			}
			proposal := rule.Proposal{First: at, Last: at + 1, Reason: firstPart, Cites: []int{at}, Guess: true}
			if takesHyphen(p, at) {
				proposal.Class, proposal.Fixes = lostHyphen, []rule.Fix{p.Join(at, "-")}
				if isInitialismOrCode(first) && last.Tag.Is(suc.Noun) && last.Known() && !followsDitransitive(p, at) { // ge en `Client` namn
					proposal.Class = looseInitialism
				}
				p.Propose(proposal)
			}
			if proposal.Class, proposal.Fixes = splitWord, joinings(p, at); proposal.Fixes != nil {
				if first.Origin != tagger.Listed && first.Can(suc.Noun|suc.Compounding) {
					proposal.Class = boundFirstPart
				}
				p.Propose(proposal)
			}
		}
	},
}

var (
	splitWord = rule.NewClass("split compound", detector.Split, detector.LostHyphen)
	// Such a form is no word by itself: användar, sjuksköterske.
	boundFirstPart = rule.NewClass("bound first part", detector.Split, detector.LostHyphen)
	lostHyphen     = rule.NewClass("lost hyphen", detector.LostHyphen, detector.Split)

	looseInitialism = rule.NewClass("initialism or code as a first part", detector.LostHyphen, detector.Split)

	oneWord   = finding.Text{English: "“%s %s” is one word", Swedish: "”%s %s” är ett enda ord"}
	firstPart = finding.Text{English: "“%s” is the first part of a compound", Swedish: "”%s” är förled i en sammansättning"}
)

// isBrokenWord is true of two halves of a familiar word, where the second is no word in any language: till sammans.
func isBrokenWord(p *rule.Pass, at int) bool {
	first, last := &p.Words[at], &p.Words[at+1]
	if last.Origin == tagger.Listed || !isOnlyLetters(last.Entry) || len(last.Form) <= 3 || touches(p, at) {
		return false
	}
	if joined := first.Form + last.Form; p.Frequency(joined) < familiarFrequency || p.Entry(joined).Origin != tagger.Listed {
		return false
	}
	spellings := p.Spellings(at+1, false)
	return len(spellings) == 1 && !slices.Contains([]speller.Kind{speller.English, speller.Foreign, speller.Name}, spellings[0].Kind)
}

// mayJoin wants two words with only space between them, of which the second is a Swedish one in lower case.
func mayJoin(first, last *phrase.Word) bool {
	return first.Shape&(tagger.Letters|tagger.Digits) != 0 && first.End < last.Start && strings.TrimRight(first.Form, "-.") == first.Form &&
		last.Shape == tagger.Letters && last.Origin != tagger.Unknown
}

// mayBeOwner is true of a first word that reads as a genitive before a bare noun: THS styrelse, en variabels typ.
func mayBeOwner(p *rule.Pass, at int) bool {
	before, w := p.At(at-1), p.At(at)
	if !p.At(at + 1).Tag.Is(suc.Indefinite) {
		return false
	}
	if w.Shape&tagger.Capitalised != 0 && w.Shape&tagger.AllCapitals != 0 { // after an s the genitive is not marked
		return strings.HasSuffix(w.Form, "s") && !w.Is(swedish.NamesATechnique) && before.Determiner == nil
	}
	return w.Tag.Is(suc.Genitive) && before.Is(swedish.Article) && before.AsModifier&w.AsNoun != 0 && p.Frequency(w.Form+p.At(at+1).Form) == 0
}

// isInitialismOrCode leaves out what is written with slashes or dots, which is opaque but seldom a name.
func isInitialismOrCode(w *phrase.Word) bool {
	return w.Text == string(token.Opaque) || !w.Opaque && w.Shape&tagger.AllCapitals != 0
}

// takesHyphen is true of a first part that is code, an initialism, a name or a foreign word.
func takesHyphen(p *rule.Pass, at int) bool {
	w := p.At(at)
	return !isPlainWord(w) || isName(p, at) || w.Tag.IsAny(suc.Name, suc.Foreign, suc.Abbreviation)
}

// isPlainWord is true of a Swedish word with no capital but its first.
func isPlainWord(w *phrase.Word) bool {
	return !w.Opaque && w.Shape&^tagger.Capitalised == tagger.Letters && !hasInnerCapital(w.Text) &&
		(w.Origin != tagger.Unknown || w.Can(suc.Compounding))
}

// joinings returns the compounds that two words can make: as they stand, or with the first in its linking form.
func joinings(p *rule.Pass, at int) (fixes []rule.Fix) {
	first, last := p.At(at), p.At(at+1)
	if !isPlainWord(first) || isName(p, at) && p.Frequency(first.Form+last.Form) == 0 {
		return nil
	}
	parts := p.FirstParts(at)
	known := p.Entry(first.Form+last.Form).Origin == tagger.Listed
	if !known && !slices.ContainsFunc(last.Readings, lexicon.EndsCompound) {
		return nil
	}
	if known || parts == nil || first.Can(suc.Compounding) || first.Can(suc.Genitive) || p.Frequency(first.Form+last.Form) > 0 {
		parts = []string{first.Form}
	}
	for _, part := range parts {
		// Three like consonants are written as two: glass + skål.
		if strings.HasSuffix(part, last.Form[:1]+last.Form[:1]) {
			part = part[:len(part)-1]
		}
		if part == first.Form {
			fixes = append(fixes, p.Join(at, ""))
		} else {
			fixes = append(fixes, p.Reword(at, at+1, part+last.Form))
		}
	}
	return fixes
}
