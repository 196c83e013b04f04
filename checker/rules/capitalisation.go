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
)

var capitalisation = &rule.Rule{
	Name:    "capitalisation",
	Summary: finding.Text{English: "A capital letter is missing or out of place", Swedish: "Stor bokstav saknas eller står på fel ställe"},
	Explanation: finding.Text{
		English: "Sentences and names begin with a capital. Weekdays, months, languages and nationalities do not, and neither does " +
			"a small word inside a sentence. Headings, list items, table cells and interface strings may begin in lower case, " +
			"and a capital that may belong to a title or a label is left alone.",
		Swedish: "Meningar och namn börjar med stor bokstav. Det gör inte veckodagar, månader, språk och nationalitetsord, och inte heller " +
			"småord inne i en mening. Rubriker, listpunkter, tabellceller och gränssnittstexter får börja med liten bokstav, " +
			"och en stor bokstav som kan höra till en titel eller en etikett påtalas inte.",
	},
	Examples: []rule.Example{
		{Wrong: "Mötet flyttas till Torsdag.", Right: "Mötet flyttas till torsdag."},
		{Wrong: "Tåget går till göteborg.", Right: "Tåget går till Göteborg."},
		{Wrong: "Spara filen. sedan kan du stänga den.", Right: "Spara filen. Sedan kan du stänga den."},
		{Wrong: "VÄlj en mapp.", Right: "Välj en mapp."},
	},
	CheckEvery: func(p *rule.Pass) {
		if p.Block == prose.Data {
			return
		}
		checkOpening(p)
		for at := range p.Words {
			switch w := &p.Words[at]; {
			case w.Shape == 0:
				checkAfterQuestion(p, at)
			case w.Shape&tagger.Letters == 0 || w.Shape&tagger.AllCapitals != 0 || w.Opaque:
			case w.Shape&tagger.Capitalised != 0:
				checkCapital(p, at)
			case w.Origin != tagger.Listed || w.Profile.Capitals() == nearlyAlwaysCapital:
				checkName(p, at)
			}
		}
	},
	Reconsider: func(d *rule.Document) []finding.Finding {
		inCode := map[string]bool{}
		return slices.DeleteFunc(d.Findings, func(f finding.Finding) bool {
			return f.Rule == "capitalisation" && isLower(d.Source[f.Start:f.End]) && (continuesBlock(d, f) || namesCode(d, f, inCode))
		})
	},
}

var (
	opensSentence  = finding.Text{English: "“%s” begins a sentence", Swedish: "”%s” inleder en mening"}
	lowerCaseName  = finding.Text{English: "“%s” is a name", Swedish: "”%s” är ett namn"}
	nameInCompound = finding.Text{English: "“%s” begins with a name", Swedish: "”%s” börjar med ett namn"}
	twoCapitals    = finding.Text{English: "“%s” begins with two capitals", Swedish: "”%s” börjar med två stora bokstäver"}
	calendarWord   = finding.Text{English: "“%s” takes no capital, like all weekdays and months", Swedish: "”%s” skrivs med liten bokstav, som alla veckodagar och månader"}
	nationalWord   = finding.Text{English: "“%s” takes no capital, like all languages and nationalities", Swedish: "”%s” skrivs med liten bokstav, som alla språk och nationalitetsord"}
	restOfName     = finding.Text{English: "“%s” takes no capital, as only the name's first word has one", Swedish: "”%s” skrivs med liten bokstav, eftersom bara namnets första ord har stor"}
	halfInitialism = finding.Text{English: "the initialism in “%s” is written all in capitals", Swedish: "förkortningen i ”%s” skrivs helt med stora bokstäver"}
	strayCapital   = finding.Text{English: "“%s” has a capital inside a sentence", Swedish: "”%s” har stor bokstav inne i en mening"}
)

// continuesBlock reports whether a finding opens a block, and the block before it has left a sentence open.
func continuesBlock(d *rule.Document, f finding.Finding) bool {
	i, opens := slices.BinarySearchFunc(d.Blocks, f.Start, func(b prose.Block, start int) int { return b.Source(finding.Span{}).Start - start })
	if !opens || i == 0 {
		return false
	}
	before := &d.Blocks[i-1]
	return before.Kind != prose.Heading && before.Kind != prose.Title && strings.TrimRight(before.Text, ".!?") == before.Text
}

