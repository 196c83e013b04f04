package rules

import (
	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/detector"
	"svlint/models/suc"
)

var wordOrder = &rule.Rule{
	Name:    "word-order",
	Summary: finding.Text{English: "The verb, the subject and “inte” each have their place", Swedish: "Verbet, subjektet och ”inte” har var sin plats"},
	Explanation: finding.Text{
		English: "In a main clause the finite verb comes second, so the subject follows it when something else is first, " +
			"and inte comes after it. In a subordinate clause the subject and inte both come before the verb. " +
			"“Kanske hon kommer” is right, and so is the order of a main clause after att, för, så and eftersom.",
		Swedish: "I en huvudsats står det finita verbet på andra plats, så subjektet kommer efter verbet när något annat står först, " +
			"och ”inte” står efter det. I en bisats står både subjektet och ”inte” före verbet. " +
			"”Kanske hon kommer” är rätt, liksom huvudsatsens ordföljd efter att, för, så och eftersom.",
	},
	Examples: []rule.Example{
		{Wrong: "Efter lunch vi fortsätter med mötet.", Right: "Efter lunch fortsätter vi med mötet."},
		{Wrong: "Det är en bok som jag har inte läst.", Right: "Det är en bok som jag inte har läst."},
	},
	Needs: swedish.Asking,
	CheckEvery: func(p *rule.Pass) {
		for at := range p.Words {
			if verb := invertedQuestionAfter(p, at); verb >= 0 {
				p.Propose(rule.Proposal{First: verb - 1, Last: verb + 1, Reason: beforeTheVerb, Cites: []int{verb + 1}, Fixes: []rule.Fix{p.Swap(verb)}, Guess: true})
			}
		}
	},
	Classes: []*rule.Class{subjectFirst, invertedSubordinate, lateAdverb, earlyAdverb},
	CheckDoubtful: func(p *rule.Pass) {
		for at := 1; at < len(p.Words)-1; at++ {
			w, next := p.At(at), p.At(at+1)
			propose := func(class *rule.Class, reason finding.Text, cited, last int, fix rule.Fix) {
				p.Propose(rule.Proposal{Class: class, First: at - 1, Last: last, Reason: reason, Cites: []int{cited}, Fixes: []rule.Fix{fix}, Guess: true})
			}
			if verb := finiteVerbAfterSubject(p, at); verb == at+1 && p.Marked(at, subjectFirst) {
				propose(subjectFirst, verbIsSecond, verb, verb, p.Swap(at))
			} else if verb > 0 && p.Marked(at, subjectFirst) {
				propose(subjectFirst, verbIsSecond, verb, verb, p.Move(verb, at))
			}
			if isFinite(w) && next.Tag.Is(suc.Pronoun) && p.Marked(at, invertedSubordinate) {
				propose(invertedSubordinate, beforeTheVerb, at+1, at+1, p.Swap(at))
			}
			// inte minst belongs to what follows it.
			if isFinite(w) && next.Is(swedish.FixedAdverb) && p.At(at+2).Form != "minst" && p.Marked(at, lateAdverb) && !mayKeepMainOrder(p, at) {
				propose(lateAdverb, beforeTheVerb, at+1, at+1, p.Swap(at))
			}
			if w.Is(swedish.FixedAdverb) && isFinite(next) && p.Marked(at, earlyAdverb) {
				propose(earlyAdverb, afterTheVerb, at, at+1, p.Swap(at))
			}
		}
	},
}

var (
	subjectFirst        = rule.NewClass("subject before the verb", detector.VerbSecond)
	invertedSubordinate = rule.NewClass("inversion in a subordinate clause", detector.VerbSecond)
	lateAdverb          = rule.NewClass("adverb after the verb", detector.AdverbPlace)
	earlyAdverb         = rule.NewClass("adverb before the verb", detector.AdverbPlace)

	verbIsSecond  = finding.Text{English: "the verb “%s” comes second in a main clause", Swedish: "verbet ”%s” ska stå på andra plats i en huvudsats"}
	beforeTheVerb = finding.Text{English: "in a subordinate clause “%s” comes before the verb", Swedish: "i en bisats står ”%s” före verbet"}
	afterTheVerb  = finding.Text{English: "in a main clause “%s” comes after the verb", Swedish: "i en huvudsats står ”%s” efter verbet"}
)

// invertedQuestionAfter returns the verb of an indirect question with the order of a direct one, or -1: vet inte var bor han.
func invertedQuestionAfter(p *rule.Pass, asking int) int {
	word := asking + 1
	if !p.At(asking).Is(swedish.Asking) {
		return -1
	}
	if p.At(word).Form == "inte" {
		word++
	}
	subject := p.At(word + 2)
	if !p.At(word).Is(swedish.QuestionAdverb) || !isFinite(p.At(word+1)) || !subject.Fits(swedish.AsSubject) || subject.Fits(swedish.AsArticle) {
		return -1
	}
	return word + 1
}

// isFinite goes by the lexicon, since a verb in the wrong place is easily tagged as something else.
func isFinite(w *phrase.Word) bool { return w.Can(suc.Verb|suc.Present) || w.Can(suc.Verb|suc.Past) }

// followsFrontedPart reports whether all that stands before a word is an adverbial or a clause of the
// first main clause. Some words belong to the subject, or do not count: även Anna kom, kanske hon kommer.
func followsFrontedPart(p *rule.Pass, at int) bool {
	main := &p.Clauses[0]
	return (main.Verb < 0 || main.Verb >= at || p.At(main.Verb-1).Form == "i") && // i går
		!p.At(0).Tag.IsAny(suc.Adjective, suc.Noun) && (at > 1 || p.At(0).Form != "så") && // a conjunction: Så vi gick hem
		!p.At(at-1).Is(swedish.NoInversion) && !p.At(0).Is(swedish.NoInversion)
}

// finiteVerbAfterSubject returns the finite verb that follows a nominal which starts at an index, or -1.
func finiteVerbAfterSubject(p *rule.Pass, at int) int {
	if isThatIs := p.At(at+1).Form == "vill" && p.At(at+2).Form == "säga"; isThatIs || !followsFrontedPart(p, at) {
		return -1
	}
	for p.At(at).Modifies {
		at++
	}
	if part := p.At(at).Part; !part.IsNominal() && part != phrase.Governed || !isFinite(p.At(at+1)) {
		return -1
	}
	return at + 1
}

// mayKeepMainOrder is true of reported speech and of reasons: hon sa att hon kan inte komma.
func mayKeepMainOrder(p *rule.Pass, verb int) bool {
	clause := p.ClauseOf(verb)
	return clause.Kind == phrase.MainClause || p.At(clause.Opener).Is(swedish.KeepsMainOrder)
}
