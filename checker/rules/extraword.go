package rules

import (
	"slices"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/detector"
	"svlint/models/suc"
	"svlint/models/tagger"
)

var extraWord = &rule.Rule{
	Name:    "extra-word",
	Summary: finding.Text{English: "A word has no place in its sentence", Swedish: "Ett ord hör inte hemma i meningen"},
	Explanation: finding.Text{
		English: "Rewriting often leaves a word behind: a small one, or one that now also stands elsewhere in the sentence. " +
			"No att follows kan, ska, måste, vill and bör.",
		Swedish: "När en mening skrivs om blir ofta ett ord kvar: ett småord, eller ett som nu även står på en annan plats. " +
			"Efter kan, ska, måste, vill och bör står inget ”att”.",
	},
	Examples: []rule.Example{
		{Wrong: "Du måste att spara filen.", Right: "Du måste spara filen."},
		{Wrong: "Nu kan du kan stänga fönstret.", Right: "Nu kan du stänga fönstret."},
	},
	Classes: []*rule.Class{attAfterModal, echoedWord, strayWord},
	CheckDoubtful: func(p *rule.Pass) {
		for at := 1; at < len(p.Words); at++ {
			w := p.At(at)
			if w.Shape != tagger.Letters || isNumeral(p, at) || repeats(p, at, 1) || repeats(p, at+1, 1) {
				continue
			}
			proposal := rule.Proposal{Class: strayWord, First: at - 1, Last: min(at+1, len(p.Words)-1), Reason: hasNoPlace, Cites: []int{at}, Guess: true}
			if governor, _ := governorOf(p, at); w.Is(swedish.Att) && p.At(governor).Is(swedish.Modal) {
				proposal.Class, proposal.Reason, proposal.Cites = attAfterModal, takesNoAtt, []int{governor}
			} else if isEchoed(p, at) {
				proposal.Class, proposal.Reason = echoedWord, standsTwice
			}
			if p.Marked(at, proposal.Class) {
				proposal.Fixes = []rule.Fix{p.Delete(at)}
				p.Propose(proposal)
			}
		}
	},
}

var (
	attAfterModal = rule.NewClass("att after a modal", detector.ExtraWord)
	echoedWord    = rule.NewClass("echoed word", detector.ExtraWord)
	strayWord     = rule.NewClass("stray word", detector.ExtraWord)

	takesNoAtt = finding.Text{English: "“%s” takes an infinitive without “att”", Swedish: "efter ”%s” står infinitiv utan ”att”"}
	hasNoPlace = finding.Text{English: "“%s” seems superfluous", Swedish: "”%s” verkar vara överflödigt"}
)

// isNumeral knows the ett that numbers the noun before it, and that nothing need follow: från dag ett.
func isNumeral(p *rule.Pass, at int) bool {
	return p.At(at).Form == "ett" && p.At(at-1).Tag.IsAny(suc.Noun|suc.Singular|suc.Indefinite, suc.Name)
}

// isEchoed reports whether the same word stands close by.
func isEchoed(p *rule.Pass, at int) bool {
	const reach = 4
	same := func(w phrase.Word) bool { return w.Form == p.At(at).Form }
	return slices.ContainsFunc(p.Words[max(0, at-reach):at], same) || slices.ContainsFunc(p.Words[at+1:min(len(p.Words), at+1+reach)], same)
}