// namesCode reports whether a finding's brand is also a folder or a command in the document: debian/rules, and so debian-katalogen.
func namesCode(d *rule.Document, f finding.Finding, known map[string]bool) bool {
	word := d.Source[f.Start:f.End]
	for word != "" && swedish.Brand(word) == "" {
		word = word[:len(word)-1]
	}
	if _, asked := known[word]; !asked && len(word) > len("usa") {
		known[word] = slices.ContainsFunc([]string{" " + word + "/", "`" + word + "/", "`" + word + "`", ">" + word + "</code>"},
			func(code string) bool { return strings.Contains(d.Source, code) })
	}
	return known[word]
}

// checkOpening reports a sentence that begins in lower case.
func checkOpening(p *rule.Pass) {
	first := &p.Words[0]
	if !isSwedish(first) || !isLower(first.Text) || len(p.Words) < 3 || opensWithIdentifier(p) {
		return
	}
	before := strings.TrimRightFunc(p.Text[:first.Start], unicode.IsSpace)
	fixes := []rule.Fix{p.Replace(0, 0, withCapital(first.Text))}
	switch {
	case before == "" && p.Block == prose.Paragraph && isWholeStatement(p):
	case len(before) == first.Start || !endsInFullStop(p, before):
		return
	case swedish.Connective.Has(first.Form):
		fixes = append(fixes, edit(0, 0, len(before)-1, len(before), ","))
	}
	p.Propose(rule.Proposal{Reason: opensSentence, Cites: []int{0}, Fixes: fixes, Guess: true})
}

// opensWithIdentifier reports whether the first word may be a parameter, a key or a command, which keeps its case: typ anger formatet.
func opensWithIdentifier(p *rule.Pass) bool {
	first, second := p.At(0), p.At(1)
	isBare := (first.Can(lexicon.BaseForm) || first.Can(suc.Adjective|suc.Positive|suc.Common|suc.Indefinite|suc.Singular)) &&
		first.Profile.Frequency() < smallWordFrequency && !first.MayBe(suc.Verb)
	return second.Opaque || second.Text == "=" || second.Text == ":" || second.Form == "eller" ||
		second.Shape&tagger.Capitalised != 0 && isOrdinary(second.Entry) || isBare && !mayBeOwned(second)
}

// checkAfterQuestion reports a new clause in lower case after ? or !. A verb there goes on with the sentence: Nej! sa hon.
func checkAfterQuestion(p *rule.Pass, at int) {
	if mark := p.Words[at].Text; mark != "?" && mark != "!" {
		return
	}
	next := p.At(at + 1)
	if (next.Fits(swedish.AsSubject) || next.Form == "det") && isLower(next.Text) && p.At(at+2).MayBe(suc.Verb) &&
		at > 2 && touches(p, at-1) && !touches(p, at) && isSwedish(p.At(at-1)) {
		rewrite(p, at+1, opensSentence, likely, withCapital(next.Text))
	}
}

// endsInFullStop tells a full stop from the dot of an abbreviation, an ordinal or an ellipsis.
func endsInFullStop(p *rule.Pass, text string) bool {
	const longestAbbreviation = 5 // bytes; any short word may be one: max., tekn.
	text, stops := strings.CutSuffix(text, ".")
	if !stops {
		return false
	}
	last := p.Entry(text[strings.LastIndexByte(text, ' ')+1:])
	return isOrdinary(last) && !isAbbreviation(p.Entry(last.Form+".")) && !last.Can(suc.Abbreviation) &&
		(len(last.Form) > longestAbbreviation || len(last.Form) > 4 && last.Can(suc.Noun|suc.Definite) ||
			last.Profile.Frequency() >= everydayFrequency && len(last.Form) > 2 && last.Determiner == nil)
}

