package rules

import (
	"slices"
	"strings"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/detector"
	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/models/tagger"
)

var predicative = &rule.Rule{
	Name: "predicative",
	Summary: finding.Text{
		English: "An adjective after är or blir must match the subject",
		Swedish: "Ett adjektiv efter ”är” eller ”blir” ska böjas efter subjektet",
	},
	Explanation: finding.Text{
		English: "An adjective or participle after vara, bli and the like takes the subject's gender and number. " +
			"A general, indefinite subject may have a neuter adjective (“Loggning är viktigt”), and agreement by meaning " +
			"is accepted (“Teamet är nöjda”).",
		Swedish: "Ett adjektiv eller particip efter vara, bli och liknande verb får subjektets genus och numerus. " +
			"Ett allmänt, obestämt subjekt kan ha adjektiv i neutrum (”Loggning är viktigt”), och böjning efter betydelsen " +
			"godtas (”Teamet är nöjda”).",
	},
	Examples: []rule.Example{
		{Wrong: "Rummet är ganska liten.", Right: "Rummet är ganska litet."},
		{Wrong: "Det är viktig att sova.", Right: "Det är viktigt att sova."},
		{Wrong: "Dörrarna är stängd.", Right: "Dörrarna är stängda."},
	},
	Classes: []*rule.Class{wrongPredicative, farPredicative},
	CheckDoubtful: func(p *rule.Pass) {
		for at := range p.Words {
			w := p.At(at)
			fits := w.AsModifier & phrase.Strong
			if w.AsModifier == 0 || w.Determiner != nil || !isPredicative(p, at) || isName(p, at) || namesAWoman(w) || isSentenceAdverbial(p, at) {
				continue
			}
			proposal := rule.Proposal{Class: farPredicative, First: at, Last: at, Reason: agreesWithSomething, Cites: []int{at}, Guess: true}
			wanted := phrase.Strong &^ fits
			if subject, copula := subjectOf(p, at); subject >= 0 {
				shape := p.SubjectAgreement(subject)
				if shape&fits != 0 && p.ClauseOf(at).Kind != phrase.RelativeClause || agreesByMeaning(p, subject, fits) {
					continue
				}
				if shape != 0 && shape&fits == 0 {
					wanted, proposal = shape, rule.Proposal{Class: wrongPredicative, First: min(startOf(p, subject), copula, at), Last: max(copula, at),
						Reason: agreesWithSubject, Cites: []int{subject}, Guess: p.At(subject).Part == phrase.Governed}
				}
			}
			for _, inflection := range phrase.Inflections {
				if form := p.FormFor(at, wanted&inflection); form != "" && form != w.Form {
					proposal.Fixes = append(proposal.Fixes, p.Inflect(at, form))
				}
			}
			if proposal.Fixes != nil {
				p.Propose(proposal)
			}
		}
	},
}

var (
	wrongPredicative = rule.NewClass("predicative", detector.Predicative, detector.Attribute)
	// Here the clause does not show what the adjective is said of: gör den tillgänglig, koden i filerna som är gammal.
	farPredicative = rule.NewClass("predicative without its subject", detector.Predicative)

	agreesWithSubject   = finding.Text{English: "the adjective must agree with the subject “%s”", Swedish: "adjektivet ska böjas efter subjektet ”%s”"}
	agreesWithSomething = finding.Text{English: "“%s” must agree with what it describes", Swedish: "”%s” ska böjas efter det som beskrivs"}
)

// isPredicative also takes what the network saw as an attribute, where hur has put it before the subject.
func isPredicative(p *rule.Pass, at int) bool {
	return p.Marked(at, farPredicative) || p.At(at-1).Form == "hur" && p.Marked(at, wrongPredicative)
}

// namesAWoman knows the nouns that look like plural adjectives: hon är finska.
func namesAWoman(w *phrase.Word) bool {
	return w.Can(lexicon.BaseForm) && strings.HasSuffix(w.Form, "ska")
}

// isSentenceAdverbial knows the set phrases that qualify what follows them: vi är helt klart på rätt väg.
func isSentenceAdverbial(p *rule.Pass, at int) bool {
	return slices.Contains(swedish.SentenceAdverbials, p.At(at-1).Form+" "+p.At(at).Form) && p.At(at+1).Shape&tagger.Letters != 0
}

// subjectOf returns the subject and the copula of an adjective, or -1.
func subjectOf(p *rule.Pass, adjective int) (subject, copula int) {
	clause := p.ClauseOf(adjective)
	copula = adjective - 1
	for copula >= clause.First && !p.At(copula).Part.IsVerb() {
		copula--
	}
	if copula < clause.First { // hur stort rummet är
		copula = clause.Verb
	}
	if !p.At(copula).Is(swedish.Copula) {
		return -1, -1
	}
	return clause.Subject, copula
}

func startOf(p *rule.Pass, head int) int {
	if np := p.PhraseOf(head); np != nil {
		return np.Start
	}
	return head
}

// agreesByMeaning knows what the norm accepts: Loggning är viktigt, Teamet är nöjda, Statsrådet är sjuk.
func agreesByMeaning(p *rule.Pass, subject int, adjective phrase.Agreement) bool {
	w := p.At(subject)
	general := w.Tag.Is(suc.Noun|suc.Indefinite) && w.Part != phrase.DefiniteNominal
	return general && adjective&phrase.Neuter != 0 ||
		adjective&phrase.Plural != 0 && p.EndsIn(subject, swedish.Collective) ||
		adjective&phrase.Common != 0 && w.Tag.Is(suc.Singular) && p.EndsIn(subject, swedish.NeuterPerson)
}
