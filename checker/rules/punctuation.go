package rules

import (
	"strings"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/prose"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/models/tagger"
)

var punctuation = &rule.Rule{
	Name:    "punctuation",
	Summary: finding.Text{English: "A punctuation mark is missing, doubled or wrongly spaced", Swedish: "Ett skiljetecken saknas, är dubblerat eller har fel mellanrum"},
	Explanation: finding.Text{
		English: "A comma, colon or full stop has a space after it and none before. A direct question ends in a question mark, and an " +
			"abbreviation with dots keeps its last one. The genitive has no apostrophe; an initialism takes its ending after a " +
			"colon (“EU:s”), and other words take none. Two ordinary words form a compound without a hyphen. " +
			"What differs between house styles is left to the rule typography.",
		Swedish: "Komma, kolon och punkt har mellanslag efter sig men inte före. En direkt fråga slutar med frågetecken, och en " +
			"förkortning med punkter behåller den sista. Genitiv har ingen apostrof; en initialförkortning får sin ändelse efter " +
			"kolon (”EU:s”), men det får inte andra ord. Två vanliga ord sätts ihop utan bindestreck. " +
			"Det som skiljer sig mellan olika skrivregler hör till regeln typography.",
	},
	Examples: []rule.Example{
		{Wrong: "Spara filen , och stäng den.", Right: "Spara filen, och stäng den."},
		{Wrong: "Det här är Anna's förslag.", Right: "Det här är Annas förslag."},
		{Wrong: "Hon läste FNs rapport.", Right: "Hon läste FN:s rapport."},
		{Wrong: "Vi säljer bl.a böcker.", Right: "Vi säljer bl.a. böcker."},
		{Wrong: "Varför startar inte datorn.", Right: "Varför startar inte datorn?"},
	},
	CheckEvery: func(p *rule.Pass) {
		if p.Block == prose.Data {
			return
		}
		for at := range p.Words {
			switch w := &p.Words[at]; {
			case w.Shape&(tagger.Letters|tagger.Digits) == 0:
				checkMark(p, at)
			case w.Opaque || w.Shape&tagger.Dotted != 0:
				checkDotted(p, at)
				checkCode(p, at)
			case w.Shape&tagger.Hyphenated != 0:
				checkHyphen(p, at)
			case w.Shape&tagger.Capitalised != 0 || w.Is(swedish.MarkedGenitive) || !w.Known():
				checkEnding(p, at)
			}
		}
		checkQuestion(p)
	},
}

var (
	spaceBefore    = finding.Text{English: "no space goes before “%s”", Swedish: "det ska inte vara mellanslag före ”%s”"}
	spaceAfter     = finding.Text{English: "no space goes after “%s”", Swedish: "det ska inte vara mellanslag efter ”%s”"}
	noSpaceAfter   = finding.Text{English: "a space is missing after “%s”", Swedish: "mellanslag saknas efter ”%s”"}
	noSpaceBefore  = finding.Text{English: "a space is missing before “%s”", Swedish: "mellanslag saknas före ”%s”"}
	oneMarkTooMany = finding.Text{English: "“%s” is one mark too many", Swedish: "”%s” är ett skiljetecken för mycket"}
	neverClosed    = finding.Text{English: "this parenthesis is never closed", Swedish: "parentesen avslutas aldrig"}
)

// checkMark looks at the spaces and marks around a mark.
func checkMark(p *rule.Pass, at int) {
	switch mark := p.Words[at].Text; mark {
	case ",", ".", "!", "?", ":", ";", ")":
		switch {
		case at == 0:
		case !touches(p, at-1):
			checkSpaceBefore(p, at)
		case spaceFollows(p, at):
			checkDoubledMark(p, at)
		case mark == "," || mark == "!" || mark == "?":
			checkSpaceAfter(p, at)
		}
	case "(":
		checkParenthesis(p, at)
	case "..":
		if touches(p, at-1) && isOrdinary(p.At(at-1).Entry) && spaceFollows(p, at) {
			p.Propose(rule.Proposal{First: at - 1, Last: at, Reason: oneMarkTooMany, Cites: []int{at},
				Fixes: []rule.Fix{p.Replace(at, at, "."), p.Replace(at, at, "...")}})
		}
	}
}

func spaceFollows(p *rule.Pass, at int) bool {
	end := p.Words[at].End
	return end == len(p.Text) || p.Text[end] == ' '
}

// isSentence tells prose from a line of syntax, whose commas follow other rules.
func isSentence(p *rule.Pass) bool {
	return strings.ContainsAny(p.At(len(p.Words)-1).Text, ".!?:") && !p.At(0).Opaque && p.At(0).Shape&tagger.AllCapitals == 0
}

// mayShowMark reports whether a mark after the word may be spoken of, or stand for something left out: avsluta med ; eller tecknet ?.
func mayShowMark(w *phrase.Word) bool {
	return w.MayBe(suc.Preposition) || w.MayBe(suc.Conjunction) || w.MayBe(suc.Subjunction) || w.Determiner != nil && w.Form != "det" || swedish.MarkName.Has(w.Form[w.LastPart:]) ||
		strings.HasSuffix(w.Form, "parentes")
}

