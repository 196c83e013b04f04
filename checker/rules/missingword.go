package rules

import (
	"svlint/checker/finding"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/detector"
	"svlint/models/suc"
)

var missingWord = &rule.Rule{
	Name:    "missing-word",
	Summary: finding.Text{English: "A small word has been left out", Swedish: "Ett småord har fallit bort"},
	Explanation: finding.Text{
		English: "The sentence lacks att, som, an article, a preposition, an auxiliary or its subject. " +
			"The fixes are the words with which it reads best.",
		Swedish: "Meningen saknar ”att”, ”som”, en artikel, en preposition, ett hjälpverb eller sitt subjekt. " +
			"Rättelserna är de ord som får den att fungera bäst.",
	},
	Examples: []rule.Example{
		{Wrong: "Det är lätt glömma sin nyckel.", Right: "Det är lätt att glömma sin nyckel."},
		{Wrong: "Vi löste det med hjälp ett skript.", Right: "Vi löste det med hjälp av ett skript."},
	},
	Classes: []*rule.Class{missingAtt, missingSmallWord, missingSomething},
	CheckDoubtful: func(p *rule.Pass) {
		for at := 1; at < len(p.Words); at++ {
			// för is a conjunction by itself: jag gick, för det regnade.
			if p.Marked(at, missingAtt) && (p.At(at-1).Form != "för" || !p.At(at).Tag.IsAny(suc.Pronoun, suc.Noun)) {
				p.Propose(rule.Proposal{Class: missingAtt, First: at - 1, Last: at, Reason: lacksAtt, Cites: []int{at}, Fixes: []rule.Fix{p.Insert(at, "att")}, Guess: true})
			}
			if !isRunningText(p.Block) { // headings, cells and interface strings leave small words out on purpose
				continue
			}
			if p.Marked(at, missingSmallWord) {
				proposal := rule.Proposal{Class: missingSmallWord, First: at - 1, Last: at, Reason: lacksWord, Cites: []int{at - 1}, Guess: true}
				for _, form := range swedish.Omissible {
					proposal.Fixes = append(proposal.Fixes, p.Insert(at, form))
				}
				p.Propose(proposal)
			}
			if p.Marked(at, missingSomething) {
				p.Propose(rule.Proposal{Class: missingSomething, First: at, Last: at, Reason: lacksWord, Cites: []int{at - 1}, Guess: true})
			}
		}
	},
}

var (
	missingAtt       = rule.NewClass("missing att", detector.MissingAtt)
	missingSmallWord = rule.NewClass("missing small word", detector.MissingWord)
	missingSomething = rule.NewClass("missing word with no fix", detector.MissingWord)

	lacksAtt  = finding.Text{English: "“att” is missing before “%s”", Swedish: "”att” saknas före ”%s”"}
	lacksWord = finding.Text{English: "a word seems to be missing after “%s”", Swedish: "ett ord verkar saknas efter ”%s”"}
)
