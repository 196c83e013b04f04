package rules

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"svlint/checker/finding"
	"svlint/checker/prose"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/suc"
	"svlint/models/tagger"
)

var typography = &rule.Rule{
	Name:         "typography",
	OffByDefault: true,
	Summary:      finding.Text{English: "Swedish quotation marks, dashes, numbers and abbreviations", Swedish: "Svenska citattecken, tankstreck, tal och förkortningar"},
	Explanation: finding.Text{
		English: "Turn this rule on to follow the usual conventions of printed Swedish: ” on both sides of a quotation, an en dash " +
			"in a range and for a pause, a space before % and a unit, a decimal comma, a space between thousands, and dots in abbreviations.",
		Swedish: "Slå på regeln för att följa de vanliga konventionerna i tryckt svenska: ” på båda sidor om ett citat, tankstreck " +
			"i intervall och vid paus, mellanslag före % och enheter, decimalkomma, mellanslag mellan tusental och punkter i förkortningar.",
	},
	Examples: []rule.Example{
		{Wrong: "Hon kallade det “ett missförstånd”.", Right: "Hon kallade det ”ett missförstånd”."},
		{Wrong: "Vi har öppet 10-12 varje dag.", Right: "Vi har öppet 10–12 varje dag."},
		{Wrong: "Priset steg med 5% i fjol.", Right: "Priset steg med 5 % i fjol."},
		{Wrong: "Paketet väger 2.5 kg.", Right: "Paketet väger 2,5 kg."},
		{Wrong: "Ta med t ex frukt.", Right: "Ta med t.ex. frukt."},
	},
	CheckEvery: func(p *rule.Pass) {
		if p.Block == prose.Data {
			return
		}
		for at := range p.Words {
			switch w := &p.Words[at]; {
			case w.Opaque:
			case w.Shape&tagger.Digits != 0:
				checkNumber(p, at)
			case w.Shape&tagger.Letters != 0:
				checkAbbreviation(p, at)
			case w.Is(swedish.Quotation):
				checkQuotationMark(p, at)
			case w.Text == "-" || w.Text == "—":
				checkDash(p, at)
			}
		}
	},
}

var (
	foreignQuote    = finding.Text{English: "Swedish has ” on both sides of a quotation", Swedish: "på svenska står ” på båda sidor om ett citat"}
	pauseDash       = finding.Text{English: "a pause takes an en dash, with a space on each side", Swedish: "en paus markeras med tankstreck, med mellanslag på båda sidor"}
	rangeDash       = finding.Text{English: "the range “%s” takes an en dash", Swedish: "intervallet ”%s” skrivs med tankstreck"}
	spaceBeforeUnit = finding.Text{English: "a space goes between a number and its unit", Swedish: "det ska vara mellanslag mellan ett tal och dess enhet"}
	decimalComma    = finding.Text{English: "“%s” has a decimal point, but Swedish uses a comma", Swedish: "”%s” har decimalpunkt, men på svenska används komma"}
	thousands       = finding.Text{English: "the thousands of “%s” are set apart by spaces", Swedish: "tusentalen i ”%s” skiljs åt med mellanslag"}
	withDots        = finding.Text{English: "the abbreviation “%s” is written with dots", Swedish: "förkortningen ”%s” skrivs med punkt"}
)

// checkQuotationMark reports a quotation once, at its first mark, and fixes both if they are in one sentence.
func checkQuotationMark(p *rule.Pass, at int) {
	const foreign = `"“„`
	w := &p.Words[at]
	if !strings.Contains(foreign, w.Text) || slices.ContainsFunc(p.Proposals, func(made rule.Proposal) bool { return made.Reason == foreignQuote && made.Last == at }) {
		return
	}
	opens := touches(p, at) && (!touches(p, at-1) || p.At(at-1).Text == "(")
	if isInches := !opens && p.At(at-1).Shape&tagger.Digits != 0; isInches || !opens && !touches(p, at-1) || touches(p, at-1) && p.At(at-1).Text == "=" {
		return
	}
	fix, last := p.Replace(at, at, "”"), at
	for end := at + 1; opens && end < len(p.Words); end++ {
		if mark := p.Words[end].Text; mark == "”" || strings.Contains(foreign, mark) {
			if last = end; mark != "”" {
				fix = append(fix, p.Replace(end, end, "”")...)
			}
			break
		}
	}
	first := at
	if last == at && opens { // the advice shows the mark with its word
		last++
	} else if last == at {
		first--
	}
	p.Propose(rule.Proposal{First: first, Last: last, Reason: foreignQuote, Fixes: []rule.Fix{fix}})
}