func checkSpaceBefore(p *rule.Pass, at int) {
	mark, before, after := p.At(at), p.At(at-1), p.At(at+1)
	if before.Shape&tagger.Letters == 0 || !before.Known() || len(before.Form) < 2 || mayShowMark(before) || at < 2 {
		return
	}
	// What follows must be what follows such a mark in prose.
	goesOn := after.Shape&tagger.Letters != 0 && after.Known()
	switch mark.Text {
	case ",":
		if !goesOn || !isSentence(p) {
			return
		}
		if touches(p, at) {
			p.Propose(rule.Proposal{First: at - 1, Last: at + 1, Reason: spaceBefore, Cites: []int{at}, Fixes: []rule.Fix{rule.Edit(at-1, at, before.End, mark.End, ", ")}})
			return
		}
	case ")":
		if open := strings.LastIndexByte(p.Text[p.Words[0].Start:mark.Start], '('); open < 0 || p.Text[p.Words[0].Start+open+1] == ' ' {
			return
		}
	case ":", ";":
		if mark.End < len(p.Text) || mark.Text == ";" || !isRunningText(p.Block) {
			return
		}
	default:
		if at+1 < len(p.Words) || !spaceFollows(p, at) || !opensWithCapital(p.Text[mark.End:]) {
			return
		}
	}
	p.Propose(rule.Proposal{First: at - 1, Last: at, Reason: spaceBefore, Cites: []int{at}, Fixes: []rule.Fix{p.Join(at-1, "")}})
}

// opensWithCapital holds for the end of a block too.
func opensWithCapital(text string) bool {
	for _, r := range strings.TrimLeft(text, " ") {
		return !isLower(string(r))
	}
	return true
}

func checkDoubledMark(p *rule.Pass, at int) {
	mark, before := p.At(at), p.At(at-1)
	switch {
	case before.Text == "," && (mark.Text == "," || mark.Text == ".") && touches(p, at-2) && isOrdinary(p.At(at-2).Entry):
		p.Propose(rule.Proposal{First: at - 2, Last: at, Reason: oneMarkTooMany, Cites: []int{at - 1}, Safe: mark.Text == ",",
			Fixes: []rule.Fix{p.Replace(at-1, at, mark.Text)}})
	case mark.Text == "." && before.Shape&tagger.Dotted != 0 && strings.HasSuffix(before.Text, ".") && before.Can(suc.Abbreviation):
		p.Propose(rule.Proposal{First: at - 1, Last: at, Reason: oneMarkTooMany, Cites: []int{at}, Fixes: []rule.Fix{p.Replace(at-1, at, before.Text)}})
	}
}

func checkSpaceAfter(p *rule.Pass, at int) {
	mark, before := p.At(at), p.At(at-1)
	rest := p.Text[mark.End:]
	length := strings.IndexAny(rest[:min(len(rest), 60)], " .)")
	if length < 0 {
		length = min(len(rest), 60)
	}
	// Values in a row, such as röd,grön,blå, are written so on purpose.
	if touches(p, at-2) && p.At(at-2).Text != "(" || !isSentence(p) || !isOrdinary(before.Entry) || !isLetters(rest[:length]) {
		return
	}
	next := p.Entry(rest[:length])
	isPairOfValues := mark.Text == "," && before.Can(lexicon.BaseForm) && next.Can(lexicon.BaseForm)
	if isOrdinary(next) && !isPairOfValues && (mark.Text == ",") == (next.Shape&tagger.Capitalised == 0) {
		p.Propose(rule.Proposal{First: at - 1, Last: min(at+1, len(p.Words)-1), Reason: noSpaceAfter, Cites: []int{at},
			Fixes: []rule.Fix{rule.Edit(at, at, mark.Start, mark.End+length, mark.Text+" "+rest[:length])}})
	}
}

func checkParenthesis(p *rule.Pass, at int) {
	const reach = 1000 // bytes; a parenthesis may hold several sentences
	rest := p.Text[p.Words[at].End:]
	if touches(p, at-1) || !isOrdinary(p.At(at+1).Entry) {
		return
	}
	switch end := strings.IndexByte(rest[:min(len(rest), reach)], ')'); {
	case end < 0 && len(rest) <= reach && strings.HasSuffix(rest, ".") && touches(p, at) && isRunningText(p.Block):
		p.Propose(rule.Proposal{First: at, Last: at + 1, Reason: neverClosed})
	case end > 0 && !touches(p, at) && rest[end-1] != ' ' && !mayShowMark(p.At(at-1)) && !strings.ContainsAny(rest[:end], "*/+="):
		p.Propose(rule.Proposal{First: at, Last: at + 1, Reason: spaceAfter, Cites: []int{at}, Fixes: []rule.Fix{p.Join(at, "")}})
	}
}
