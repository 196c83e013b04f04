package rules

import (
	"slices"
	"strings"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/models/tagger"
	"svlint/models/usage"
)

// The part of capitalisation that concerns names in lower case.

var (
	lowerCaseName  = finding.Text{English: "“%s” is a name", Swedish: "”%s” är ett namn"}
	nameInCompound = finding.Text{English: "“%s” begins with a name", Swedish: "”%s” börjar med ett namn"}
)

// checkName looks at a word in lower case that is unlisted, or that others write with a capital.
func checkName(p *rule.Pass, at int) {
	w := &p.Words[at]
	brand, rest := brandIn(p, w)
	// A rare name is as often a misspelling or a foreign word.
	isName := w.Shape == tagger.Letters && w.Profile.Capitals() == usage.NearlyAlwaysCapital && len(w.Form) > 3 &&
		isOnlyName(w.Entry) && w.Profile.Frequency() >= familiarFrequency && !strings.Contains(w.Form, "partiet") // parties are written both ways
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
			rewrite(p, at, lowerCaseName, likely, lexicon.Capitalise(w.Text))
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
