package rules

import (
	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/detector"
	"svlint/models/suc"
	"svlint/models/tagger"
)

var doubledWord = &rule.Rule{
	Name:    "doubled-word",
	Summary: finding.Text{English: "A word is written twice by mistake", Swedish: "Ett ord står två gånger av misstag"},
	Explanation: finding.Text{
		English: "A word or a pair of words is repeated. Where the two have separate jobs (“Var var du?”, “det det gäller”, " +
			"“följa med med bussen”) or the repetition is for emphasis, they are left alone.",
		Swedish: "Ett ord eller ett ordpar upprepas. När de två har olika uppgifter (”Var var du?”, ”det det gäller”, " +
			"”följa med med bussen”) eller upprepningen är en förstärkning påtalas de inte.",
	},
	Examples: []rule.Example{
		{Wrong: "Spara filen filen innan du går.", Right: "Spara filen innan du går."},
		{Wrong: "Brevet kom från från banken.", Right: "Brevet kom från banken."},
	},
	CheckEvery: func(p *rule.Pass) {
		for at := 1; at < len(p.Words); at++ {
			if isDoubled(p, at) && isNeverDoubled(p, at) {
				p.Propose(rule.Proposal{First: at - 1, Last: at, Reason: standsTwice, Cites: []int{at}, Fixes: []rule.Fix{p.Delete(at)}})
			}
			if repeats(p, at, 2) && repeats(p, at+1, 2) && isNeverDoubled(p, at+1) && !repeats(p, at+2, 2) && !repeats(p, at-1, 2) {
				p.Propose(rule.Proposal{First: at - 2, Last: at + 1, Reason: pairStandsTwice, Cites: []int{at, at + 1},
					Fixes: []rule.Fix{p.DeleteAll(at, at+1)}, Guess: true})
			}
		}
	},
	Classes: []*rule.Class{doubledSmallWord},
	CheckDoubtful: func(p *rule.Pass) {
		for at := range p.Words {
			if isDoubled(p, at) && !p.At(at).Is(swedish.OftenDoubled) && p.Marked(at, doubledSmallWord) {
				p.Propose(rule.Proposal{Class: doubledSmallWord, First: at - 1, Last: at, Reason: standsTwice, Cites: []int{at}, Fixes: []rule.Fix{p.Delete(at)}, Guess: true})
			}
		}
	},
}

var (
	doubledSmallWord = rule.NewClass("doubled word", detector.Doubled, detector.ExtraWord)

	standsTwice     = finding.Text{English: "“%s” is repeated here", Swedish: "”%s” upprepas här"}
	pairStandsTwice = finding.Text{English: "“%s %s” is repeated here", Swedish: "”%s %s” upprepas här"}
)

// repeats reports whether a Swedish word in lower case is the same as the one so many places before it.
func repeats(p *rule.Pass, at, distance int) bool {
	w, earlier := p.At(at), p.At(at-distance)
	return w.ID == earlier.ID && w.Shape == tagger.Letters && w.Known() && (len(w.Form) > 1 || w.Form == "i") && w.Form == earlier.Form &&
		(earlier.Shape == tagger.Letters || at == distance)
}

// isDoubled leaves out a word that stands three times or more, which nobody does by mistake.
func isDoubled(p *rule.Pass, at int) bool {
	return repeats(p, at, 1) && !repeats(p, at-1, 1) && !repeats(p, at+1, 1)
}

// isNeverDoubled is true of att, och, an auxiliary, and a word that can only be a noun. Other words are for the
// network to judge: a pronoun may be both object and subject, a preposition also a particle, and an adjective emphatic.
func isNeverDoubled(p *rule.Pass, at int) bool {
	w := p.At(at)
	return w.Is(swedish.Att) || w.Form == "och" || w.Is(swedish.CoreModal) && !endsClause(p, at-1) ||
		w.Classes == 1<<suc.Noun && !w.Can(suc.Genitive) && !endsClause(p, at-1)
}

// endsClause reports whether a subordinate clause may end between the two: Den som kan kan vänta.
func endsClause(p *rule.Pass, at int) bool {
	p.Parse()
	return p.ClauseOf(at).Kind == phrase.RelativeClause || p.ClauseOf(at).Kind == phrase.SubordinateClause && p.ClauseOf(at).First == 0
}
