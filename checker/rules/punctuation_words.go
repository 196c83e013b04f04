package rules

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/checker/token"
	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/models/tagger"
)

// The part of punctuation that concerns the marks inside a word: dots, colons, apostrophes and hyphens.

var (
	lastDot         = finding.Text{English: "the abbreviation “%s” lacks its last dot", Swedish: "förkortningen ”%s” saknar sin sista punkt"}
	noApostrophe    = finding.Text{English: "the ending of “%s” takes no apostrophe", Swedish: "ändelsen i ”%s” ska inte ha apostrof"}
	colonBeforeEnd  = finding.Text{English: "“%s” needs a colon between the initialism and its ending", Swedish: "”%s” ska ha kolon mellan förkortningen och ändelsen"}
	noColon         = finding.Text{English: "“%s” is read as a word, so its ending takes no colon", Swedish: "”%s” läses som ett ord, så ändelsen ska inte ha kolon"}
	needlessHyphen  = finding.Text{English: "the parts of “%s” are ordinary words, which join without a hyphen", Swedish: "leden i ”%s” är vanliga ord, som sätts ihop utan bindestreck"}
	misplacedHyphen = finding.Text{English: "the hyphen belongs to “%s”", Swedish: "bindestrecket hör till ”%s”"}
)

// checkDotted looks at a word with a dot or a colon in it, or one that passes for code.
func checkDotted(p *rule.Pass, at int) {
	w := &p.Words[at]
	mark := strings.IndexAny(w.Text, ".:(-")
	if mark < 0 || mark == len(w.Text)-1 {
		return
	}
	left, right := w.Text[:mark], w.Text[mark+1:]
	switch w.Text[mark] {
	case '.':
		if !w.Opaque && !strings.HasSuffix(right, ".") && isAbbreviation(p.Entry(w.Form+".")) && isLower(right) && !touchesWord(p, at) {
			rewrite(p, at, lastDot, beyondDoubtIf(isSwedish(p.At(at+1))), w.Text+".")
		} else if runsTogether(p, at, left, right) {
			p.Propose(rule.Proposal{First: at, Last: at, Reason: noSpaceAfter, Arguments: []any{"."}, Fixes: []rule.Fix{p.Replace(at, at, left+". "+right)}})
		}
	case ':':
		if right == "s" && isSpokenName(left) && mayBeOwned(p.At(at+1)) {
			rewrite(p, at, noColon, certain, lexicon.Genitive(left))
		}
	case '(':
		if opensAside(p, at, left, right) {
			p.Propose(rule.Proposal{First: at, Last: at, Reason: noSpaceBefore, Arguments: []any{"("}, Fixes: []rule.Fix{p.Replace(at, at, left+" ("+right)}})
		}
	case '-':
		if before := p.At(at - 1); left == "" && (right == "och" || right == "eller") && isSwedish(before) && isSwedish(p.At(at+1)) {
			p.Propose(rule.Proposal{First: at - 1, Last: at, Reason: misplacedHyphen, Cites: []int{at - 1},
				Fixes: []rule.Fix{rule.Edit(at-1, at, before.End, w.Start+1, "- ")}})
		}
	}
}

// checkCode reports a small word that has stuck to the code before it. Only an ending or a noun may stand there: `Map`en.
func checkCode(p *rule.Pass, at int) {
	w := &p.Words[at]
	rest, isCode := strings.CutPrefix(w.Text, string(token.Opaque))
	if !isCode || len(rest) < 3 || !isRunningText(p.Block) || !isLetters(rest) || !isLower(rest) || isInflectionalEnding(rest) {
		return
	}
	if small := p.Entry(rest); small.Profile.Frequency() >= smallWordFrequency && (swedish.Connective.Has(small.Form) || small.MayBe(suc.Preposition)) {
		p.Propose(rule.Proposal{First: at, Last: at, Reason: noSpaceBefore, Arguments: []any{rest},
			Fixes: []rule.Fix{rule.Edit(at, at, w.End-len(rest), w.End, " "+rest)}})
	}
}

func touchesWord(p *rule.Pass, at int) bool {
	return touches(p, at) && !strings.Contains(",:;).!?", p.At(at+1).Text)
}

// runsTogether tells two sentences from a qualified name, such as fönster.Stäng.
func runsTogether(p *rule.Pass, at int, left, right string) bool {
	if !isLetters(left) || !isLetters(right) || !isLower(left) || isLower(right) || !p.At(at-1).Known() || !p.At(at+1).Known() {
		return false
	}
	first, second := p.Entry(left), p.Entry(right)
	return isOrdinary(first) && !first.Can(suc.Abbreviation) && (isOrdinary(second) || right == "I") &&
		second.Profile.Frequency() >= everydayFrequency && !second.Can(lexicon.BaseForm) || isOrdinary(first) && second.Is(swedish.Personal|swedish.Article)
}

// opensAside tells a parenthesis of several words from a call, and from an ending such as that of fil(er).
func opensAside(p *rule.Pass, at int, left, right string) bool {
	next := p.At(at + 1)
	if !isLetters(left) || !isLetters(right) || len(right) < 2 || next.Shape&tagger.Letters == 0 || next.Opaque {
		return false
	}
	return isOrdinary(p.Entry(left)) && !hasInnerCapital(left) && isOrdinary(p.Entry(right)) && next.Known()
}