func checkDash(p *rule.Pass, at int) {
	w, before, after := p.At(at), p.At(at-1), p.At(at+1)
	// Between numbers or single letters it may be a minus.
	if before.Shape&tagger.Letters == 0 || after.Shape&tagger.Letters == 0 || before.Opaque || after.Opaque || len(before.Form)+len(after.Form) < 4 || mayShowMark(before) {
		return
	}
	switch spaced := !touches(p, at-1) && !touches(p, at); {
	case spaced:
		p.Propose(rule.Proposal{First: at - 1, Last: at + 1, Reason: pauseDash, Safe: isSwedish(before) && isSwedish(after), Fixes: []rule.Fix{p.Replace(at, at, "–")}})
	case w.Text == "—" && touches(p, at-1) && touches(p, at) && isSwedish(after):
		p.Propose(rule.Proposal{First: at - 1, Last: at + 1, Reason: pauseDash, Fixes: []rule.Fix{p.Replace(at, at, " – ")}})
	}
}

func checkNumber(p *rule.Pass, at int) {
	w, next := p.At(at), p.At(at+1)
	number := strings.TrimRightFunc(w.Text, unicode.IsLetter)
	unit := w.Text[len(number):]
	if number == "" || strings.Trim(number, "0123456789.,-") != "" {
		return
	}
	isAmount := unit != "" || next.Text == "%" || swedish.Unit.Has(next.Form) || swedish.Measure.Has(next.Form)
	fixed, reason := respeltNumber(number, isAmount, p.At(at-1).Form)
	switch {
	case unit != "" && (!swedish.Unit.Has(strings.ToLower(unit)) || p.At(at+1).Text == ";"):
	case unit != "":
		p.Propose(rule.Proposal{First: at, Last: at, Reason: spaceBeforeUnit, Safe: fixed == number, Fixes: []rule.Fix{p.Replace(at, at, fixed+" "+unit)}})
	case next.Text == "%" && touches(p, at) && !touchesWord(p, at+1):
		p.Propose(rule.Proposal{First: at, Last: at + 1, Reason: spaceBeforeUnit, Safe: fixed == number, Fixes: []rule.Fix{rule.Edit(at, at+1, w.Start, w.End, fixed+" ")}})
	case fixed != number:
		rewrite(p, at, reason, likely, fixed)
	}
}

// respeltNumber returns a number as Swedish prints it. Only an amount has decimals: 2.5 may be a version, a section or a time.
func respeltNumber(number string, isAmount bool, before string) (string, finding.Text) {
	if low, high, isPair := strings.Cut(number, "-"); isPair {
		if isRange(low, high) && before != "iso" && before != "nr" {
			return low + "–" + high, rangeDash
		}
		return number, finding.Text{}
	}
	groups := strings.FieldsFunc(number, func(r rune) bool { return r == '.' || r == ',' })
	inThrees := len(groups) > 1 && len(groups[0]) <= 3 && groups[0][0] != '0' && len(number) == len(groups[0])+4*(len(groups)-1) && len(groups[len(groups)-1]) == 3
	switch {
	case inThrees && (len(groups) == 3 || isAmount && groups[1] == "000"):
		return strings.Join(groups, " "), thousands
	case len(groups) == 2 && isAmount && !inThrees:
		return strings.Replace(number, ".", ",", 1), decimalComma
	}
	return number, finding.Text{}
}

// isRange passes over dates, telephone numbers and the like, whose parts fall, differ in length or begin with a zero.
func isRange(low, high string) bool {
	from, err := strconv.ParseFloat(strings.Replace(low, ",", ".", 1), 64)
	to, otherErr := strconv.ParseFloat(strings.Replace(high, ",", ".", 1), 64)
	isTime := strings.Contains(low, ".") && strings.Contains(high, ".")
	const lastYear = 2200
	if len(high) == 4 && to > lastYear && !strings.HasSuffix(high, "00") { // a giro number
		return false
	}
	return err == nil && otherErr == nil && from < to && (isTime || len(high) <= min(len(low)+2, 4) && (low == "0" || low[0] != '0') && high[0] != '0')
}

// checkAbbreviation reports t ex and dvs.
func checkAbbreviation(p *rule.Pass, at int) {
	w := &p.Words[at]
	switch {
	case w.Shape&tagger.Dotted != 0 && strings.ContainsFunc(w.Text, unicode.IsSpace):
		dotted, last := strings.Join(strings.Fields(w.Text), ".")+".", at
		if p.At(at+1).Text == "." && touches(p, at) { // one dot ends both the abbreviation and the sentence
			last++
		}
		p.Propose(rule.Proposal{First: at, Last: last, Reason: withDots, Cites: []int{at}, Safe: true, Fixes: []rule.Fix{p.Replace(at, last, dotted)}})
	case utf8.RuneCountInString(w.Form) <= 4 && w.Shape&tagger.AllCapitals == 0 && swedish.Clipped.Has(w.Form) && !touchesWord(p, at) && (w.Can(suc.Abbreviation) || w.Origin != tagger.Listed):
		rewrite(p, at, withDots, certain, w.Text+".")
	}
}
