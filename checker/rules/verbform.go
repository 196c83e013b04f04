package rules

import (
	"slices"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/prose"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/detector"
	"svlint/models/suc"
)

var verbForm = &rule.Rule{
	Name: "verb-form",
	Summary: finding.Text{
		English: "A verb takes the form that its place calls for: infinitive, supine or a tense",
		Swedish: "Verbet ska ha den form som platsen kräver: infinitiv, supinum, presens eller preteritum",
	},
	Explanation: finding.Text{
		English: "After att and after verbs such as kan, ska, måste and vill, the next verb is an infinitive. After har and " +
			"hade it is a supine. ha may be left out, so “borde gått” is right. A clause's own verb has a tense, " +
			"and verbs joined by och or eller have the same form.",
		Swedish: "Efter att och efter verb som kan, ska, måste och vill står nästa verb i infinitiv. Efter har och hade " +
			"står det i supinum. Ha kan utelämnas, så ”borde gått” är rätt. Satsens eget verb har tempus, " +
			"och verb som binds ihop av ”och” eller ”eller” har samma form.",
	},
	Examples: []rule.Example{
		{Wrong: "Hon måste betalar räkningen.", Right: "Hon måste betala räkningen."},
		{Wrong: "Problemet är svårt att löser.", Right: "Problemet är svårt att lösa."},
		{Wrong: "Jag har redan skicka paketet.", Right: "Jag har redan skickat paketet."},
		{Wrong: "Hon cykla till jobbet varje morgon.", Right: "Hon cyklar till jobbet varje morgon."},
		{Wrong: "Du kan antingen skriva eller ringer till oss.", Right: "Du kan antingen skriva eller ringa till oss."},
	},
	Classes: []*rule.Class{afterAuxiliary, afterHave, coordinatedVerb, missingTense},
	CheckDoubtful: func(p *rule.Pass) {
		for at := range p.Words {
			if !p.Marked(at, coordinatedVerb) || !p.At(at).Can(suc.Verb) || isName(p, at) {
				continue
			}
			governor, parallel := governorOf(p, at)
			switch ruling := p.At(governor); {
			case isName(p, governor):
			case ruling.Form == "få" && p.At(governor-1).Form == "för": // alltför få söker
			case parallel >= 0:
				proposeVerb(p, at, rule.Proposal{Class: coordinatedVerb, First: parallel, Reason: sameForm, Guess: true}, p.At(parallel).Tag&suc.VerbForm)
			case ruling.Is(swedish.Att) && p.At(governor-1).Form == "efter" && p.At(at).Can(suc.Supine):
				p.Propose(rule.Proposal{Class: afterAuxiliary, First: governor, Last: at, Reason: needsInfinitive, Cites: []int{governor}, Fixes: []rule.Fix{p.Insert(at, "ha")}})
			// ha may be left out after a modal in the past: borde gått.
			case ruling.Is(swedish.Att) || ruling.Is(swedish.Modal) && (!ruling.Can(suc.Past) || !p.At(at).Can(suc.Supine)):
				proposeVerb(p, at, rule.Proposal{Class: afterAuxiliary, First: governor, Reason: needsInfinitive,
					Guess: p.At(at).Can(suc.Noun | suc.Nominative), Safe: isPlainVerbChain(p, governor, at)}, suc.Infinitive)
			case ruling.Is(swedish.Have):
				proposeVerb(p, at, rule.Proposal{Class: afterHave, First: governor, Reason: needsSupine, Guess: p.At(at).Can(suc.Noun | suc.Nominative)}, suc.Supine)
			}
			if p.Marked(at, missingTense) && !isFinite(p.At(at)) {
				proposeTense(p, at)
			}
		}
	},
}

var (
	afterAuxiliary  = rule.NewClass("infinitive", detector.Infinitive)
	afterHave       = rule.NewClass("supine", detector.Supine)
	missingTense    = rule.NewClass("finite verb", detector.Finite)
	coordinatedVerb = rule.NewClass("coordinated verb", detector.Infinitive, detector.Supine, detector.Finite)

	needsInfinitive = finding.Text{English: "after “%s” the verb takes the infinitive", Swedish: "efter ”%s” ska verbet stå i infinitiv"}
	needsSupine     = finding.Text{English: "after “%s” the verb takes the supine", Swedish: "efter ”%s” ska verbet stå i supinum"}
	sameForm        = finding.Text{English: "the verb takes the same form as “%s”", Swedish: "verbet ska ha samma form som ”%s”"}
	needsTense      = finding.Text{English: "“%s” is the verb of its clause, and takes the present or past tense", Swedish: "”%s” är satsens predikat och ska stå i presens eller preteritum"}
	needsImperative = finding.Text{English: "“%s” is an instruction, and takes the imperative", Swedish: "”%s” är en uppmaning och ska stå i imperativ"}
)

// governorOf looks back from a verb for the verb or att that decides its form, or for
// the verb that a conjunction puts it beside. The one that it does not find is -1.
func governorOf(p *rule.Pass, verb int) (governor, parallel int) {
	conjunction := verb - 1
	for p.At(conjunction).Tag.Is(suc.Adverb) {
		conjunction--
	}
	for at := verb - 1; at >= 0; at-- {
		switch w := p.At(at); {
		case w.Part.IsVerb() && p.At(conjunction).Part == phrase.Conjunction:
			return -1, at
		case w.Part.IsVerb() || w.Is(swedish.Att):
			return at, -1
		}
	}
	return -1, -1
}

// proposeTense offers first the tense of the sentence's other verbs. With no subject before it, the verb may be an instruction.
func proposeTense(p *rule.Pass, verb int) {
	// A heading or an item names a task with the infinitive: Välja rader.
	opens := verb == 0 || verb == 1 && p.At(0).Tag.Is(suc.Adverb) && !p.At(2).Fits(swedish.AsSubject)
	if opens && (p.Block == prose.ListItem || p.At(len(p.Words)-1).Form != ".") {
		return
	}
	if p.At(verb-1).Form == "vänligen" && p.At(verb).Can(suc.Imperative) {
		return
	}
	tenses := []suc.Tag{suc.Present, suc.Past}
	if slices.ContainsFunc(p.Words, func(w phrase.Word) bool { return w.Tag.Is(suc.Verb|suc.Past) && !w.Is(swedish.Modal) }) {
		slices.Reverse(tenses)
	}
	proposeVerb(p, verb, rule.Proposal{Class: missingTense, First: verb, Reason: needsTense, Guess: true}, tenses...)
	if before := p.At(verb - 1); before.Part.Divides() && before.Part != phrase.Relative || before.Tag.Is(suc.Adverb) && verb == 1 {
		proposeVerb(p, verb, rule.Proposal{Class: missingTense, First: verb, Reason: needsImperative, Guess: true}, suc.Imperative)
	}
}

// proposeVerb completes a proposal with the verb in other forms and the same voice, unless it can be one of them already.
func proposeVerb(p *rule.Pass, verb int, proposal rule.Proposal, forms ...suc.Tag) {
	proposal.Last, proposal.Cites = verb, []int{proposal.First}
	for _, form := range forms {
		if p.At(verb).Can(suc.Verb | form) {
			return
		}
		proposal.Fixes = append(proposal.Fixes, inflections(p, verb, p.Forms(verb, suc.Verb, suc.VerbForm, form))...)
	}
	if proposal.Fixes != nil {
		p.Propose(proposal)
	}
}
