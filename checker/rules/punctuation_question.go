package rules

import (
	"slices"
	"strings"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/suc"
	"svlint/models/tagger"
)

// The part of punctuation that concerns the question mark.

var directQuestion = finding.Text{English: "a direct question ends in a question mark", Swedish: "en direkt fråga slutar med frågetecken"}

// checkQuestion reports a direct question that ends in a full stop.
func checkQuestion(p *rule.Pass) {
	last, first, second := len(p.Words)-1, p.At(0), p.At(1)
	if last < 3 || first.Shape&tagger.Capitalised == 0 || p.Words[last].Text != "." {
		return
	}
	asksWhether := second.Fits(swedish.AsSubject) && (second.Form == "du" || second.Form == "ni") && first.Is(swedish.CoreModal|swedish.Copula|swedish.Have) && first.Can(suc.Verb|suc.Present)
	asksWhat := first.Classes&(1<<suc.WhAdverb|1<<suc.WhPronoun|1<<suc.WhDeterminer) != 0 && swedish.Interrogative.Has(first.Form)
	if !asksWhether && !asksWhat {
		return
	}
	p.Parse()
	if verb := onlyMainVerb(p); asksWhether && verb == 0 || asksWhat && verb > 0 && isInverted(p, verb) {
		p.Propose(rule.Proposal{First: last - 1, Last: last, Reason: directQuestion, Guess: true,
			Fixes: []rule.Fix{rule.Edit(last-1, last, p.Words[last].Start, p.Words[last].End, "?")}})
	}
}

// onlyMainVerb returns the first finite verb if each later one has a subordinator of its own, or -1. A question's
// word order also opens a condition, and then a main clause follows: Vill du veta mer kan du ringa.
func onlyMainVerb(p *rule.Pass) int {
	verb, open := -1, 0
	for at := range len(p.Words) - 1 {
		switch w := &p.Words[at]; {
		case w.Part == phrase.Comma || w.Part == phrase.Punctuation || w.Form == "så" || w.Form == "än" || w.Part == phrase.Command && at > 0:
			return -1
		case w.Tag.Finite() && verb < 0:
			verb = at
		case w.Tag.Finite():
			if open--; open < 0 || p.At(at+1).Part == phrase.SubjectPronoun || p.At(at-1).Tag.Is(suc.Noun) && verb == 0 {
				return -1
			}
		case verb >= 0 && (w.Part == phrase.Subjunction || w.Part == phrase.Relative):
			open++
		}
	}
	return verb
}

// isInverted reports whether the verb comes straight after the phrase that asks: Hur gammal är du, but Hur gammal du är.
func isInverted(p *rule.Pass, verb int) bool {
	first := p.At(0).Form
	switch {
	case first == "vad" && strings.Contains("gäller beträffar avser angår", p.At(verb).Form), p.At(verb+1).Text == ".":
		return false
	case first != "vad" && first != "vem" && p.At(verb).Is(swedish.Copula) && !hasNominal(p, verb): // Var är inte bestämt
		return false
	case verb == 1:
		return first != "vilket" && (first != "vilka" || p.At(verb).Form == "är") // which may go on from the sentence before
	case first == "hur":
		return verb == 2 && p.At(1).Tag.IsAny(suc.Adjective, suc.Adverb)
	}
	return strings.HasPrefix(first, "vilk") && verb == 2 && p.At(1).Tag.Is(suc.Noun) && p.At(3).Part.IsNominal()
}

func hasNominal(p *rule.Pass, after int) bool {
	return slices.ContainsFunc(p.Words[after:], func(w phrase.Word) bool { return w.Part.IsNominal() })
}
