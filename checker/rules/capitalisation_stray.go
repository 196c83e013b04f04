package rules

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/prose"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/models/tagger"
	"svlint/models/usage"
)

// The part of capitalisation that concerns capitals out of place.

var (
	twoCapitals    = finding.Text{English: "“%s” begins with two capitals", Swedish: "”%s” börjar med två stora bokstäver"}
	calendarWord   = finding.Text{English: "“%s” takes no capital, like all weekdays and months", Swedish: "”%s” skrivs med liten bokstav, som alla veckodagar och månader"}
	nationalWord   = finding.Text{English: "“%s” takes no capital, like all languages and nationalities", Swedish: "”%s” skrivs med liten bokstav, som alla språk och nationalitetsord"}
	restOfName     = finding.Text{English: "“%s” takes no capital, as only the name's first word has one", Swedish: "”%s” skrivs med liten bokstav, eftersom bara namnets första ord har stor"}
	halfInitialism = finding.Text{English: "the initialism in “%s” is written all in capitals", Swedish: "förkortningen i ”%s” skrivs helt med stora bokstäver"}
	strayCapital   = finding.Text{English: "“%s” has a capital inside a sentence", Swedish: "”%s” har stor bokstav inne i en mening"}
)

// checkCapital looks at a word that begins with a capital.
func checkCapital(p *rule.Pass, at int) {
	w := &p.Words[at]
	if w.Shape&tagger.Dotted != 0 {
		checkInitialism(p, at)
	}
	if w.Origin != tagger.Listed || w.Shape != tagger.Capitalised|tagger.Letters {
		return
	}
	if hasTwoCapitals(w) {
		if slices.ContainsFunc(p.Words, func(w phrase.Word) bool { return swedish.CaseName.Has(w.Form) }) {
			return
		}
		spelling := strings.ToLower(w.Text)
		if at == 0 || w.Profile.Capitals() == usage.NearlyAlwaysCapital {
			rewrite(p, at, twoCapitals, beyondDoubtIf(w.Profile.Frequency() >= everydayFrequency && len(w.Form) > 4), lexicon.Capitalise(spelling))
		} else {
			rewrite(p, at, twoCapitals, certain, lexicon.Capitalise(spelling), spelling)
		}
		return
	}
	if before := p.At(at - 1); before.Shape&tagger.Capitalised != 0 && before.Can(suc.Name|suc.Genitive) && strings.HasSuffix(before.Form, "s") &&
		swedish.Institution.Has(w.Form) && p.At(at+1).Shape&tagger.Capitalised == 0 {
		rewrite(p, at, restOfName, likely, strings.ToLower(w.Text))
		return
	}
	if at == 0 || w.Profile.Capitals() > 1 || !standsAmongLowerCase(p, at) {
		return
	}
	switch lower := strings.ToLower(w.Text); {
	case isDate(p, at):
		rewrite(p, at, calendarWord, beyondDoubtIf(swedish.Month.Has(w.Form) && isDigits(p.At(at-1).Text)), lower)
	case isNationality(p, at):
		rewrite(p, at, nationalWord, certain, lower)
	case isRunningText(p.Block) || p.Block == prose.InterfaceString:
		checkSmallWord(p, at)
	}
}

// checkInitialism reports Api:er and Url:en inside a sentence, where the colon shows that the letters are an initialism.
func checkInitialism(p *rule.Pass, at int) {
	letters, ending, _ := strings.Cut(p.Words[at].Text, ":")
	if len(letters) == 3 && isLetters(letters) && !hasInnerCapital(letters) && ending != "s" && isInflectionalEnding(ending) && isSwedish(p.At(at-1)) {
		rewrite(p, at, halfInitialism, likely, strings.ToUpper(letters)+":"+ending)
	}
}

// hasTwoCapitals passes over an initialism with an ending, such as TVn and IDet.
func hasTwoCapitals(w *phrase.Word) bool {
	_, first := utf8.DecodeRuneInString(w.Text)
	second, size := utf8.DecodeRuneInString(w.Text[first:])
	rest := w.Text[first+size:]
	return unicode.IsUpper(second) && isLower(rest) && !w.Can(suc.Abbreviation) && w.Profile.Frequency() > 0 &&
		(!isInflectionalEnding(rest) || w.Profile.Capitals() == 0 && w.Profile.Frequency() > everydayFrequency)
}