// isWholeStatement tells a paragraph's first sentence from the rest of one that a formula or a code block has interrupted.
func isWholeStatement(p *rule.Pass) bool {
	first := &p.Words[0]
	if p.Words[len(p.Words)-1].Text != "." || first.MayBe(suc.Conjunction) || swedish.Connective.Has(first.Form) && first.Form != "när" && first.Form != "därför" {
		return false
	}
	p.Parse()
	main := &p.Clauses[0]
	return main.Verb > 0 && main.Subject >= 0 && p.At(main.Verb).Part == phrase.FiniteVerb && !first.Tag.IsAny(suc.Verb, suc.Noun|suc.Indefinite) &&
		(!first.Tag.Is(suc.Preposition) || main.Subject > main.Verb)
}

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
		if at == 0 || w.Profile.Capitals() == nearlyAlwaysCapital {
			rewrite(p, at, twoCapitals, beyondDoubtIf(w.Profile.Frequency() >= everydayFrequency && len(w.Form) > 4), withCapital(spelling))
		} else {
			rewrite(p, at, twoCapitals, certain, withCapital(spelling), spelling)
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
	beginsName := after.Shape&tagger.Letters != 0 && (after.Origin < tagger.Listed || mayBeOwned(after))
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

// checkName looks at a word in lower case that is unlisted, or that others write with a capital.
func checkName(p *rule.Pass, at int) {
	// Rarer names are as often a misspelling or a foreign word.
	const knownName = 7
	w := &p.Words[at]
	brand, rest := brandIn(p, w)
	isName := w.Shape == tagger.Letters && w.Profile.Capitals() == nearlyAlwaysCapital && len(w.Form) > 3 &&
		isOnlyName(w.Entry) && w.Profile.Frequency() >= knownName && !strings.Contains(w.Form, "partiet") // parties are written both ways
	if brand == "" && !isName || !isLower(w.Text) || p.Options.Terms != nil && p.Options.Terms.Prefers(w.Text) {
		return
	}
	if isInflected := len(rest) > len(":s") && !w.Can(lexicon.BaseForm); !isInflected && !standsInProse(p, at) {
		return
	}
	switch {
	case brand == "":
		// After a noun it may be what something is called in code: fältet times.
		if before := p.At(at - 1); !before.MayBe(suc.Noun) || !mayBeCommand(p, at) || before.Form == "med" || before.MayBe(suc.Verb) || mayBeOwned(p.At(at+1)) {
			rewrite(p, at, lowerCaseName, likely, withCapital(w.Text))
		}
	case rest == "" || rest == "s" || rest == ":s":
		if rest != "" || !mayBeCommand(p, at) {
			rewrite(p, at, lowerCaseName, likely, brand+rest)
		}
	case rest[0] != '-' && hasInnerCapital(brand):
		rewrite(p, at, nameInCompound, likely, brand+"-"+rest)
	default:
		rewrite(p, at, nameInCompound, likely, brand+rest)
	}
}

// brandIn returns the brand that a word is, or begins with as a genitive or a compound, and the rest of the word.
func brandIn(p *rule.Pass, w *phrase.Word) (brand, rest string) {
	const shortestPart, longestBrand = 4, 13
	if w.Shape&tagger.Hyphenated != 0 {
		first, last, _ := strings.Cut(w.Form, "-")
		if brand = swedish.Brand(first); brand == "" || last == "" || !isOrdinary(p.Entry(last)) { // a package: python-dev
			return "", ""
		}
		return brand, w.Form[len(first):]
	}
	if brand = swedish.Brand(w.Form); brand != "" {
		return brand, ""
	}
	if owner := w.Owner(); len(owner) < len(w.Form) && swedish.Brand(owner) != "" {
		return swedish.Brand(owner), w.Form[len(owner):]
	}
	if w.Origin == tagger.Compound && w.LastPart > shortestPart && w.Profile.Frequency() == 0 {
		return swedish.Brand(w.Form[:w.LastPart]), w.Form[w.LastPart:]
	}
	for end := min(longestBrand, len(w.Form)-shortestPart); w.Origin == tagger.Ending && end > shortestPart; end-- {
		if brand = swedish.Brand(w.Form[:end]); brand != "" && isOrdinary(p.Entry(w.Form[end:])) {
			return brand, w.Form[end:]
		}
	}
	return "", ""
}

// standsInProse rules out a word in code, in a list of keywords, in another language or in quotation marks.
func standsInProse(p *rule.Pass, at int) bool {
	before, after := p.At(at-1), p.At(at+1)
	opens := at == 1 && before.Origin == tagger.Listed
	return (isSwedish(before) || opens) && (isSwedish(after) || at+1 == len(p.Words) || strings.Contains(".,:!?()", after.Text) && after.Text != "")
}

// mayBeCommand reports whether a brand in lower case may be what one types: kör python, paketet docker.
func mayBeCommand(p *rule.Pass, at int) bool {
	before := p.At(at - 1)
	return !before.MayBe(suc.Preposition) && !before.MayBe(suc.Subjunction) && !before.MayBe(suc.Conjunction) || before.Form == "med"
}