func isInflectionalEnding(text string) bool {
	switch text {
	case "s", "n", "t", "ns", "ts", "en", "et", "ens", "ets", "er", "ar", "erna", "arna":
		return true
	}
	return false
}

// isInitialism reports whether capitals are read one by one. A longer word may be read as a word: NATO, GIMP.
func isInitialism(text string) bool {
	if len(text) < 2 || !isLetters(text) || text != strings.ToUpper(text) {
		return false
	}
	return utf8.RuneCountInString(text) <= 3 && !swedish.SpokenAcronym.Has(strings.ToLower(text)) || !strings.ContainsAny(text, "AEIOUYÅÄÖ")
}

// isSpokenName reports whether a word is a name that ends in ordinary syllables.
func isSpokenName(text string) bool {
	const tail = 2
	return utf8.RuneCountInString(text) > 3 && isLetters(text) && !isLower(text) && isLower(text[len(text)-tail:]) && strings.ContainsAny(text, "aeiouyåäö") && !strings.ContainsAny(text[len(text)-1:], "sxz")
}

// checkEnding looks at how an ending is joined to a name, an initialism or a loan.
func checkEnding(p *rule.Pass, at int) {
	w := &p.Words[at]
	if !w.Is(swedish.MarkedGenitive) && (len(w.Text) < 3 || w.Text[1]-'A' >= 26 || w.Shape&tagger.AllCapitals != 0) {
		return
	}
	stem := strings.TrimRightFunc(w.Text, unicode.IsLower)
	ending := w.Text[len(stem):]
	bare := strings.TrimRight(stem, "'’´")
	// Only what follows tells a genitive from an English plural, or from a name that has one: flera APIs, på McDonald's.
	if !isInflectionalEnding(ending) || ending == "s" && !mayBeOwned(p.At(at+1)) || bare == "" {
		return
	}
	switch owner := p.Entry(bare); {
	case bare == stem && ending != "s" && (len(bare) == 2 || len(ending) == 1) && !isKnownInitialism(owner): // an identifier: XQn, LSet
	case isInitialism(bare) && !isCommonWord(w.Entry) && !isCommonWord(owner): // FILer, in a usage line, is a word
		rewrite(p, at, colonBeforeEnd, beyondDoubtIf(ending == "s" && owner.Can(suc.Name)), bare+":"+ending)
	case bare == stem || owner.Pronoun != nil:
	case owner.Can(suc.Name) || swedish.Brand(owner.Form) != "" || owner.Can(suc.Noun|suc.Definite) && isOrdinary(owner):
		rewrite(p, at, noApostrophe, certain, lexicon.Genitive(bare))
	}
}

func isKnownInitialism(e *phrase.Entry) bool {
	return e.Profile.Frequency() > inUseFrequency && e.Profile.Capitals() >= 2
}

func isCommonWord(e *phrase.Entry) bool {
	return e.Origin == tagger.Listed && e.Profile.Capitals() <= 1 && e.Profile.Frequency() >= commonFrequency
}

// checkHyphen reports a hyphen between two ordinary words. One is right after a name, a keyword or a
// foreign word, and between equals, so the compound must be in use without it, or its first part be plainly Swedish.
func checkHyphen(p *rule.Pass, at int) {
	const longPart = 8 // bytes
	w := &p.Words[at]
	left, right, _ := strings.Cut(w.Text, "-")
	if w.Origin != tagger.Compound || w.Shape&(tagger.Digits|tagger.AllCapitals) != 0 || len(left) < 4 || len(right) < 3 || !isLower(right) ||
		hasInnerCapital(left) || at > 0 && !isLower(left) || w.Profile.Frequency() > 1 {
		return
	}
	first, last, joined := p.Entry(left), p.Entry(right), p.Entry(left+right)
	if !isOrdinary(last) || !joined.Known() || first.Profile.Capitals() > 0 || left[len(left)-1] == right[0] ||
		p.At(at-1).Is(swedish.Quotation) || first.MayBe(suc.Adjective) && last.MayBe(suc.Adjective) && !last.Can(suc.Noun) || endsPhrase(p, at) {
		return
	}
	isNative := len(left) >= longPart && first.Origin == tagger.Listed && first.Profile.Begins() > 1 && !looksForeign(left) && first.Can(suc.Noun|suc.Compounding) && last.Can(suc.Noun)
	if joined.Origin == tagger.Listed || isLower(left) && (joined.Profile.Frequency() >= attestedFrequency || isNative) { // a capital may be a label's
		rewrite(p, at, needlessHyphen, likely, left+right)
	}
}

// endsPhrase reports whether the first part may end a name or a label of several words: 11 september-attentaten.
func endsPhrase(p *rule.Pass, at int) bool {
	return p.At(at-1).Shape&tagger.Digits != 0 || at > 1 && p.At(at-1).Shape&tagger.Capitalised != 0 || at > 2 && p.At(at-2).Shape&tagger.Capitalised != 0
}

func looksForeign(word string) bool {
	return strings.ContainsAny(strings.ReplaceAll(word, "ck", ""), "cqwz") || strings.Contains(word, "ee") || strings.HasSuffix(word, "ine") || strings.HasSuffix(word, "y")
}