// standsAmongLowerCase rules out the first word of a quotation or a label, and the words of a title.
func standsAmongLowerCase(p *rule.Pass, at int) bool {
	before := p.At(at - 1)
	if before.Text == "," {
		before = p.At(at - 2)
	}
	opens := at == 1 && isOrdinary(before.Entry) && before.Profile.Frequency() >= everydayFrequency
	return (isSwedish(before) || opens || at > 1 && isDigits(before.Text)) && p.At(at+1).Shape&tagger.Capitalised == 0 && !hasInnerCapital(p.Words[at].Text)
}

func isDate(p *rule.Pass, at int) bool {
	form, before, after := p.At(at).Form, p.At(at-1), p.At(at+1)
	if !(swedish.Weekday | swedish.Month).Has(form) {
		return false
	}
	isYear := len(after.Text) == 4 && isDigits(after.Text)
	if isDigits(before.Text) || isYear {
		return true
	}
	if swedish.Namesake.Has(form) {
		return before.Form == "i" && form != "mars"
	}
	return before.MayBe(suc.Preposition) || before.Determiner != nil || before.MayBe(suc.Ordinal) || before.MayBe(suc.Adjective)
}

// isNationality passes over the first word of a name: Svenska kyrkan, Svenskt näringsliv, the course Engelska 5.
func isNationality(p *rule.Pass, at int) bool {
	form, before, after := p.At(at).Form, p.At(at-1), p.At(at+1)
	if !swedish.Nationality.Has(form) {
		return false
	}
	if !strings.HasSuffix(form, "a") {
		return before.Is(swedish.Article | swedish.Copula)
	}
	beginsName := after.Shape&tagger.Letters != 0 && (after.Origin != tagger.Listed || mayBeOwned(after))
	return swedish.TakesLanguage.Has(before.Form) && p.At(at-2).Form != "klicka" && !beginsName && after.Shape&tagger.Digits == 0 && after.Text != "("
}

// checkSmallWord reports a connective or a pronoun with a capital. Either the capital is a slip, or a full stop is missing.
func checkSmallWord(p *rule.Pass, at int) {
	w, before, after := p.At(at), p.At(at-1), p.At(at+1)
	isSubject := w.Fits(swedish.AsSubject) && w.Form != "du" && w.Form != "ni" || w.Form == "det" || w.Form == "detta"
	isVerb := before.Fits(swedish.AsSubject) && !w.Can(suc.Noun) && (w.Can(suc.Past) || w.Can(suc.Present))
	if !isSubject && !isVerb && !swedish.Connective.Has(w.Form) || !isSwedish(after) || isDigits(before.Text) {
		return
	}
	proposal := rule.Proposal{First: at, Last: at, Reason: strayCapital, Cites: []int{at}, Guess: true, Fixes: []rule.Fix{p.Replace(at, at, strings.ToLower(w.Text))}}
	p.Parse()
	switch {
	case at == 1 && (isVerb || before.Tag.Is(suc.Conjunction)):
	case isVerb || !hasFiniteVerb(p, 0, at) || !hasFiniteVerb(p, at, len(p.Words)) || isSubject && !after.Tag.Finite():
		return
	case before.Text == ",":
		proposal.Fixes = append(proposal.Fixes, p.Replace(at-1, at-1, "."))
	case !isSubject && (after.Pronoun != nil || after.Determiner != nil) && w.Form != "när" && w.Form != "så" && !before.Tag.IsAny(suc.Preposition, suc.Verb, suc.Conjunction, suc.Noun|suc.Definite):
		proposal.Fixes = append(proposal.Fixes, p.Join(at-1, ". "))
	default: // a title or a message may begin here: boken Det går an
		return
	}
	p.Propose(proposal)
}

func hasFiniteVerb(p *rule.Pass, start, end int) bool {
	for at := start; at < end; at++ {
		if p.Words[at].Tag.Finite() {
			return true
		}
	}
	return false
}
